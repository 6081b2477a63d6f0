import { capitalOf } from '@learn-em/core/internal';
import { clueToRead, wholeClueToRead } from '../../speech/phrases';
import type { ReadAloudOptions } from '../../speech/useReadAloud';
import type { FlowerMessages } from './messages';
import { describeEvent, type Ending } from './news';
import type { ClueState } from './useClue';
import type { DescribedRounds } from './useDictionaryRounds';

/** What is read aloud while a word is guessed. A clue that waits behind the hint button is left out. */
export function readingOf(
  { series, state, entry }: DescribedRounds,
  clue: ClueState,
  ending: Ending | undefined,
  messages: FlowerMessages,
): Omit<ReadAloudOptions, 'messages'> {
  const { language, word } = state;
  if (!series.setup.isReady) return { phrases: [] };
  if (ending) return { language, word, phrases: [messages[ending](word), wholeClueToRead(entry, language)] };

  const [event] = series.events;
  // No voice takes a capital for a word, as it would take "a".
  const named = event && 'letter' in event ? { ...event, letter: capitalOf(event.letter, language) } : event;
  const said = describeEvent(named, messages);
  const cluePhrases = clue.isShown ? clueToRead(entry, language, messages) : [];
  const hint = clue.show ? [] : [messages.hint, messages.hintCost];
  return {
    language,
    phrases: [
      ...cluePhrases,
      said ?? messages.pickLetter,
      messages.guessesLeft(state.remainingGuesses),
      ...hint,
    ],
    news: clue.isNew ? [...cluePhrases, messages.pickLetter] : [said ?? messages.pickLetter],
    newsId: `${series.round}.${series.tries}`,
  };
}
