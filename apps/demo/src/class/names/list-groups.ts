import type { OpenClass } from '../open-class';
import { groupsOf } from '../school-class';
import { weeksOf } from './weeks';

export type ClassWork = Pick<OpenClass, 'shown' | 'entries' | 'matches'>;

/** The ids of the pupils who handed in a list, and of those who handed in only another list of its week. */
export function whoDid(
  { entries, matches }: ClassWork,
  listId: string,
): Record<'did' | 'others', Set<string>> {
  const weeks = weeksOf(entries);
  const week = weeks.get(listId) ?? -1;
  const inWeek = matches.settled.filter(({ sender }) => sender.weeks.has(week));
  const did = new Set(
    inWeek
      .filter(({ sender }) => sender.entries.some(({ handIn }) => handIn.listId === listId))
      .map(({ pupil }) => pupil.id),
  );
  return { did, others: new Set(inWeek.map(({ pupil }) => pupil.id).filter((id) => !did.has(id))) };
}

/** The register's groups in which most of those who handed in that week did this list. */
export function listGroups(work: ClassWork, listId: string): string[] {
  const { pupils } = work.shown;
  const { did, others } = whoDid(work, listId);
  const count = (ids: Set<string>, name: string): number =>
    pupils.filter(({ id, group }) => group === name && ids.has(id)).length;
  return groupsOf(pupils).filter((name) => count(did, name) > count(others, name));
}

/** A list's title, with the groups whose list it is, unless it is everyone's. */
export function listName(work: ClassWork, { listId, title }: { listId: string; title: string }): string {
  const groups = listGroups(work, listId);
  const isForSome = groups.length > 0 && groups.length < groupsOf(work.shown.pupils).length;
  return `${title || 'No title'}${isForSome ? ` · ${groups.join(', ')}` : ''}`;
}

/** Numbers the labels that would be the same in a menu. */
export function toldApart<Item extends { label: string }>(items: readonly Item[]): Item[] {
  return items.map((item) => {
    const alike = items.filter(({ label }) => label === item.label);
    return alike.length > 1 ? { ...item, label: `${item.label}, list ${alike.indexOf(item) + 1}` } : item;
  });
}
