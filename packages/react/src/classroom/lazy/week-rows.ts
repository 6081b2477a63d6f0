import type { PupilSummary, WeekSummary, WordMark } from '@learn-em/core/classroom';
import type { ClassGroup } from '../props';

export type WeekList = WeekSummary['lists'][number];

/** A child's work on one list, with her marks parted into the words that she practised and those that she did not. */
export type PupilRow = PupilSummary & { listId: string; practised: WordMark[]; unseen: WordMark[] };

export const isRight = ({ state }: WordMark): boolean => state === 'right';

export function rowsOf({ lists }: WeekSummary): PupilRow[] {
  return lists.flatMap(({ listId, pupils, words }) => {
    const unseen = new Set(words.filter(({ isUnseen }) => isUnseen).map(({ word }) => word));
    return pupils.map((pupil) => ({
      ...pupil,
      listId,
      practised: pupil.marks.filter(({ word }) => !unseen.has(word)),
      unseen: pupil.marks.filter(({ word }) => unseen.has(word)),
    }));
  });
}

/** The teacher's names for the groups of which most of those who handed in did this list. */
export function groupsOf(list: WeekList, week: WeekSummary, groups: readonly ClassGroup[]): string {
  const count = ({ pupils }: WeekList, group: ClassGroup): number =>
    pupils.filter(({ name }) => group.pupils.includes(name)).length;
  return groups
    .filter((group) => count(list, group) > 0)
    .filter((group) => week.lists.every((other) => count(other, group) <= count(list, group)))
    .map(({ name }) => name)
    .join(', ');
}
