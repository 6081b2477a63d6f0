import type { Explanation } from './explanation';

/** What one rule makes of the letters typed in its place. With no cause, they are wrong for no reason that we know. */
export type Verdict = Partial<Omit<Explanation, 'at'>> & { cost: number };

/** One way in which the word's letters from `from` up to `to` can go wrong. If they are equal, letters are added. */
export type Rule = {
  from: number;
  to: number;
  /** The most letters that may be typed for them. */
  longest: number;
  judge: (typed: string, typedFrom: number) => Verdict | undefined;
};

/** One difference between the word and the attempt. */
export type Slip = Verdict & { from: number; to: number; typedFrom: number; typedTo: number };

/** How unlikely each kind of slip is, from the cheapest up. The cheapest account of an attempt is the one that is believed. */
export const COST = {
  endingRule: 0.2,
  double: 0.3,
  silent: 0.35,
  swappedInTeam: 0.38,
  soundsRight: 0.4,
  swapped: 0.6,
  reversed: 0.6,
  swallowed: 0.6,
  missing: 0.8,
  wrong: 0.9,
  shuffled: 0.95,
  extra: 1,
  unlike: 1.3,
} as const;

export const totalCost = (slips: readonly Slip[]): number =>
  slips.reduce((total, { cost }) => total + cost, 0);

type Path = { cost: number; slip?: Slip; before?: Path };

/** Most attempts have one small slip, and a search that stops at a low cost finds it far sooner. */
const COST_LIMITS = [0.65, 1.3, 2.6, 6];

function cheapestPath(
  word: string,
  attempt: string,
  rules: readonly Rule[][],
  limit: number,
): Path | undefined {
  const width = attempt.length + 1;
  const paths: (Path | undefined)[] = Array((word.length + 1) * width);
  const isCheaper = (place: number, cost: number): boolean => cost < (paths[place]?.cost ?? limit) - 1e-9;
  paths[0] = { cost: 0 };

  for (let from = 0; from <= word.length; from++) {
    for (let typedFrom = 0; typedFrom < width; typedFrom++) {
      const before = paths[from * width + typedFrom];
      if (!before) continue;
      const next = (from + 1) * width + typedFrom + 1;
      const isSame = from < word.length && word[from] === attempt[typedFrom];
      if (isSame && isCheaper(next, before.cost)) paths[next] = before;
      if (before.cost + COST.endingRule >= limit) continue;

      for (const { to, longest, judge } of rules[from] ?? []) {
        const expected = word.slice(from, to);
        for (let typedTo = typedFrom; typedTo <= typedFrom + longest && typedTo < width; typedTo++) {
          const place = to * width + typedTo;
          if (!isCheaper(place, before.cost + COST.endingRule)) continue;
          const typed = attempt.slice(typedFrom, typedTo);
          const verdict = typed !== expected && judge(typed, typedFrom);
          if (!verdict || !isCheaper(place, before.cost + verdict.cost)) continue;
          const slip = { from, to, typedFrom, typedTo, ...verdict };
          paths[place] = { cost: before.cost + verdict.cost, slip, before };
        }
      }
    }
  }
  return paths[paths.length - 1];
}

/** The cheapest slips that turn the word into the attempt, in the word's order, unless it would take very many. */
export function lineUp(word: string, attempt: string, rules: readonly Rule[]): Slip[] | undefined {
  const rulesByPlace = Array.from({ length: word.length + 1 }, (_, at) =>
    rules.filter(({ from }) => from === at),
  );
  let path: Path | undefined;
  for (const limit of COST_LIMITS) path ??= cheapestPath(word, attempt, rulesByPlace, limit);
  if (!path) return undefined;
  const slips: Slip[] = [];
  for (; path?.slip; path = path.before) slips.unshift(path.slip);
  return slips;
}
