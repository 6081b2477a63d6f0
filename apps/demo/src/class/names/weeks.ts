import { summariseWeeks } from '@learn-em/core/classroom';
import type { Entry } from './match';

const known = new WeakMap<readonly Entry[], Map<string, number>>();

/** A number for each `listId`, which the groups' lists of one week share. It is slow, so it is worked out once. */
export function weeksOf(entries: readonly Entry[]): ReadonlyMap<string, number> {
  const weeks =
    known.get(entries) ??
    new Map(
      summariseWeeks(entries.map(({ handIn }) => handIn)).flatMap(({ lists }, week) =>
        lists.map(({ listId }) => [listId, week] as const),
      ),
    );
  known.set(entries, weeks);
  return weeks;
}
