import { latestDays, type SpellingDay } from './spelling-days';
import { combineTallies, tallyOf, type Tally } from './tally';

/** How an attempt went. The order is part of the stored format. */
export const OUTCOMES = ['game-won', 'game-lost', 'missed', 'right'] as const;

export type Outcome = (typeof OUTCOMES)[number];

/** One spelling from memory. */
export type Try = {
  day: number;
  /** Which try of this word it was, as far as its device knew. It is how dropped tries still count. */
  number: number;
  correct: boolean;
  /** The misspelling. Empty for a right try, and when the child wrote nothing. */
  typed: string;
};

/**
 * What is kept of one word. Every part is "the greatest few of some kind", and the greatest few of two sets
 * are among the greatest few of each. So dropping the rest changes no later merge, in whatever order.
 */
export type History = {
  language: string;
  /** The latest attempt of any kind, with the word as its list wrote it. */
  last: { day: number; at: number; outcome: Outcome; word: string };
  /** The latest day on which a game was lost on the word, or -1. */
  lostDay: number;
  /** The latest day on which the child asked to see the word, or -1. */
  helpedDay: number;
  /** Newest first. */
  tries: Try[];
  /** Newest first. They outlast the tries that were made on them. */
  days: SpellingDay[];
  /** The highest counts that any device has reached. */
  tally: Tally;
};

/** One for each gap between reviews: further right days change nothing. */
const RIGHT_DAYS_KEPT = 5;
export const MISSPELLINGS_KEPT = 3;

export function compareText(a: string, b: string): number {
  return a < b ? -1 : +(a > b);
}

/** Above zero when `a` is the later attempt. */
export function compareLast(a: History['last'], b: History['last']): number {
  return a.day - b.day || a.at - b.at || compareText(a.outcome, b.outcome) || compareText(a.word, b.word);
}

function newestFirst(a: Try, b: Try): number {
  return b.day - a.day || b.number - a.number || +b.correct - +a.correct || compareText(b.typed, a.typed);
}

function firstOfEach(tries: Try[], field: 'day' | 'typed', count: number): Try[] {
  return tries.filter((one) => tries.find((other) => other[field] === one[field]) === one).slice(0, count);
}

/** The tries that the schedule, the count and the adult's table need. */
function keptTries(tries: Try[]): Try[] {
  const sorted = [...tries].sort(newestFirst);
  const highest = Math.max(...sorted.map(({ number }) => number));
  const rights = sorted.filter(({ correct }) => correct);
  const misspelled = sorted.filter(({ typed }) => typed);
  const kept = [
    ...firstOfEach(rights, 'day', RIGHT_DAYS_KEPT),
    ...firstOfEach(misspelled, 'typed', MISSPELLINGS_KEPT),
    sorted.find(({ correct }) => !correct),
    sorted.find(({ number }) => number === highest),
  ];
  return [...new Set(sorted)].filter((one) => kept.includes(one));
}

export function mergeHistories(a: History, b: History): History {
  return {
    language: a.language,
    last: compareLast(a.last, b.last) > 0 ? a.last : b.last,
    lostDay: Math.max(a.lostDay, b.lostDay),
    helpedDay: Math.max(a.helpedDay, b.helpedDay),
    tries: keptTries([...a.tries, ...b.tries]),
    days: latestDays([...a.days, ...b.days]),
    tally: combineTallies(a.tally, b.tally, Math.max),
  };
}

/** Two tries with one number were made apart, on two devices, and both count. */
export function countTries(tries: readonly Try[]): number {
  const numbers = tries.map(({ number }) => number).sort((a, b) => a - b);
  return numbers.reduce((count, number) => Math.max(count + 1, number), 0);
}

/** The days that some tries show by themselves. */
export function daysOf(tries: readonly Try[]): SpellingDay[] {
  return latestDays(tries.map(({ day, correct }) => ({ day, isClean: correct })));
}

/** The best count that can be made. After a merge, the kept tries can show more than either device counted. */
export function fullTally({ tally, tries }: History): Tally {
  return combineTallies(tally, tallyOf(tries), Math.max);
}

/** What went wrong on the latest day that the word was spelled from memory, if anything did. */
export function troubleOf({ days: [latest], helpedDay }: History): 'missed' | 'helped' | undefined {
  if (!latest || latest.isClean) return undefined;
  return latest.day === helpedDay ? 'helped' : 'missed';
}
