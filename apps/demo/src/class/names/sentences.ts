import { counted } from '../../teacher/counted';
import { dayOf } from '../dates';
import type { Pupil } from '../school-class';
import { shortestOwnName } from './candidates';
import { listName, type ClassWork } from './list-groups';
import type { Matches, Question, Sender } from './match';

/** For the report, which would otherwise say that these children have not handed in. */
export function waitingNote({ questions }: Matches): string | undefined {
  const waiting = questions.flatMap(({ sender }) => sender.entries);
  if (waiting.length === 0) return undefined;
  const titles = [...new Set(waiting.map(({ handIn }) => handIn.title || 'no title'))];
  const of = titles.length > 3 ? counted(titles.length, 'lesson') : titles.join('; ');
  return `${counted(waiting.length, 'hand-in is', 'hand-ins are')} waiting for a name (${of}), so a child shown as missing may have handed in.`;
}

/** An answer is about a name and a device, so it takes more than the row on which it is given. */
export function alsoMoved(work: ClassWork, sender: Sender, code: string): string | undefined {
  const others = sender.entries.filter((entry) => entry.code !== code).map(({ handIn }) => handIn);
  if (others.length === 0) return undefined;
  const lists = new Set(others.map((handIn) => `${listName(work, handIn)}, ${dayOf(handIn.at)}`));
  return `This also moves ${counted(others.length, 'other hand-in')} from “${sender.typed}” on that device: ${[...lists].join('; ')}.`;
}

/** What helps a teacher to tell whose work it is: the group's list, and a few different misspellings. */
export function cluesTo(
  work: ClassWork,
  { entries }: Sender,
): { list: string; at: number; wrote: string[] } | undefined {
  const latest = entries[entries.length - 1]?.handIn;
  if (!latest) return undefined;
  const wrote = new Set(latest.results.flatMap(({ correct, typed }) => (!correct && typed) || []));
  const words = [...new Set(latest.results.map(({ word }) => word))].slice(0, 2);
  return {
    list: `${listName(work, latest)} (${words.join(', ')}…)`,
    at: latest.at,
    wrote: [...wrote].slice(0, 3),
  };
}

/** A guest has a new id each week, so namesakes are asked about again until they sign differently. */
export function namesakeAdvice({ why, candidates }: Question, pupils: readonly Pupil[]): string | undefined {
  if (why !== 'shared') return undefined;
  const names = candidates.map((pupil) => shortestOwnName(pupil, pupils));
  return names.every(Boolean)
    ? `So that you are not asked every week, have them hand in as ${names.map((name) => `“${name}”`).join(' and ')}.`
    : 'So that you are not asked every week, give each an initial under Register and groups, and have them hand in with it.';
}
