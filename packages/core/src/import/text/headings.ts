import { isEnglish } from '../list/language';
import { isLabel, isSection } from './asides';
import { shareOf, tokensOf } from './clean-text';
import { hasGlue } from './spaces';

/** A line with something on it, its bullet or number taken off. */
export type Item = { line: number; text: string; isMarked: boolean; order?: number; isAfterGap: boolean };

/** How most of a list is written. A heading is a line that stands out from that. */
export type Habit = {
  isLower: boolean;
  isUpper: boolean;
  isMarked: boolean;
  isShort: boolean;
  isSingle: boolean;
  isSpacedOut: boolean;
  hasCapitalSections: boolean;
};

const ALWAYS_CAPITAL =
  /^(I|I['’]\w+|Mrs?|Ms|Miss|Dr|\w+day|January|February|March|April|May|June|July|August|September|October|November|December|Christmas|Easter|Halloween|Diwali|Eid|Earth|God|English|French|Spanish|England|Britain|Scotland|Wales|Ireland|London|Paris|Europe|Africa|Asia|America|Australia|Romans?|Vikings?|Mars|Venus|TV|OK|UK|USA|DVD)$/;
const HEADING_WORD =
  /^(words?|spellings?|vocab(ulary)?|wordlist|list|review|revision|challenge|bonus|extension|homework|homophones|nouns|verbs|adjectives|adverbs|prefixes|suffixes|plurals|contractions|phonics|palabras?|mots?|wörter|vokabeln)$/i;

function isUpper(text: string): boolean {
  return /\p{Lu}.*\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
}

export function habitOf(items: readonly Item[]): Habit {
  const body = items.slice(items.length > 1 ? 1 : 0, 500);
  const starts = items.filter((item, index) => index === 0 || item.isAfterGap);
  const inner = body.filter((item) => !item.isAfterGap && !isLabel(item.text.slice(0, 80)));
  const usual = inner.length >= 2 ? inner : body;
  return {
    isLower: shareOf(usual, ({ text }) => /^\p{Ll}/u.test(text) || ALWAYS_CAPITAL.test(text)) > 0.6,
    isUpper: shareOf(usual, ({ text }) => isUpper(text.slice(0, 80))) > 0.8,
    isMarked: body.filter((item) => item.isMarked).length >= Math.max(2, usual.length * 0.6),
    isShort: shareOf(usual, ({ text }) => !/^\S+ \S+ \S/.test(text)) >= 0.5,
    isSingle: shareOf(usual, ({ text }) => !text.includes(' ')) > 0.9,
    isSpacedOut: shareOf(body, (item) => item.isAfterGap) > 0.7,
    hasCapitalSections:
      starts.length > 1 &&
      starts.length < items.length / 2 &&
      starts.every(({ text }) => /^\p{Lu}/u.test(text)),
  };
}

type Place = { isFirst: boolean; isAfterHeading: boolean; next?: Item; habit: Habit };

/** `maybe` is a line that is kept as a word, with a warning. */
export function headingVerdict(
  item: Item,
  { isFirst, isAfterHeading, next, habit }: Place,
): 'yes' | 'maybe' | 'no' {
  const { text } = item;
  const size = tokensOf(text).length;
  if (text.endsWith(':') && (size > 1 || !next?.text.endsWith(':')) && !item.isMarked) return 'yes';
  if (item.isMarked && !isSection(text)) return 'no';
  if (
    isSection(text) ||
    (size > 1 && isLabel(text) && (/^\p{Lu}/u.test(text) || isFirst || /words$/.test(text)))
  )
    return 'yes';
  if (!next || ALWAYS_CAPITAL.test(text)) return 'no';

  const standsOut = (habit.isLower && /^\p{Lu}/u.test(text)) || (habit.isUpper && /\p{Ll}/u.test(text));
  const opens = isFirst || isAfterHeading || (item.isAfterGap && !habit.isSpacedOut);
  const standsAlone = isFirst && next.isAfterGap && !habit.isSpacedOut;
  if (HEADING_WORD.test(text)) {
    // "word" heads a column, but it is also taught with work, worm and world.
    const namesColumn =
      isFirst && /^(words?|spellings?|vocabulary|palabras?|mots?)$/i.test(text) && !/^wor/i.test(next.text);
    if (namesColumn || standsAlone || (standsOut && !next.isAfterGap)) return 'yes';
  }
  if (habit.isMarked && next.isMarked && opens) return 'yes';
  if (habit.isLower && /^[B-Z]$/.test(text) && next.text.toUpperCase().startsWith(text)) return 'yes';
  if (!opens) return habit.isLower && standsOut && isEnglish(text) ? 'maybe' : 'no';
  if (standsAlone && (standsOut || (size > 1 && habit.isShort && /^\p{Lu}/u.test(text)))) return 'yes';
  const isLongest = isFirst && size > 1 && habit.isSingle && /^\p{Lu}/u.test(text);
  if (!standsOut) return isLongest && text.endsWith('s') ? 'yes' : standsAlone || isLongest ? 'maybe' : 'no';
  if (habit.isUpper || isUpper(text) || habit.hasCapitalSections) return 'yes';
  // A phone puts a capital on the first word typed, and "New York" needs both of its own.
  if (size === 1) return isFirst && /[^su]s$/.test(text) ? 'yes' : 'maybe';
  return size > 2 || isAfterHeading || hasGlue(text) || /s$|\d|\s-/.test(text) ? 'yes' : 'maybe';
}
