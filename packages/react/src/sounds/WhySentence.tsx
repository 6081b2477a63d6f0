import type { ReactElement, ReactNode } from 'react';
import { baseLanguage } from '@learn-em/core/internal';
import { Icon } from '../frame/Icon';
import { SPEECH_BUBBLE } from '../frame/icons';
import { useReadAloud } from '../speech/useReadAloud';
import { useSpeech } from '../speech/useSpeech';
import type { Reason } from './lazy/reason';
import type { WhyText } from './useWhy';

type WhySentenceProps = {
  reason: Reason;
  /** The word's language. */
  language: string;
  messages: WhyText;
  /** `false` leaves out the button that says the sentence. */
  speak?: boolean;
  /** For a child who has just missed the word: it ends by asking for the word again, and is read as it comes. */
  asksAgain?: boolean;
};

function drawPiece(
  { kind, text, said, underline }: Reason['pieces'][number],
  key: number,
  language: string,
): ReactNode {
  if (kind === 'text') return text;
  const [start, end] = underline ?? [0, 0];
  return (
    // A screen reader would pronounce "ai", so the style sheet gives it the letters' names instead.
    <span key={key} translate="no" data-said={said} className={/^.?-/.test(text) ? 'le-unbroken' : undefined}>
      <bdi lang={language} aria-hidden={said ? true : undefined}>
        {text.slice(0, start)}
        {underline && <u>{text.slice(start, end)}</u>}
        {text.slice(end)}
      </bdi>
    </span>
  );
}

/** The sentence, with its word sum as one block. A closing full stop goes with the sum, or it could wrap alone. */
function drawPieces(pieces: Reason['pieces'], language: string): ReactNode {
  const drawn = pieces.map((piece, index) => drawPiece(piece, index, language));
  const start = pieces.findIndex(({ isSum }) => isSum);
  if (start < 0) return drawn;
  const length = pieces.slice(start).findIndex(({ isSum, text }) => !isSum && text !== '.');
  const end = length < 0 ? pieces.length : start + length;
  const stop = pieces[end - 1]?.isSum ? end : end - 1;
  return (
    <>
      {drawn.slice(0, start)}
      <span className="le-sum">
        {/* In an Arabic sentence its parts would otherwise be laid out last to first. */}
        <span dir="ltr">{drawn.slice(start, stop)}</span>
        {drawn.slice(stop, end)}
      </span>
      {drawn.slice(end)}
    </>
  );
}

/** A reason's sentence, with a button to hear it where there is a voice. It is no live region. */
export function WhySentence({
  reason: { cause, pieces, again, hear },
  language,
  messages: { language: ownLanguage = 'en' },
  speak = true,
  asksAgain,
}: WhySentenceProps): ReactElement {
  const word = pieces.map(({ text, said }) => said ?? text).join('');
  // The list's own tag is the better one, since it names the accent.
  const voice = baseLanguage(ownLanguage) === baseLanguage(language) ? language : ownLanguage;
  const { canSpeak, say } = useSpeech({ word }, voice, speak);
  const ending = asksAgain ? ` ${again}` : '';
  const { canRead, read } = useReadAloud({
    phrases: [{ text: word + ending, language: voice }],
    news: asksAgain ? undefined : [],
  });
  const canHear = !!hear && (canSpeak || canRead);
  return (
    <span className="le-why" data-spoken={canHear}>
      <span key={word} data-part="why" data-cause={cause}>
        {drawPieces(pieces, language)}
      </span>
      {ending}
      {canHear && (
        <button
          type="button"
          className="le-button"
          data-part="speak-why"
          aria-label={hear}
          title={hear}
          onClick={() => (canRead ? read() : say())}
        >
          <Icon path={SPEECH_BUBBLE} />
        </button>
      )}
    </span>
  );
}
