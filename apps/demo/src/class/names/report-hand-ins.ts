import type { HandIn } from '@learn-em/core';
import { paperHandIns, withoutReplacedTest } from '../paper/marking';
import type { SchoolClass } from '../school-class';
import { areRivals, sendersOf, type Entry, type Matches, type Sender } from './match';

/** With no register a name stands for a child, unless two senders of it handed in one week. The report numbers those. */
function unregistered(entries: readonly Entry[]): HandIn[] {
  const namesakes = new Map<string, Sender[][]>();
  return sendersOf(entries).flatMap((sender) => {
    const children = namesakes.get(sender.name) ?? [];
    namesakes.set(sender.name, children);
    const child = children.find((senders) => !senders.some((other) => areRivals(other, sender))) ?? [];
    if (child.length === 0) children.push(child);
    child.push(sender);
    const who = { name: (child[0] ?? sender).typed, learnerId: `${children.indexOf(child)} ${sender.name}` };
    return sender.entries.map(({ handIn }) => ({ ...handIn, ...who }));
  });
}

/** The hand-ins that count, under the register's names and ids. Those that wait for an answer are left out. */
export function reportHandIns(
  shown: Pick<SchoolClass, 'pupils' | 'papers'>,
  entries: readonly Entry[],
  { settled }: Matches,
): HandIn[] {
  if (shown.pupils.length === 0) return unregistered(entries);
  return [
    ...settled.flatMap(({ sender, pupil }) =>
      sender.entries.map(({ handIn }) => ({
        ...withoutReplacedTest(handIn, pupil.id, shown.papers),
        name: pupil.name,
        learnerId: pupil.id,
      })),
    ),
    ...shown.papers.flatMap((paper) => paperHandIns(paper, shown.pupils)),
  ];
}
