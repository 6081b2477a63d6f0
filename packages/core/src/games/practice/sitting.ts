import type { PlayableList, WordEntry } from '../../words/word-list';
import { scheduleWords, soonestFirst, type ScheduledWord } from '../../progress/due-words';
import type { Progress } from '../../progress/progress';

export const SITTING_SIZE = 10;

/** How many other words come between a miss and its return, where there are that many. */
const WORDS_BETWEEN = 3;

/** After this, a hard word waits for another day, so that every sitting ends. */
const MOST_RETURNS = 2;

/** One asking of one word. */
export type Question = {
  readonly entry: WordEntry;
  /** Never yet spelled right from memory, so it is shown before it is asked for. */
  readonly isNew: boolean;
  readonly growth: number;
  readonly growthIfRight: number;
  /** How often the word has been missed in this sitting. */
  readonly misses: number;
};

/** A sitting, as read-only JSON. It is over when no question is left. */
export type Sitting = {
  readonly words: readonly WordEntry[];
  /** The first is the one being asked. */
  readonly questions: readonly Question[];
  readonly answered: number;
};

export function sittingOf(words: readonly ScheduledWord[]): Sitting {
  return {
    words: words.map(({ entry }) => entry),
    questions: words.map(({ entry, isNew, growth, growthIfRight }) => ({
      entry,
      isNew,
      growth,
      growthIfRight,
      misses: 0,
    })),
    answered: 0,
  };
}

/**
 * A sitting of the words that are due, with the tricky ones first so that no backlog can crowd them out. An `extra`
 * one, for a child who wants more, takes the next due too.
 */
export function createSitting(progress: Progress, list: PlayableList, day: string, extra = false): Sitting {
  const words = scheduleWords(progress, list, day).filter(({ isDue }) => isDue || extra);
  const inOrder = soonestFirst(words).sort((a, b) => +b.isTricky - +a.isTricky);
  return sittingOf(inOrder.slice(0, SITTING_SIZE));
}

/** Moves on from the word being asked. A missed word comes back later. */
export function finishQuestion(sitting: Sitting, correct: boolean): Sitting {
  const [question, ...questions] = sitting.questions;
  if (!question) return sitting;
  if (!correct && question.misses < MOST_RETURNS) {
    // The day has had a miss, so getting it right now does not grow the plant.
    const again = { ...question, isNew: false, growthIfRight: question.growth, misses: question.misses + 1 };
    questions.splice(WORDS_BETWEEN, 0, again);
  }
  return { ...sitting, questions, answered: sitting.answered + 1 };
}
