import { hasLetter } from '../../letters/graphemes';
import { LEVELS } from '../../words/word-list';
import { addWord, drop, type Reading, type Row } from '../reading';
import { unmark } from '../text/markers';
import { wordRow } from '../text/word-row';
import type { Layout } from './columns';

/** Adds the words of each layout in turn. `exact` takes every cell just as it is. */
export function readColumns(
  rows: readonly Row[],
  layouts: readonly Layout[],
  reading: Reading,
  exact = false,
  sectionAt?: (layout: Layout, line: number) => string | undefined,
): void {
  for (const layout of layouts) {
    for (const { line, cells } of rows) {
      const part = (index = -1): string | undefined =>
        !exact && /^[-–—]$/.test(cells[index] ?? '') ? undefined : cells[index];
      const section = sectionAt?.(layout, line);
      const cell = part(layout.word) ?? '';
      const { text: word, order } = exact ? { text: cell, order: undefined } : unmark(cell);
      const [beside, sentence, picture] = [part(layout.clue), part(layout.sentence), part(layout.emoji)];
      // A numbered list's translations are often numbered too.
      const clue = order && beside ? unmark(beside).text : beside;
      const translated = part(layout.translation);
      const translation = order && translated ? unmark(translated).text : translated;
      const level = LEVELS.find(
        (name) =>
          name === part(layout.level)?.slice(0, 20).normalize('NFKC').toLowerCase().replace(/\.$/, ''),
      );
      const emoji = exact || !/[a-z]/i.test(picture ?? '') ? picture : undefined;
      const [focus, group] = [part(layout.focus), part(layout.group)];
      const row = exact || clue || sentence || translation || !/[,;]/.test(word) ? undefined : wordRow(word);

      if (row && !row.before && !row.after)
        for (const each of row.words) addWord(reading, { line, word: each, level, focus, group, section });
      else if (word.trim())
        addWord(reading, {
          line,
          order,
          exact,
          word,
          clue,
          sentence,
          level,
          emoji,
          focus,
          group,
          translation,
          section,
        });
      else if (layouts.length === 1 ? cells.some(hasLetter) : clue)
        drop(reading, 'no-word', line, cells.join(' '));
    }
  }
}
