import type { Group } from '../draft/draft';
import type { Section } from '../draft/sections';
import { isGroupHeading, namesTime, partsOf, withoutLabels } from './labels';

const FOR_EVERYONE = /\b(words|spellings|all|every(one|body)|whole class)\b/i;
/** More sections than this are a year's lists, whatever they are called. */
const MAX_GROUPS = 12;

const isNamed = ({ title }: Section): boolean => partsOf(title).some(isGroupHeading);

/** Whether the sections could be one week's groups: they are few, and do not name different weeks. */
export function mayBeGroups(sections: readonly Section[]): boolean {
  if (sections.length < 2 || sections.length > MAX_GROUPS) return false;
  const times = sections.map(({ title }) => partsOf(withoutLabels(title)).filter(namesTime).join());
  return new Set(times.filter(Boolean)).size < 2;
}

/** The sections that are each for one group. Any other, such as "Tricky words", is for them all. */
export function groupSections(sections: readonly Section[], areGroups: boolean | undefined): Section[] {
  if (areGroups === false || !mayBeGroups(sections)) return [];
  if (sections.filter(isNamed).length < 2) return areGroups ? [...sections] : [];
  return sections.filter(
    (section) => isNamed(section) || !(FOR_EVERYONE.test(section.title) || namesTime(section.title)),
  );
}

/** The names of groups in these sections' headings, which may be those of several weeks. */
export function labelsIn(sections: readonly Section[], areGroups: boolean | undefined): string[] {
  const partsIn = (some: readonly Section[]): string[] => some.flatMap(({ title }) => partsOf(title));
  const isShared = (part: string): boolean => sections.every(({ title }) => title.includes(part));
  const named = partsIn(sections).filter(isGroupHeading);
  const own = partsIn(groupSections(sections, areGroups)).filter((part) => !isShared(part));
  return [...new Set([...named, ...own])].filter((part) => !namesTime(part));
}

export function groupOf({ title, list }: Section): Group {
  return { label: title, rule: list.rule };
}
