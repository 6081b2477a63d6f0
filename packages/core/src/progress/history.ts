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
  /** Newest first. */
  tries: Try[];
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
    tries: keptTries([...a.tries, ...b.tries]),
  };
}

/** Two tries with one number were made apart, on two devices, and both count. */
export function countTries(tries: readonly Try[]): number {
  const numbers = tries.map(({ number }) => number).sort((a, b) => a - b);
  return numbers.reduce((count, number) => Math.max(count + 1, number), 0);
}

/** How far a word's plant has grown: a step for each day on which it was spelled right, `alsoOn` included. */
export function growthOf(tries: readonly Try[], ...alsoOn: number[]): number {
  const days = new Set([...tries.flatMap(({ day, correct }) => (correct ? day : [])), ...alsoOn]);
  return Math.min(days.size, RIGHT_DAYS_KEPT);
}
