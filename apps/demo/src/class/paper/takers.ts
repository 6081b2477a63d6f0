import { nameKey } from '@learn-em/core/classroom';
import { listGroups, whoDid, type ClassWork } from '../names/list-groups';
import type { Entry } from '../names/match';
import { groupsOf, inOrder, type Paper, type Pupil, type Script } from '../school-class';
import { scriptOf } from './marking';
import type { TestList } from './test-lists';

type List = Pick<TestList, 'listId' | 'group'>;

/** The children whose list this is. For one group's list, it is nobody until something says who is in the group. */
export function ownersOf(work: ClassWork, { listId, group }: List): Pupil[] {
  const { pupils } = work.shown;
  const { did, others } = whoDid(work, listId);
  const all = groupsOf(pupils);
  const isForOneGroup = !!group || others.size > 0;
  if (!isForOneGroup && did.size === 0) return pupils;
  const groups = [
    ...listGroups(work, listId),
    ...all.filter((name) => nameKey(name) === nameKey(group ?? '')),
  ];
  return pupils.filter(
    (pupil) =>
      did.has(pupil.id) ||
      (!others.has(pupil.id) && (pupil.group ? groups.includes(pupil.group) : !isForOneGroup)),
  );
}

/** Every word starts as right, so a child who has another list that week starts as absent. */
export function firstScripts(work: ClassWork, list: List, takers: readonly Pupil[]): Script[] {
  const { others } = whoDid(work, list.listId);
  const owners = ownersOf(work, list);
  const isForOneGroup = !!list.group || others.size > 0;
  const isMixed = isForOneGroup && takers.some((pupil) => owners.includes(pupil));
  return takers.map((pupil) => ({
    pupilId: pupil.id,
    isAbsent: others.has(pupil.id) || (isMixed && !owners.includes(pupil)),
    misses: [],
  }));
}

/** Those who took a list's test on a device by a given time. A test keeps its first result. */
export function testedBy({ shown, matches }: ClassWork, listId: string, at = Infinity): Pupil[] {
  const isTest = ({ handIn }: Entry): boolean =>
    handIn.listId === listId && handIn.at <= at && handIn.results.some(({ game }) => game === 'test');
  const ids = matches.settled
    .filter(({ sender }) => sender.entries.some(isTest))
    .map(({ pupil }) => pupil.id);
  return inOrder(shown.pupils).filter(({ id }) => ids.includes(id));
}

/** Those whose marks on this paper cannot count, having taken its test before: on a device, or on another paper. */
export function testedBefore(work: ClassWork, paper: Paper): Pupil[] {
  const onDevice = paper.replacesDevice ? [] : testedBy(work, paper.listId, paper.at);
  const earlier = work.shown.papers.filter(
    ({ listId, at, isFinished }) => listId === paper.listId && at < paper.at && isFinished,
  );
  return inOrder(work.shown.pupils).filter(
    (pupil) => onDevice.includes(pupil) || earlier.some((one) => !scriptOf(one, pupil.id).isAbsent),
  );
}

export const namesOf = (pupils: readonly Pupil[]): string => pupils.map(({ name }) => name).join(', ');

export function firstResultNote(pupils: readonly Pupil[]): string {
  return `A test keeps its first result, so paper marks do not count for those who have taken it already: ${namesOf(pupils)}.`;
}

export function finishedText(work: ClassWork, paper: Paper): string {
  const present = work.shown.pupils.filter(({ id }) => !scriptOf(paper, id).isAbsent);
  const ignored = testedBefore(work, paper).filter((pupil) => present.includes(pupil));
  if (present.length === 0) return 'Everyone is marked absent, so the report has not changed.';
  if (ignored.length === 0) return 'The marks are in the report.';
  const rest =
    ignored.length < present.length ? 'The other marks are in the report.' : 'The report has not changed.';
  return `${firstResultNote(ignored)} ${rest}`;
}
