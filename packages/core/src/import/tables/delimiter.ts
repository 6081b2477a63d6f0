import type { Line } from '../reading';
import { asideOf } from '../text/asides';
import { roleOf } from '../text/column-names';
import { isLabel } from '../text/labels';
import { shareOf, tokensOf } from '../clean-text';
import { unmark } from '../text/markers';
import { isSentence, pairOf } from '../text/pairs';
import { headingStrength } from './header';

/** Stands for two or more spaces, as between columns copied from a PDF. */
export const GAP = '  ';

/** The first symbols on a line. Quizlet lets its users choose any. */
const SYMBOLS = /[,;]|[|~#*@$%^+<>\\/_]+/;

/** What parts the cells of a table, or nothing if these lines are not one. */
export function findDelimiter(lines: readonly Line[], isSheet: boolean): string | undefined {
  const sample = lines.slice(0, 300).map(({ text }) => text.slice(0, 1000));
  const texts = sample.filter((text) => !asideOf(text.trim()));
  for (const text of texts.slice(0, 20)) {
    for (const delimiter of ['\t', ';', ',', '|', GAP]) {
      const cells = text.split(delimiter).map((cell) => cell.replace(/"/g, '').trim());
      const isUsed =
        (text === texts[0] && (delimiter !== ',' || (cells.some(roleOf) && !isTypedRow(text)))) ||
        (delimiter === '\t' && texts[texts.indexOf(text) + 1]?.includes(delimiter)) ||
        isSheet ||
        texts.filter((other) => other.includes(delimiter)).length > texts.length / 2;
      if (
        isUsed &&
        (texts.length > 1 || isSheet) &&
        headingStrength(cells) === 'sure' &&
        !(delimiter === ',' && cells.some((cell) => /[;\t]/.test(cell)))
      )
        return delimiter;
    }
  }

  const votes = new Map<string, number>();

  let voters = 0;
  for (const text of texts) {
    const vote = !isSheet && isTypedRow(text) ? undefined : voteOf(text);
    const isTitle = !vote && (isLabel(text) || /^\p{Lu}.* /u.test(text)) && !pairOf(text);
    if (!isTitle) voters++;
    if (vote) votes.set(vote, (votes.get(vote) ?? 0) + 1);
  }
  const [delimiter, count = 0] = [...votes].sort((a, b) => b[1] - a[1])[0] ?? [];
  if (!delimiter) return isSheet && shareOf(texts, (text) => /^".*"$/.test(text)) > 0 ? ',' : undefined;
  const isUsual = /^[\t,;]$/.test(delimiter);
  // Prose has commas here and there. A table has them on one line after another.
  const hasCells = sample.map((text) => !asideOf(text.trim()) && voteOf(text) === ',');
  if (delimiter === ',' && !isSheet && !hasCells.some((has, index) => has && hasCells[index + 1]))
    return undefined;
  // A numbered or bulleted run that the delimiter does not cut is the list, whatever is round it.
  const uncut = texts.filter((text) => unmark(text).isMarked && voteOf(text) !== delimiter);
  if (uncut.length >= Math.max(2, count * 0.7) && !isSheet) return undefined;
  // Long rows of words and phrases are typed with a space after each comma.
  const lengths = texts.map((text) => text.split(`${delimiter} `).length).filter((length) => length > 1);
  if (/[,;]/.test(delimiter) && shareOf(lengths, (length) => length >= 6) >= 0.5 && !isSheet)
    return undefined;
  if (isSheet && isUsual && texts.length > 1) return delimiter;
  return count >= 2 && count >= voters * (isUsual ? 0.5 : 0.7) ? delimiter : undefined;
}

/** Four or more words with a comma and a space between each are a list in themselves. */
function isTypedRow(text: string): boolean {
  return /^([^\s,;]+, ){3}[^\t;]*$/.test(text);
}

function voteOf(line: string): string | undefined {
  // A tab after a bullet or a number is Word's indent.
  const { text, isMarked } = unmark(line);
  const bare = (isMarked ? text : line).replace(/"[^"]*"/g, 'x').replace(/\([^()]*\)| \/[^/\s]+\/(?= )/g, '');
  if (isMarked ? /\S\t/.test(bare) : /\S *\t|^\t+\S.*\t/.test(bare))
    return isMarked && /\t\s*\d+[.)]/.test(bare) ? undefined : '\t';
  const symbol = SYMBOLS.exec(bare);
  const gap = /\S {2,}\S/.exec(bare);
  const pairAt = pairOf(bare.trim())?.left.length ?? Infinity;
  const before = bare.slice(0, symbol?.index).trim();
  if (
    gap &&
    gap.index < (symbol?.index ?? Infinity) &&
    gap.index + 1 < pairAt &&
    !pairOf(bare.slice(gap.index, gap.index + gap[0].length + 3))
  ) {
    return /\s\d+[.)]/.test(bare) ? undefined : GAP;
  }
  if (!symbol || before.length >= pairAt + 1) return undefined;
  const after = bare.slice(symbol.index + symbol[0].length);
  if (!/^[,;|]$/.test(symbol[0]))
    return before && /\p{L}/u.test(after) && !/^_+$/.test(symbol[0]) && !/^\+.*[=→>]/.test(symbol[0] + after)
      ? symbol[0]
      : undefined;
  if (isSentence(bare) && /^ \P{Lu}/u.test(after)) return undefined;
  // In prose a space follows the comma, and more than a word or two comes before it.
  if (
    after.startsWith(' ') ? tokensOf(before).length > 3 : !after && before.includes(' ') && !isLabel(before)
  )
    return undefined;
  // A spreadsheet that parts cells with semicolons leaves commas in them unquoted.
  return symbol[0] === ',' && /;\S/.test(after) && after.startsWith(' ') ? ';' : symbol[0];
}
