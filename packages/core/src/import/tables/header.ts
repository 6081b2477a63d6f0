import { hasLetter } from '../../letters/graphemes';
import { isEnglish } from '../english';
import type { Row } from '../reading';
import { isLabel } from '../text/labels';
import { shareOf, tokensOf } from '../clean-text';
import { isLanguageCode, languageNamed, roleOf } from '../text/column-names';

export type Header = { index: number; isSure: boolean };

/** How well some cells read as the names of columns, with no look at the rows below. */
export function headingStrength(cells: readonly string[]): 'sure' | 'likely' | undefined {
  const names = cells.slice(0, 100).filter(Boolean);
  if (names.length < 2 || names.some((name) => tokensOf(name).length > 6)) return undefined;
  const roles = names.map(roleOf);
  const languages = names.filter((name) => languageNamed(name) && !isLanguageCode(name)).length;
  const known = roles.filter(Boolean).length + languages;
  const hasWord = roles.includes('word') || names.some((name) => / words?$/i.test(name) && name.length < 25);
  const hasText = roles.includes('clue') || roles.includes('sentence');
  // "look, say, write" and "word, work, world" are rows of words, so most names must be known.
  if ((hasWord || languages > 0) && known >= 2 && (hasText || known >= names.length * 0.6)) return 'sure';
  if (/^look.*cover.*check$/i.test(names.join())) return 'sure';
  if (names.filter((name) => isLabel(name) && /[\s\d]/.test(name)).length >= Math.max(2, names.length * 0.6))
    return 'sure';
  const isCapitalised = names.every((name) => !/^\p{Ll}/u.test(name));
  const isRhyme = names.filter((name) => /^wor/i.test(name)).length > 1;
  if (isRhyme || names.some((name) => !roleOf(name) && tokensOf(name).length > 2 && !isCapitalised))
    return undefined;
  return (hasWord || (hasText && roles[0] !== 'clue')) && (isCapitalised || names.length <= 3)
    ? 'likely'
    : undefined;
}

/** The row that names the columns, which may come after a title and a Name and Date line. */
export function findHeader(rows: readonly Row[]): Header | undefined {
  // The names of languages may themselves be the words.
  if (rows.length > 1 && rows.slice(0, 3).every(({ cells }) => cells.every(languageNamed))) return undefined;
  const wide = rows
    .slice(0, 30)
    .flatMap((row, index) => (row.cells.filter(Boolean).length > 1 ? [{ row, index }] : []));
  const named = wide.slice(0, 4).filter(({ row }) => headingStrength(row.cells) === 'sure');
  const sure =
    named.find(({ row }) => row.cells.some((cell) => roleOf(cell) === 'word')) ??
    named.find((each) => each === wide[0]);
  if (sure) return { index: sure.index, isSure: true };

  // A sheet with one named column, and numbers or nothing beside it.
  const lone = rows
    .slice(0, 5)
    .findIndex(
      ({ cells }) =>
        cells.length > 1 &&
        cells.filter(Boolean).length === 1 &&
        roleOf(cells.join('')) === 'word' &&
        !cells[0],
    );
  const [first] = wide;
  if (lone >= 0 && lone < (first?.index ?? Infinity)) return { index: lone, isSure: true };
  if (!first) return undefined;
  const below = rows.slice(first.index + 1, first.index + 200);
  const isHeader =
    headingStrength(first.row.cells) === 'likely' ||
    namesLanguages(first.row.cells, below) ||
    standsOut(first.row.cells, below);
  return isHeader && below.length > 0 ? { index: first.index, isSure: false } : undefined;
}

/** Codes such as "en" and "de" are also short words, so they name columns only over longer words. */
function namesLanguages(cells: readonly string[], below: readonly Row[]): boolean {
  const names = cells.filter(Boolean);
  const isKnown = shareOf(names, (name) => languageNamed(name) ?? roleOf(name)) >= 0.75;
  const lengths = below.flatMap((row) => row.cells.filter(hasLetter).map(({ length }) => length));
  return (
    isKnown &&
    names.some((name) => isLanguageCode(name) && !isEnglish(name)) &&
    shareOf(lengths, (length) => length > 3) >= 0.3
  );
}

/** Names that we do not know still differ from what is below them: in case, or as text over numbers or blanks. */
function standsOut(names: readonly string[], below: readonly Row[]): boolean {
  if (
    below.length < 2 ||
    names.some((name) => tokensOf(name).length > 4 || (name && !hasLetter(name) && name !== '#'))
  )
    return false;
  const signs = names.slice(0, 100).flatMap((name, column) => {
    const cells = below.map((row) => row.cells[column] ?? '').filter(Boolean);
    if (!name) return [];
    if (cells.length === 0) return ['blank'];
    if (cells.length > 1 && cells.every((cell) => /^[\d\s./:-]+$/.test(cell))) return ['numbers'];
    return [/^\p{Lu}/u.test(name) && shareOf(cells, (cell) => /^\p{Ll}/u.test(cell)) > 0.8 ? 'case' : 'same'];
  });
  const count = (sign: string): number => signs.filter((other) => other === sign).length;
  const isCapitalised = names.every((name) => !/^\p{Ll}/u.test(name));
  return (
    count('numbers') > 0 ||
    (isCapitalised && count('same') === 0) ||
    (isCapitalised && signs[0] === 'case' && count('case') + count('blank') > 1)
  );
}
