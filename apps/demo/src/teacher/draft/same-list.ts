/*
 * When an edit amends the open list, and when it starts a new one and leaves the old one as it was. These rules
 * guess at what the teacher meant. Where they wrongly say "the same list", earlier-versions.ts is the way back.
 */
import { NEW_DEFAULTS } from '../defaults/defaults';
import { isWorkedOn, newDraft, type Draft } from './draft';
import { withText } from './edits';
import { isListOfSection, ownName, withSectionTitles } from './sections';
import { placesOf, tokensOf } from './text-words';

/** What one edit did to the box. It is a paste if it put in several words at once, or one in place of several. */
export type TextEdit = { removed: string; added: string; isPaste: boolean };

export function editBetween(before: string, after: string): TextEdit {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (end < shorter - start && before[before.length - 1 - end] === after[after.length - 1 - end]) end++;
  const added = after.slice(start, after.length - end);
  const removed = before.slice(start, before.length - end);
  const isPaste = tokensOf(added).length > 1 || (added.length > 1 && tokensOf(removed).length > 1);
  return { removed, added, isPaste };
}

function phrasesIn(text: string, phrases: readonly string[]): Set<string> {
  const lower = phrases.map((phrase) => phrase.toLowerCase());
  return new Set(placesOf(lower, tokensOf(text.toLowerCase())).map(({ phrase }) => phrase));
}

/** How many of a list's words are in its box, and how many of those a new text lacks. */
function countLoss({ text, rows, isStale }: Draft, newText: string): { total: number; lost: number } {
  const read = phrasesIn(text, isStale ? [] : rows.flatMap(({ asRead }) => asRead?.word ?? []));
  // Until a text has been read, any word in it may be one of the list's.
  const words = read.size > 0 ? read : new Set(tokensOf(text.toLowerCase()).map((token) => token.text));
  return { total: words.size, lost: words.size - phrasesIn(newText, [...words]).size };
}

/** Whether the list came from a pack, link or file, so that the box holds only additions to it. */
export function isAddingTo({ rows, found }: Draft): boolean {
  return !!found.isFromFile || rows.filter(({ asRead }) => !asRead).length > rows.length / 2;
}

/** Whether one edit of the box puts another list in place of this one. */
export function isAnotherList(draft: Draft, text: string): boolean {
  const { removed, isPaste } = editBetween(draft.text, text);
  if (!removed) return isPaste && !draft.text.trim() && (draft.rows.length > 0 || !!draft.file);
  const { total, lost } = countLoss(draft, text);
  if (isPaste) {
    const heading = draft.found.title ? [draft.found.title] : [];
    return lost > total / 4 || phrasesIn(text, heading).size < phrasesIn(draft.text, heading).size;
  }
  if (isAddingTo(draft) || lost < total) return false;
  // Typing or correcting a list's only word changes that word, so it counts only if all of it went at once.
  return total > 1 || (removed === draft.text && removed.trim().length > 1);
}

/** Whether deleting bit by bit has worn a list away: every word has gone, or most have and others are coming. */
export function isWornAway(beforeDeleting: Draft, text: string, { added }: TextEdit): boolean {
  const { total, lost } = countLoss(beforeDeleting, text);
  return !isAddingTo(beforeDeleting) && total > 1 && (added ? lost > total / 2 : lost === total);
}

/** A new list, which keeps the choice of game or steps, and her defaults for every child. The test's day and words belong to the old week. */
export function startedOver({ isLesson, game, options, steps, settings }: Draft): Draft {
  const forAnyList = ({ ignoreCase, ...kept }: Draft['options']): Draft['options'] => kept;
  return {
    ...newDraft(),
    isLesson,
    game,
    options: forAnyList(options),
    settings: { ...NEW_DEFAULTS, ...settings },
    steps: steps?.map((step) => ({ ...step, options: forAnyList(step.options) })),
  };
}

/** The new list for a text. Words that the teacher left standing in the box keep her corrections and clues. */
export function startedFromText(draft: Draft, text: string, { isPaste }: TextEdit): Draft {
  const read = isPaste ? [] : draft.rows.flatMap(({ asRead }) => asRead?.word ?? []);
  const standing = phrasesIn(text, read);
  const rows = draft.rows.filter(({ asRead }) => asRead && standing.has(asRead.word.toLowerCase()));
  return withText({ ...startedOver(draft), rows }, text);
}

/** Her name for the list, with the new sheet or column after it in place of the old, so that the two lists differ. */
function nameForReading(draft: Draft, { sheet, column }: Draft['choices']): string | undefined {
  const labelOf = (chosen: number | string | undefined): string =>
    typeof chosen === 'number' ? `column ${chosen + 1}` : 'all columns';
  const { sheets, columns } = draft.found;
  const name = isListOfSection(draft) ? undefined : ownName(draft);
  const ending = [sheets?.chosen, labelOf(columns?.chosen)]
    .map((label) => ` (${label})`)
    .find((each) => name?.endsWith(each));
  return name && withSectionTitles(ending ? name.slice(0, -ending.length) : name, [sheet ?? labelOf(column)]);
}

/**
 * The list to read with new choices. Another sheet is another list. So is another column, or fewer sections, once
 * the teacher has worked on the list: before that, she is only correcting the reader's guess. A section's own
 * list is never changed by a tick, so that it is still there for its group.
 */
export function listForChoices(draft: Draft, choices: Draft['choices']): Draft {
  const { text, file, language, rule, options, found, rows, removed, restored } = draft;
  const chosen = { ...draft.choices, ...choices };
  const another = { ...startedOver(draft), text, file, language, choices: chosen, isStale: true };
  if ('sheet' in choices || ('column' in choices && isWorkedOn(draft)))
    return { ...another, title: nameForReading(draft, choices), rule };
  const amended = { ...draft, choices: chosen, isStale: true };
  const { sections } = choices;
  if (!sections || !isWorkedOn(draft)) return amended;
  const ticked = (found.sections ?? []).filter(({ title }) => sections.includes(title));
  const words = new Set(ticked.flatMap(({ list }) => list.words.map(({ word }) => word)));
  const staying = rows.filter(({ asRead }) => !asRead || words.has(asRead.word));
  const name = isListOfSection(draft) ? undefined : ownName(draft);
  const title = name && withSectionTitles(name, sections);
  if (staying.length === rows.length && !isListOfSection(draft))
    return name === draft.title ? amended : { ...amended, title };
  // Leaving out a group is still the same week, with the same test.
  const test = draft.groups && { testFrom: draft.testFrom, testRows: draft.testRows };
  const own = staying.filter(
    ({ asRead, forGroups }) => asRead || !forGroups || forGroups.some((label) => sections.includes(label)),
  );
  return { ...another, ...test, title, rule, options, rows: own, removed, restored };
}
