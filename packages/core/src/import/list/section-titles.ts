import { lastOf } from '../clean-text';
import type { Line, Reading } from '../reading';
import { sectionKind } from '../text/labels';

/**
 * Gives the title of the section that a line is in, going by the headings above it.
 * Headings that repeat one kind ("Week 1", "Week 2") make the sections, and a second kind ("Red group") divides them.
 * Where none repeats, any heading over words starts a section.
 */
export function titlesByLine({ headings, found }: Reading): (line: number) => string {
  const sorted = [...headings].sort((a, b) => a.line - b.line);
  const kinds = repeatedKinds(sorted);
  const wordLines = found.map(({ line }) => ({ line })).sort((a, b) => a.line - b.line);
  const hasWeeks = kinds.some((kind) => kind !== 'group');
  const starts: Line[] = [];
  let path: string[] = [];
  for (const { line, text } of sorted) {
    const level = kinds.indexOf(sectionKind(text) ?? '');
    const start = lastOf(starts);
    const hasWordsYet = !!start && (wordLines[countUpTo(wordLines, line - 1) - 1]?.line ?? 0) >= start.line;
    if (level >= 0) path = [...Array.from({ length: level }, (_, outer) => path[outer] ?? ''), text];
    else if (kinds.length === 0 || (!hasWeeks && hasWordsYet)) path = [text];
    else continue;
    starts.push({ line, text: path.filter(Boolean).join(', ') });
  }
  return (line) => starts[countUpTo(starts, line) - 1]?.text ?? '';
}

/** The kinds of heading that come with two or more titles, outermost first. */
function repeatedKinds(headings: readonly Line[]): string[] {
  const titles = new Map<string, Set<string>>();
  for (const { text } of headings) {
    const kind = sectionKind(text);
    if (kind) titles.set(kind, (titles.get(kind) ?? new Set<string>()).add(text));
  }
  return [...titles].filter(([, texts]) => texts.size > 1).map(([kind]) => kind);
}

/** How many of some items, which are in order, are on or above a line. */
function countUpTo(items: readonly { line: number }[], line: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((items[middle]?.line ?? 0) <= line) low = middle + 1;
    else high = middle;
  }
  return low;
}
