import { hasLetter } from '../../letters/graphemes';
import type { Row } from '../reading';

/** A row in which some cells cover several columns. Such a cell's text is in the first of them. */
export type MergedRow = Row & { spans: { column: number; width: number }[] };

/** Moves each merged cell's text to the column that it is about: "Word" over a number and a word names the word. */
export function alignMerged(rows: readonly MergedRow[]): Row[] {
  const lettered = new Set<number>();
  for (const { cells, spans } of rows.slice(0, 300)) {
    const merged = new Set(spans.filter(({ width }) => width > 1).map(({ column }) => column));
    cells.forEach((cell, column) => hasLetter(cell) && !merged.has(column) && lettered.add(column));
  }
  return rows.map(({ line, cells, spans }) => {
    if (spans.length === 0 || cells.filter(Boolean).length < 2) return { line, cells };
    const moved = [...cells];
    for (const { column, width } of spans) {
      const covered = Array.from({ length: Math.min(width, 20) }, (_, step) => column + step);
      const to = covered.find((index) => lettered.has(index)) ?? column;
      if (!moved[to]) [moved[column], moved[to]] = ['', moved[column] ?? ''];
    }
    return { line, cells: Array.from(moved, (cell) => cell ?? '') };
  });
}
