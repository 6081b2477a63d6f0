import { hasLetter } from '../../letters/graphemes';

import { quote, Refusal, type Row } from '../reading';
import { isSection } from '../text/labels';
import { shareOf, tokensOf } from '../clean-text';
import { unmark } from '../text/markers';
import { isSentenceFor } from '../text/pairs';
import { languageNamed, roleOf, type Role } from '../text/column-names';

/** What a column's heading and first cells say about it. */
export type Column = {
  index: number;
  name: string;
  role?: Role;
  cells: string[];
  /** Holds varied text: not numbers, codes, or a few labels over and over. */
  isText: boolean;
  meanWords: number;
};

/** Which column gives each part of an entry. */
export type Layout = {
  word: number;
  clue?: number;
  sentence?: number;
  level?: number;
  emoji?: number;
  focus?: number;
  group?: number;
  translation?: number;
};

const LEVEL = /^(easy|medium|hard)$/i;
const LABEL = /^(n|v|adj|adv|noun|verb|adjective|adverb|yes|no|true|false|x|o|\p{Ll}\.)\.?$/iu;

export function describeColumns(rows: readonly Row[], names: readonly string[]): Column[] {
  const sample = rows.slice(0, 300);
  const width = sample.reduce((most, { cells }) => Math.max(most, cells.length), names.length);
  return Array.from({ length: Math.min(width, 200) }, (_, index) => {
    const name = names[index] ?? '';
    const cells = sample.map((row) => unmark(row.cells[index]?.slice(0, 400) ?? '').text).filter(Boolean);
    const isRepeated =
      cells.length >= 3 && new Set(cells).size <= cells.length * (cells.length > 5 ? 0.5 : 0.34);
    const isCode = (cell: string): boolean =>
      !hasLetter(cell) ||
      isSection(cell) ||
      LEVEL.test(cell) ||
      LABEL.test(cell) ||
      /^\S*(\d\S*\p{L}|\p{L}\S*\d)\S*$|^https?:|^\/.*\/$|\.(png|jpe?g|mp3)$/u.test(cell.slice(0, 60));
    const guessed =
      cells.length > 0 && cells.every((cell) => LEVEL.test(cell))
        ? 'level'
        : shareOf(cells, (cell) => /^\p{ExtPict}\P{L}*$/u.test(cell)) > 0.8
          ? 'emoji'
          : undefined;
    return {
      index,
      name,
      role: roleOf(name) ?? guessed,
      cells,
      isText:
        cells.length > 0 &&
        shareOf(cells, isCode) <= (cells.some((cell) => !isCode(cell) && !/\d/.test(cell)) ? 0.7 : 0) &&
        !isRepeated,
      meanWords: cells.reduce((sum, cell) => sum + tokensOf(cell).length, 0) / (cells.length || 1),
    };
  });
}

/** The column that the caller asked for. */
export function columnAskedFor(columns: readonly Column[], wanted: number | string): Column {
  const column = columns.find(
    ({ index, name }) => index === wanted || name.toLowerCase() === String(wanted).trim().toLowerCase(),
  );
  if (column) return column;
  const choices = columns.slice(0, 20).map(({ index, name }) => (name ? `${index} (${name})` : index));
  throw new Refusal(
    'no-such-column',
    `There is no column ${quote(String(wanted))}. Choose from: ${choices.join(', ')}.`,
  );
}

/** The columns that hold words: those that say so, or else the first that is not much longer than the rest. */
export function wordColumns(columns: readonly Column[], language = ''): Column[] {
  const filled = columns.filter(({ cells }) => cells.some(hasLetter));
  // A school's "Term" is Autumn or Spring, and its "Answer" comes second to a "Word".
  const said = filled.filter(({ role, name, isText }) => role === 'word' && (isText || !/term/i.test(name)));
  const plainest = said.filter(({ name }) => !/^(term|answer)s?$/i.test(name));
  if (said.length > 0) return plainest.length > 0 ? plainest : said;
  const inLanguage = filled.find(({ name }) => language && languageNamed(name) === language.split('-')[0]);
  if (inLanguage) return [inLanguage];

  const unnamed = filled.filter(({ role, isText }) => isText && (!role || role === 'other'));
  const free = unnamed.some(({ role }) => !role) ? unnamed.filter(({ role }) => !role) : unnamed;
  const most = Math.max(...free.map(({ cells }) => cells.length));
  const candidates = free.filter(({ cells }) => cells.length >= most * 0.4);
  const shortest = Math.min(...candidates.map(({ meanWords }) => meanWords));
  const first = candidates.find(({ meanWords }) => meanWords <= Math.max(2, shortest * 1.9)) ?? filled[0];
  return first ? [first] : [];
}

/** Gives each column of words the clue and sentence that stand beside it. */
export function layoutsFor(
  words: readonly Column[],
  columns: readonly Column[],
  rows: readonly Row[],
): Layout[] {
  return words.map((word, rank) => {
    const from = rank === 0 ? 0 : word.index;
    const beside = columns
      .slice(from, words[rank + 1]?.index)
      .filter((column) => column !== word && column.cells.length > 0);
    const named = (role: Role): Column | undefined => beside.find((column) => column.role === role);
    const free = beside.filter(({ role, isText }) => isText && (!role || role === 'word'));
    const holdsSentences = ({ index }: Column): boolean => {
      const filled = rows.slice(0, 100).filter(({ cells }) => cells[index] && cells[word.index]);
      return (
        shareOf(filled, ({ cells }) =>
          isSentenceFor(cells[index] ?? '', unmark(cells[word.index] ?? '').text),
        ) > 0.6
      );
    };
    const sentence = named('sentence') ?? free.find(holdsSentences);
    // Beside a column called Word, a short column with a name of its own is something else, such as a synonym.
    const clues = free.filter(
      (column) =>
        column !== sentence &&
        !(word.role === 'word' && column.name && column.meanWords < 2 && !languageNamed(column.name)),
    );
    const clue = named('clue') ?? clues.find(({ index }) => index > word.index) ?? clues[0];
    return {
      word: word.index,
      clue: clue?.index,
      sentence: sentence?.index,
      level: named('level')?.index,
      emoji: named('emoji')?.index,
    };
  });
}
