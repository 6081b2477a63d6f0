import { languageTag } from '../list/language';
import { addWord, checkCount, drop, Refusal, type Reading, type Row } from '../reading';
import { roleOf } from '../text/column-names';
import { readTable } from '../tables/read-table';
import { cleanText } from '../clean-text';

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function textOf(value: unknown): string {
  const first = Array.isArray(value) ? value[0] : value;
  return ['string', 'number', 'boolean'].includes(typeof first) ? cleanText(String(first)) : '';
}

function withoutComments(text: string): string {
  return text.replace(/^[ \t]*(\/\/|#).*/gm, '');
}

/** Tells `["cat"]` from `[ ] cat` and `[Week 1]`. */
export function looksLikeJson(text: string): boolean {
  return /^\s*(\[\s*([[{"]|\]\s*$)|\{\s*["}])/.test(withoutComments(text.slice(0, 2000)));
}

/** Reads a word list, an array of words, entries or rows, an object of clues, or any of those inside others. */
export function readJson(text: string, reading: Reading): void {
  const value = parse(withoutComments(text));
  if (isFields(value) && Object.values(value).some(Array.isArray)) {
    reading.title =
      textOf(value.title ?? ((typeof value.name === 'string' && value.name) || undefined))
        .trim()
        .slice(0, 80) || undefined;
    if (typeof value.rule === 'string') reading.rules.push({ line: 0, text: textOf(value.rule) });
    reading.language = languageTag(textOf(value.language ?? value.lang));
  }
  const items: unknown[] = [];
  gather(value, items, 0);

  const keys = new Set<string>();
  for (const item of items) if (isFields(item)) for (const key in item) if (keys.size < 50) keys.add(key);
  const names = [...keys];
  if (names.length === 0 && !items.some(Array.isArray)) {
    return items.forEach((item, index) => {
      if (textOf(item).trim()) addWord(reading, { line: index + 1, word: textOf(item), exact: true });
      else if (typeof item !== 'string') drop(reading, 'no-word', index + 1, JSON.stringify(item));
    });
  }
  const wordName = names.find((name) => roleOf(name) === 'word') ?? names[0];
  const rows = items.map((item, index): Row => {
    const fields = isFields(item) ? item : { [wordName ?? '']: item };
    const cells = Array.isArray(item) ? item : names.length > 0 ? names.map((name) => fields[name]) : [item];
    return { line: index + 1, cells: cells.map(textOf) };
  });
  readTable(rows, reading, names.length > 0 ? { names, isExact: true } : {});
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    try {
      return JSON.parse(`[${text.trim().replace(/\n+/g, ',')}]`);
    } catch {
      const cause = (error as Error).message.slice(0, 120);
      throw new Refusal(
        'invalid-json',
        `This JSON has a mistake (${cause}). Mend it, or paste just the words.`,
      );
    }
  }
}

function gather(value: unknown, items: unknown[], depth: number): void {
  const add = (item: unknown): void => checkCount(items.push(item));
  const holdsList = (inner: unknown): boolean => Array.isArray(inner) || isFields(inner);
  if (depth > 8) return;
  if (Array.isArray(value)) {
    for (const item of value) {
      if (isFields(item) && !hasWord(item) && Object.values(item).some(isWordArray))
        gather(item, items, depth + 1);
      else add(item);
    }
  } else if (isFields(value)) {
    const entries = Object.entries(value);
    const named = entries.filter(([key, inner]) => roleOf(key) === 'word' && holdsList(inner));
    const describes = (inner: unknown): boolean =>
      isFields(inner) && Object.entries(inner).some(([key, text]) => roleOf(key) && typeof text === 'string');
    if (named.length > 0) for (const [, inner] of named) gather(inner, items, depth + 1);
    else if (hasWord(value)) add(value);
    else if (entries.every(([, inner]) => !holdsList(inner)))
      for (const [word, clue] of entries) add({ word, clue: typeof clue === 'string' ? clue : '' });
    else if (
      entries.every(([, inner]) => describes(inner) && !Object.values(inner as Fields).some(isWordArray))
    ) {
      for (const [word, inner] of entries)
        add(hasWord(inner as Fields) ? inner : { word, ...(inner as Fields) });
    } else {
      const hasArray = entries.some(([, inner]) => Array.isArray(inner));
      for (const [key, inner] of entries) {
        if (hasArray ? Array.isArray(inner) && roleOf(key) !== 'other' : isFields(inner))
          gather(inner, items, depth + 1);
      }
    }
  }
}

function isWordArray(value: unknown): boolean {
  return Array.isArray(value) && value.length > 0;
}

function hasWord(fields: Fields): boolean {
  return Object.entries(fields).some(([key, value]) => typeof value === 'string' && roleOf(key) === 'word');
}
