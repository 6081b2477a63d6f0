import type { FlowerEvent } from '@learn-em/core';
import { describeCells, showCells } from '../../word/cells';
import { describeClue } from '../../word/Clue';
import { cellState } from './cell-state';
import type { FlowerMessages } from './messages';
import type { DescribedRounds } from './useDictionaryRounds';

/** The message that shows the word, once there is nothing more to guess. */
export type Ending = 'won' | 'lost' | 'studyWord';

const INVALID = {
  empty: 'emptyGuess',
  'not-a-letter': 'notALetter',
  'several-letters': 'severalLetters',
  'not-in-alphabet': 'notInAlphabet',
} as const;

export function describeEvent(event: FlowerEvent | undefined, messages: FlowerMessages): string | undefined {
  switch (event?.kind) {
    case 'correct':
      return messages.correctGuess(event.letter, event.count);
    case 'wrong':
      return messages.wrongGuess(event.letter);
    case 'repeated':
      return messages.repeatedGuess(event.letter);
    case 'invalid':
      return messages[INVALID[event.reason]];
    case 'hint':
      return messages.hintGiven(event.letter);
    case 'hint-refused':
      return messages.hintRefused;
  }
}

/** What the flower says, if anything has happened. `waiting` is the first half of a letter such as ll. */
export function shownNews(
  { series, state }: DescribedRounds,
  ending: Ending | undefined,
  waiting: string,
  messages: FlowerMessages,
): string | undefined {
  if (series.setup.isLoading) return messages.loading;
  if (ending) return messages[ending](state.word);
  return waiting ? messages.halfLetter(waiting) : describeEvent(series.events[0], messages);
}

/** What the eye takes from the screen, and so is only announced: a new clue, the word so far and the guesses left. */
export function spokenNews(
  { series, state, entry }: DescribedRounds,
  isClueNew: boolean,
  messages: FlowerMessages,
): string {
  if (!series.setup.isReady) return '';
  const clue = isClueNew ? describeClue(entry, messages) : '';
  const soFar = describeCells(showCells(state.opaque.cells, cellState(state)), messages);
  return ` ${clue} ${soFar} ${messages.guessesLeft(state.remainingGuesses)}.`;
}
