import { languageFor } from '../letters/alphabets';
import { toPlayableList, type PlayableList, type WordEntry, type Words } from '../words/word-list';
import { dayNumber } from './days';
import { troubleOf, type History } from './history';
import { linesOf, type Progress } from './progress';
import { dueDayOf } from './schedule';
import { growthOf } from './spelling-days';
import { fromLine, keyOfLine, sharedLanguage, wordKey } from './stored-line';

export type ScheduledWord = {
  entry: WordEntry;
  growth: number;
  growthIfRight: number;
  /** Never yet written right. */
  isNew: boolean;
  /** It was missed, needed help or was lost in a game, and has had no clean day since. */
  isTricky: boolean;
  isDue: boolean;
  /** Days until it is due, below zero when overdue. A word with no due day comes after all that are due. */
  wait: number;
};

const NO_DUE_DAY = 0.5;

function isTricky(history: History): boolean {
  return !!troubleOf(history) || history.lostDay >= (history.days[0]?.day ?? 0);
}

/** Every word of a list with its place in the schedule, in the list's order. */
export function scheduleWords(progress: Progress, list: PlayableList, day: string): ScheduledWord[] {
  const today = dayNumber(day);
  const lines = new Map(linesOf(progress).map((line) => [keyOfLine(line), line]));
  return list.entries.map((entry) => {
    const line = lines.get(wordKey(sharedLanguage(languageFor(entry.word, list.language)), entry.word));
    const history = line ? fromLine(line) : undefined;
    const dueDay = history && dueDayOf(history, today);
    const wait = dueDay === undefined ? NO_DUE_DAY : dueDay - today;
    const days = history?.days ?? [];
    return {
      entry,
      growth: growthOf(days),
      growthIfRight: growthOf([...days, { day: today, isClean: true }]),
      isNew: !history?.tries.some(({ correct }) => correct),
      isTricky: !!history && isTricky(history),
      isDue: wait < 1,
      wait,
    };
  });
}

export function soonestFirst(words: readonly ScheduledWord[]): ScheduledWord[] {
  return [...words].sort((a, b) => a.wait - b.wait || +b.isTricky - +a.isTricky);
}

/** All the words of a list to practise on a day: the longest overdue first, and new words last. */
export function dueWords(progress: Progress, list: Words, day: string): WordEntry[] {
  const isEmpty = (Array.isArray(list) ? list : (list as { words?: unknown[] } | null)?.words)?.length === 0;
  const words = scheduleWords(
    progress,
    isEmpty ? { language: undefined, entries: [] } : toPlayableList(list),
    day,
  );
  return soonestFirst(words.filter(({ isDue }) => isDue)).map(({ entry }) => entry);
}
