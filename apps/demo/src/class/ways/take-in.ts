import type { HandIn } from '@learn-em/core';
import {
  encodeHandIn,
  readHandIns,
  type HandInProblem,
  type ReadHandInsResult,
} from '@learn-em/core/classroom';
import { counted } from '../../teacher/counted';
import { addCodes } from '../edits';
import type { Edit } from '../school-class';

export type Taken = { added: number; known: number; problems: string[]; isStored: boolean };

export function problemLine({ sheet, line, message }: HandInProblem): string {
  if (line === undefined) return message;
  return `${sheet === undefined ? 'Line' : `${sheet}, row`} ${line}: ${message}`;
}

const works = new Map<string, string>();

/** What a code holds but for its time, which differs between her device's record and the code that she sends. */
async function workIn(code: string): Promise<string> {
  const work =
    works.get(code) ?? JSON.stringify({ ...((await readHandIns(code)).handIns[0] ?? { code }), at: 0 });
  works.set(code, work);
  return work;
}

/** Adds what was read to a class, and counts what was new to it. */
export async function takeIn(
  read: ReadHandInsResult,
  save: (edit: Edit) => Promise<boolean>,
): Promise<Taken> {
  const problems = read.problems.map(problemLine);
  const codes = new Set<string>();
  const refuse = ({ name }: HandIn): void =>
    void problems.push(`The work of ${name} is too large or damaged.`);
  for (const handIn of read.handIns)
    await encodeHandIn(handIn).then(
      (code) => codes.add(code),
      () => refuse(handIn),
    );
  let held: readonly string[] = [];
  // The edit's last run is on what is stored, so the count allows for other tabs.
  const add: Edit = (before) => {
    held = before.codes;
    return addCodes([...codes])(before);
  };
  const isStored = codes.size === 0 || (await save(add));
  const old = new Set(await Promise.all(held.map(workIn)));
  const added = [...new Set(await Promise.all([...codes].map(workIn)))].filter(
    (work) => !old.has(work),
  ).length;
  return { added, known: codes.size - added, problems, isStored };
}

export function takenText({ added, known, problems }: Taken): string {
  if (added + known + problems.length === 0)
    return 'No hand-ins were found. A hand-in’s code or link has “v1-handin” in it.';
  return [
    added > 0 ? `${counted(added, 'new hand-in')}.` : 'No new hand-ins.',
    known > 0 && `${counted(known, 'was', 'were')} here already.`,
    problems.length > 0 && `${problems.length.toLocaleString('en')} could not be read.`,
  ]
    .filter(Boolean)
    .join(' ');
}
