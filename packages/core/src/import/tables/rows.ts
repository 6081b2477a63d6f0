import { quote, type Cause, type Reading, type Row } from '../reading';
import { asideOf, isLabel, isSection, isSignOff } from '../text/asides';
import { shareOf, tokensOf } from '../text/clean-text';

export type Aside = { cause: Cause; line: number; text: string };

/** Parts a table's own rows from the titles, section headings, totals and repeated headers among them. */
export function setAsideRows(
  all: readonly Row[],
  names: readonly string[],
): { rows: Row[]; asides: Aside[] } {
  const filledOf = ({ cells }: Row): string[] => cells.filter(Boolean);
  const sample = all.slice(0, 300);
  const wide = sample.filter((row) => filledOf(row).length > 1);
  const isWide = wide.length >= sample.length * 0.5;
  const isLower =
    shareOf(isWide ? wide : sample, (row) => filledOf(row).some((cell) => /^\p{Ll}\S*$/u.test(cell))) > 0.7;
  const heading = names.join().toLowerCase();
  const rows: Row[] = [];
  const asides: Aside[] = [];
  let isSigned = false;

  all.forEach((row, index) => {
    const filled = filledOf(row);
    const text = filled.join(' ');
    const [first = ''] = filled;
    const opens =
      (rows.length === 0 && names.length === 0) || row.line > (all[index - 1]?.line ?? row.line) + 1;
    let cause: Cause | undefined;
    if (heading && row.cells.join().toLowerCase() === heading) cause = 'column-headings';
    else if (/^(name|date|class|teacher|score)\s*[:_]/i.test(first) && asideOf(first)) cause = 'form-field';
    else if (/^(Name|Date) (Date|Class)\b|^(Total|TOTAL)\W*[\d ]+$/.test(text)) cause = 'form-field';
    else if (filled.length > 1)
      cause =
        rows.length === 0 && isSection(first) && filled.length < filledOf(all[index + 1] ?? row).length
          ? 'heading'
          : undefined;
    else if (isSignOff(text, isLower || asides.length > 0) || (isSigned && /^\p{Lu}/u.test(text))) {
      isSigned = true;
      cause = 'message';
    } else {
      const size = tokensOf(text).length;
      const standsOut =
        isWide &&
        /^\p{Lu}/u.test(text) &&
        opens &&
        (isLower || (rows.length === 0 && wide.length >= sample.length - 2));
      const isNote =
        row.cells[0] === text && (size > 5 || (size > 2 && /^\p{Lu}.*[.!]$/u.test(text))) && isLower;
      cause =
        asideOf(text) ??
        (isNote
          ? 'message'
          : (/[\s\d]/.test(text) && isLabel(text) && row.cells[0] === text) ||
              isSection(text) ||
              text.endsWith(':') ||
              standsOut
            ? 'heading'
            : undefined);
    }
    if (cause) asides.push({ cause, line: row.line, text: text.replace(/^#+ /, '') });
    else rows.push(row);
  });
  return { rows, asides };
}

/** Quizlet, and people, leave the commas in a definition unquoted, which cuts it into extra cells. */
export function rejoinCommas(rows: Row[], names: readonly string[], reading: Reading): Row[] {
  const widthOf = (cells: readonly string[]): number => cells.map(Boolean).lastIndexOf(true) + 1;
  const sample = rows.slice(0, 300);
  const isRagged = new Set(sample.map(({ cells }) => cells.length)).size > 1;
  const isPhrases = shareOf(sample, ({ cells }) => cells.slice(1).some((cell) => cell.includes(' '))) > 0.6;
  const hasSentences = sample.some(({ cells }) => /^\p{Lu}.*[.!?]$/u.test(cells[2] ?? ''));
  const isCards =
    isRagged && isPhrases && !hasSentences && shareOf(sample, ({ cells }) => cells.length === 2) >= 0.3;
  const width = names.length > 1 ? names.length : isCards ? 2 : Infinity;
  return rows.map((row) => {
    if (widthOf(row.cells) <= width) return row;
    const joined = row.cells
      .slice(width - 1)
      .filter(Boolean)
      .join(', ');
    if (names.length > 2) {
      const message = `This row has more cells than there are headings, so ${quote(joined)} was read as one.`;
      reading.warnings.push({ code: 'extra-cells', message, line: row.line });
    }
    return { line: row.line, cells: [...row.cells.slice(0, width - 1), joined] };
  });
}
