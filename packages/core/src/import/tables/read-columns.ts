import { hasLetter } from '../../letters/graphemes';
import { LEVELS } from '../../words/word-list';
import { addWord, drop, type Reading, type Row } from '../reading';
import { unmark } from '../text/markers';
import { wordRun } from '../text/word-run';
import type { Layout } from './columns';

/** Adds the words of each layout in turn. `exact` takes every cell just as it is. */
export function readColumns(
  rows: readonly Row[],
  layouts: readonly Layout[],
  reading: Reading,
  exact = false,
): void {
  for (const layout of layouts) {
    for (const { line, cells } of rows) {
      const part = (index = -1): string | undefined =>
        !exact && /^[-–—]$/.test(cells[index] ?? '') ? undefined : cells[index];
      const cell = part(layout.word) ?? '';
      const { text: word, order } = exact ? { text: cell, order: undefined } : unmark(cell);
      const [beside, sentence, picture] = [part(layout.clue), part(layout.sentence), part(layout.emoji)];
      // A numbered list's translations are often numbered too.
      const clue = order && beside ? unmark(beside).text : beside;
      const level = LEVELS.find(
        (name) => name === part(layout.level)?.normalize('NFKC').toLowerCase().replace(/\.$/, ''),
      );
      const emoji = exact || !/[a-z]/i.test(picture ?? '') ? picture : undefined;
      const run = exact || clue || sentence || !/[,;]/.test(word) ? undefined : wordRun(word);

      if (run && !run.before && !run.after)
        for (const each of run.words) addWord(reading, { line, word: each, level });
      else if (word.trim()) addWord(reading, { line, order, exact, word, clue, sentence, level, emoji });
      else if (layouts.length === 1 ? cells.some(hasLetter) : clue)
        drop(reading, 'no-word', line, cells.join(' '));
    }
  }
}
