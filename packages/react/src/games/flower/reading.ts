import { capitalOf } from '@learn-em/core/internal';
import { cueToRead, wholeClueToRead } from '../../speech/phrases';
import type { ReadAloudOptions } from '../../speech/useReadAloud';
import type { FlowerMessages } from './messages';
import { describeEvent, type Ending } from './news';
import type { ClueState } from './useClue';
import type { DescribedRounds } from './useDictionaryRounds';

export type FlowerVoice = {
  /** The game says its word, so the word is read with its clue. */
  isDictated: boolean;
  /** This is her first word, so the voice names the way on unasked. */
  isFirst: boolean;
};

/** What is read aloud while a word is guessed. A clue that waits behind the hint button is left out. */
export function readingOf(
  { series, state, entry }: DescribedRounds,
  clue: ClueState,
  ending: Ending | undefined,
  messages: FlowerMessages,
  { isDictated, isFirst }: FlowerVoice,
): Omit<ReadAloudOptions, 'messages'> {
  const { language, word } = state;
  if (!series.setup.isReady) return { phrases: [] };
  if (ending) {
    const outcome = [messages[ending](word), wholeClueToRead(entry, language)];
    const { nextGuide } = messages;
    return { language, word, phrases: [...outcome, nextGuide], news: [...outcome, isFirst && nextGuide] };
  }

  const [event] = series.events;
  // No voice takes a capital for a word, as it would take "a".
  const named = event && 'letter' in event ? { ...event, letter: capitalOf(event.letter, language) } : event;
  const said = describeEvent(named, messages);
  const cluePhrases = cueToRead(clue.isShown ? entry : { word }, language, messages, isDictated);
  const hint = clue.show ? [] : [messages.hint, messages.hintCost];
  return {
    language,
    phrases: [
      ...cluePhrases,
      said ?? messages.pickLetter,
      messages.guessesLeft(state.remainingGuesses),
      ...hint,
    ],
    news: clue.isNew || !event ? [...cluePhrases, messages.pickLetter] : [said ?? messages.pickLetter],
    newsId: `${series.round}.${series.tries}`,
  };
}
