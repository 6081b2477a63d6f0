import { alphabetOfScript } from '../../letters/alphabets';
import { isEnglish } from '../english';
import { isSection } from '../text/labels';
import { shareOf } from '../clean-text';
import { unmark } from '../text/markers';
import { languageNamed } from '../text/column-names';
import type { Column } from './columns';
import { GAP } from './delimiter';
import type { Table } from './table';

/** Whether every column is a column of words, as on a printed list, and none explains another. */
export function gridVerdict(table: Table): 'sure' | 'likely' | 'no' {
  const { columns, lettered, isCards, isExact } = table;
  if (isCards || isExact || lettered.length < 2) return 'no';
  if (numbersRunOn(table)) return 'sure';
  const isExplained = ({ role, name }: Column): boolean =>
    role === 'word' || role === 'clue' || role === 'sentence' || !!languageNamed(name);
  const texts = columns.filter(({ isText, role }) => isText && !role);
  if (texts.length < 2 || columns.some(isExplained)) return 'no';
  if (texts.every(({ name }) => isSection(name) || / (words|group|list)/i.test(name))) return 'sure';
  if (texts.some(({ meanWords, cells }) => meanWords > (cells.length < 4 ? 2 : 1.5))) return 'no';
  // Even in a very short table, a column of nothing but phrases is a column of clues.
  const isPhrases = ({ cells }: Column): boolean =>
    cells.length > 1 && cells.every((cell) => cell.includes(' '));
  if (!isTyped(table) && texts.some(isPhrases)) return 'no';
  if (new Set(texts.map(({ cells }) => alphabetOfScript(cells.join(''))?.letters[0])).size > 1) return 'no';

  // A column that is plainly English beside one that is plainly not is a translation.
  const english = texts
    .map(({ cells }) => cells.filter((cell) => !cell.includes(' ')))
    .filter((words) => words.length > 1)
    .map((words) => shareOf(words, isEnglish));
  const foreign = Math.max(...english) >= 0.6 ? english.filter((share) => share <= 0.1).length : 0;
  if (foreign > (texts.length > 3 ? 1 : 0)) return 'no';
  if (texts.length > 2) return isTyped(table) ? 'sure' : 'likely';
  return isTyped(table) || (english.length > 0 && Math.min(...english) >= 0.3) ? 'likely' : 'no';
}

/** The columns of a grid. In an even one from a spreadsheet, a column of labels or codes is left out. */
export function gridColumns(table: Table): Column[] {
  const { lettered, rows } = table;
  const texts = lettered.filter(({ isText }) => isText);
  const isRagged = new Set(rows.map(({ cells }) => cells.length)).size > 1;
  return texts.length === 0 || isRagged || isTyped(table) ? lettered : texts;
}

function isTyped({ delimiter, isSheet, lines = [] }: Table): boolean {
  const withCommas = lines.slice(0, 300).filter(({ text }) => text.includes(','));
  return (
    delimiter === GAP ||
    (delimiter === ',' && !isSheet && shareOf(withCommas, ({ text }) => text.includes(', ')) > 0.5)
  );
}

/** "1. cat | 6. dog" is one list in two columns, where "1. cat | 1. gato" is a list and its translation. */
function numbersRunOn({ rows, lettered }: Table): boolean {
  const cells = rows[0]?.cells ?? [];
  const numbers = lettered.map(
    ({ index }) =>
      unmark(cells[index] ?? '').order ?? Number(/^\d+(?=[.)]?$)/.exec(cells[index - 1] ?? '')?.[0]),
  );
  return numbers.every(Number.isInteger) && new Set(numbers).size === numbers.length;
}
