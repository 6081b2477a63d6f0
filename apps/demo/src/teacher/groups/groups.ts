import type { Draft, Row } from '../draft/draft';
import type { Section } from '../draft/sections';
import { groupOf } from './from-sections';

export function labelsOf({ groups = [] }: Draft): string[] {
  return groups.map(({ label }) => label);
}

/** Whether other children may have other words, in which case no file's name may give a level away. */
export function hasTiers({ week, groups, labels }: Draft): boolean {
  return !!week || !!groups || !!labels;
}

/** The groups that have a row. One that was given to none of today's groups is for all, so that it is never lost. */
export function groupsWith({ forGroups = [], notFor = [] }: Row, labels: readonly string[]): string[] {
  const given = labels.filter((label) => forGroups.includes(label));
  const staying = (given.length > 0 ? given : labels).filter((label) => !notFor.includes(label));
  return staying.length > 0 ? staying : [...labels];
}

/** The list as one group has it: its own words, and its own rule unless the teacher has typed one for all. */
export function draftForGroup(draft: Draft, label: string | undefined): Draft {
  const group = draft.groups?.find((each) => each.label === label);
  if (!group) return draft;
  const labels = labelsOf(draft);
  return {
    ...draft,
    rows: draft.rows.filter((row) => groupsWith(row, labels).includes(group.label)),
    found: { ...draft.found, rule: group.rule ?? draft.found.rule },
  };
}

/** Takes a word from one group or gives it back, where other groups share its row. */
export function withRowFor(draft: Draft, id: number, label: string, isFor: boolean): Draft {
  const edit = (row: Row): Row => {
    const notFor = [...(row.notFor ?? []).filter((each) => each !== label), ...(isFor ? [] : [label])];
    return { ...row, notFor: notFor.length > 0 ? notFor : undefined };
  };
  return { ...draft, rows: draft.rows.map((row) => (row.id === id ? edit(row) : row)) };
}

/** Gives each row that was just read to the groups whose sections hold it. `before` is the list before that reading. */
export function withGroupsRead(
  before: Draft,
  draft: Draft,
  own: readonly Section[],
  shared: readonly Section[],
): Draft {
  // Groups that came from the scheme, or from a file that has since been added to, are not the text's to take away.
  if (own.length === 0 && before.rows.some(({ asRead, forGroups }) => !asRead && forGroups))
    if (!before.rows.some(({ asRead, forGroups }) => asRead && forGroups)) return draft;
  const [old, labels] = [labelsOf(before), own.map(({ title }) => title)];
  // A heading that was retyped keeps the words that the teacher gave its group in the table.
  const renamed = (label: string): string =>
    (old.length === labels.length && !labels.includes(label) && labels[old.indexOf(label)]) || label;
  const wordsIn = ({ list }: Section): Set<string> => new Set(list.words.map(({ word }) => word));
  const [ownWords, sharedWords] = [own.map(wordsIn), shared.map(wordsIn)];
  const readFor = (word: string): string[] | undefined =>
    own.length === 0 || sharedWords.some((words) => words.has(word))
      ? undefined
      : labels.filter((_, index) => ownWords[index]?.has(word));
  const rows = draft.rows.map((row) => ({
    ...row,
    forGroups: row.asRead ? readFor(row.asRead.word) : row.forGroups?.map(renamed),
    notFor: row.notFor?.map(renamed),
  }));
  return { ...draft, rows, groups: own.length > 0 ? own.map(groupOf) : undefined };
}
