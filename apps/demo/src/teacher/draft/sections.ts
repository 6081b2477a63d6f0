import type { WordList } from '@learn-em/core';
import type { Draft, Read } from './draft';

export type Section = NonNullable<Read['sections']>[number];

/** A tick is kept by its section's title, so two sections called "Group A" must be told apart. */
export function withDistinctTitles(sections: readonly Section[]): Section[] {
  const counts = new Map<string, number>();
  return sections.map(({ title, list }) => {
    const count = (counts.get(title) ?? 0) + 1;
    counts.set(title, count);
    const distinct = count === 1 ? title : `${title} (${count})`;
    return { title: distinct, list: { ...list, title: distinct } };
  });
}

/** The titles that are ticked. Until the teacher chooses, they are the sections that the reader took whole. */
export function tickedTitles(draft: Draft): string[] {
  const { choices, found, rows, removed, testRows = [] } = draft;
  if (choices.sections && tickedList(draft)) return choices.sections;
  const read = new Set([...removed, ...[...rows, ...testRows].map(({ asRead }) => asRead?.word)]);
  return (found.sections ?? [])
    .filter(({ list }) => list.words.every(({ word }) => read.has(word)))
    .map(({ title }) => title);
}

/** The ticked sections as one list, if the teacher has chosen among them. */
export function tickedList({ choices, found }: Draft): WordList | undefined {
  if (!choices.sections || !found.sections) return undefined;
  const titles = new Set(choices.sections);
  const ticked = found.sections.filter(({ title }) => titles.has(title));
  // Editing the headings in the box can take away every section that was ticked.
  return ticked.length === 0 && titles.size > 0 ? undefined : joinedList(ticked, found.language);
}

export function joinedList(sections: readonly Section[], language: string): WordList {
  const lists = sections.map(({ list }) => list);
  const entries = new Map<string, WordList['words'][number]>();
  for (const entry of lists.flatMap(({ words }) => words))
    entries.set(entry.word, { ...entry, ...entries.get(entry.word) });
  const [first] = lists;
  return {
    title: [...lists.map(({ title }) => title).join(', ')].slice(0, 80).join('') || undefined,
    language: first?.language ?? language,
    words: [...entries.values()],
    // One section's rule would mislead a child about the words of another.
    rule: lists.every(({ rule }) => rule === first?.rule) ? first?.rule : undefined,
  };
}

const endingFor = (titles: readonly string[]): string => (titles.length > 0 ? ` (${titles.join(', ')})` : '');

/** A name that tells a list from the one that it was made from, if there is room in it for the titles. */
export function withSectionTitles(name: string, titles: readonly string[]): string {
  const longer = name + endingFor(titles);
  return longer.length <= 80 ? longer : name;
}

/** The name that the teacher gave, without what `withSectionTitles` added. */
export function ownName({ title, choices }: Draft): string | undefined {
  const ending = endingFor(choices.sections ?? []);
  return ending && title?.endsWith(ending) ? title.slice(0, -ending.length) : title;
}

/** Whether this is one section saved under its own title, as by "Make a list of each". */
export function isListOfSection({ title, choices }: Draft): boolean {
  return choices.sections?.length === 1 && choices.sections[0] === title;
}
