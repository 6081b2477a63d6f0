import { explainSpelling, type Cause, type Explanation } from '@learn-em/core/sounds';
import type { WhyMessages } from '../messages';
import { letterNames } from '../../speech/letter-names';
import { fillSlots, type Piece } from './pieces';
import { sentenceFor, type Sentence } from './sentence';

/** Why one attempt was wrong, ready to show and to say. */
export type Reason = {
  cause: Cause;
  /** Each piece of the sentence, with `said` where a voice must not read it as it is written. */
  pieces: (Piece & { said?: string })[];
  /** What to do next, for a child who is to write the word again. */
  again: string;
  /** The name of the button that says it. */
  hear: string;
};

export type Miss = { word: string; attempt: string; language: string; ignoreCase?: boolean };

export type ReasonOptions = {
  messages: WhyMessages & { blank: string };
  /** True if the voice that reads the messages cannot say the word, which is then spelled out. */
  isForeign: boolean;
};

const MISHEARD: readonly Cause[] = ['missing-sound', 'extra-sound', 'wrong-sound'];

const isMisheard = ({ cause, way }: Explanation): boolean =>
  MISHEARD.includes(cause) || (cause === 'ending' && !!way);

function praiseFor(slips: Explanation[], { key }: Sentence): keyof WhyMessages | undefined {
  if (key.startsWith('whyRightSound')) return undefined;
  if (key === 'whyOrder' && slips.length === 1) return 'whyAllLetters';
  return slips.length === 1 && slips.some(isMisheard) ? 'whyNearly' : 'whyGoodTry';
}

/** One sentence about the most useful slip. There is none for a wild attempt, or where `messages` lack the sentence. */
export function reasonFor(miss: Miss, { messages, isForeign }: ReasonOptions): Reason | undefined {
  const { attempt, language } = miss;
  const word = miss.word.trim().normalize();
  const slips = explainSpelling(word, attempt, miss);
  if (!slips[0]) return undefined;
  const slip = { ...slips[0], word, attempt, language, isOnlySlip: slips.length === 1 };
  const sentence = sentenceFor(slip);
  const message = sentence && messages[sentence.key];
  if (!message) return undefined;

  const praise = praiseFor(slips, sentence);
  const pieces = fillSlots(`${(praise && messages[praise]) ?? ''} ${message}`.trim(), slip, sentence);
  if (pieces.some(({ text }) => !text)) return undefined;
  const isSpelled = ({ kind }: Piece): boolean => kind === 'letters' || (kind === 'word' && isForeign);
  return {
    cause: slip.cause,
    pieces: pieces.map((it) => (isSpelled(it) ? { ...it, said: letterNames(it.text, messages) } : it)),
    again: messages[slip.isOnlySlip ? 'whyAgain' : 'whyAgainWithMore'] ?? '',
    hear: messages.hearWhy ?? '',
  };
}
