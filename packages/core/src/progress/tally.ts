/** How many of a word's tries were right, how many were missed, and how many of either had help. */
export type Tally = { right: number; missed: number; helped: number };

/** What some tries show by themselves. They do not say whether they had help. */
export function tallyOf(tries: readonly { correct: boolean }[]): Tally {
  const right = tries.filter(({ correct }) => correct).length;
  return { right, missed: tries.length - right, helped: 0 };
}

export function combineTallies(a: Tally, b: Tally, combine: (a: number, b: number) => number): Tally {
  return {
    right: combine(a.right, b.right),
    missed: combine(a.missed, b.missed),
    helped: combine(a.helped, b.helped),
  };
}
