import { MAX_TEXT_LENGTH } from '../../words/limits';
import type { WordList } from '../../words/word-list';
import { newReading, Refusal, type Found, type Reading } from '../reading';
import { collectWords, withinLimit } from './collect';
import { titlesByLine } from './section-titles';
import { withoutSpareClues } from './spare-clues';

type Section = { title: string; list: WordList };

/** The list's own rule, and a list for each week or group. There may be fewer than two. */
export function sectionsOf(reading: Reading, language: string): { rule?: string; sections: Section[] } {
  const own = divide(reading, language);
  if (!reading.bySheet || reading.bySheet.length < 2) return own;
  const sections = reading.bySheet.flatMap(({ name, reading: sheet }) => {
    const { rule, sections: inner } = sheet === reading ? own : divide(sheet, language);
    if (inner.length < 2) return sectionOf(name, sheet, sheet.language ?? language, rule);
    return inner.map(({ title, list }) => ({
      title: `${name}, ${title}`,
      list: { ...list, title: `${name}, ${title}` },
    }));
  });
  return { rule: own.rule, sections };
}

function divide(reading: Reading, language: string): { rule?: string; sections: Section[] } {
  const { found, rules } = reading;
  const headingAt = titlesByLine(reading);
  const isHeaded = new Set(found.map(({ line }) => headingAt(line))).size > 1;
  const titleOf = ({ line, section }: Pick<Found, 'line' | 'section'>): string =>
    [isHeaded && headingAt(line), section].filter(Boolean).join(', ');
  const groups = groupBy(found, titleOf);
  // A label on every word numbers the words. It does not group them.
  const titled = [...groups.keys()].filter(Boolean);
  if (titled.length < 2 || (groups.size === found.length && !isHeaded))
    return { rule: joinRules(rules, reading), sections: [] };

  // A rule above every section, or the only one and below them all, is for the whole list.
  const isLast = rules.length === 1 && found.every(({ line }) => line < (rules[0]?.line ?? 0));
  const byOwner = groupBy(rules, (rule) => (!isLast && groups.has(titleOf(rule)) ? titleOf(rule) : ''));
  const rule = joinRules(byOwner.get('') ?? [], reading);
  const sections = [...groups].flatMap(([title, words]) => {
    const ownRule = title ? joinRules(byOwner.get(title) ?? [], reading) : undefined;
    return sectionOf(
      title || (reading.title ?? 'Other words'),
      { ...reading, found: words },
      language,
      ownRule ?? rule,
    );
  });
  return { rule, sections };
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

function joinRules(rules: Reading['rules'], { warnings }: Reading): string | undefined {
  const whole = [...new Set(rules.map(({ text }) => text.replace(/\s+/g, ' ').trim()))].join(' ');
  const rule = withinLimit(whole);
  if (rule !== whole) {
    const message = `The rule was cut to the limit of ${MAX_TEXT_LENGTH} characters.`;
    warnings.push({ code: 'text-too-long', message, line: rules[0]?.line || undefined });
  }
  return rule || undefined;
}

/** The whole list has already given the warnings. A section with no words to play is left out. */
function sectionOf(
  name: string,
  { found, hasSpareClues }: Reading,
  language: string,
  rule?: string,
): Section[] {
  const title = [...name.slice(0, 400)].slice(0, 200).join('');
  try {
    const collected = collectWords({ ...newReading({}), found }).words;
    const words = hasSpareClues ? withoutSpareClues(collected, language) : collected;
    return [{ title, list: { title, language, words, ...(rule && { rule }) } }];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}
