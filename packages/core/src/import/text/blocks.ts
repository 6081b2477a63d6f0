import { isSignOff } from './asides';
import { hasWords, isBare, type Entry, type Part } from './part';
import { isDayWithText } from './timetable';

/** Parts that stand together: a numbered or bulleted run, a column of lines, or one row of words. */
export type Block = {
  form: 'marked' | 'column' | 'row';
  parts: Part[];
  entries: Entry[];
  /** The part just above, which may be its heading. */
  above?: Part;
  /** It comes straight after a message's closing line. */
  isSigned: boolean;
};

/** The places in a document where words might be. Headings and prose lie between them. */
export function blocksOf(parts: readonly Part[], gapsEndBlocks: boolean): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let isSigned = false;
  parts.forEach((part, index) => {
    if (part.isDetail) return;
    if (!hasWords(part) && !(part.isMarked && part.kind === 'message')) {
      open = undefined;
      isSigned =
        isSignOff(part.text.replace(/^./, (first) => first.toUpperCase())) ||
        (isSigned && part.kind === 'message' && !part.text.endsWith(':'));
      return;
    }
    const form = part.isMarked ? 'marked' : part.kind === 'row' && !part.pair ? 'row' : 'column';
    if (!open || open.form !== form || startsAgain(part, open, gapsEndBlocks)) {
      blocks.push((open = { form, parts: [], entries: [], above: parts[index - 1], isSigned }));
    }
    open.parts.push(part);
    for (const entry of part.entries) open.entries.push(entry);
  });
  return blocks;
}

function isLowerAndBare(part: Part): boolean {
  return isBare(part) && /^\p{Ll}/u.test(part.text);
}

function startsAgain(part: Part, { form, parts }: Block, gapsEndBlocks: boolean): boolean {
  const last = parts[parts.length - 1] as Part;
  if (form === 'row') return true;
  if (form === 'marked') {
    if (part.order !== undefined && last.order !== undefined) return part.order === 1;
    return part.isAfterGap && (gapsEndBlocks || part.order !== last.order);
  }
  // A timetable may follow a column of bare words with no gap.
  if (part.entries.some(isDayWithText) && parts.length > 1 && parts.slice(-2).every(isLowerAndBare))
    return true;
  const isExplained =
    last.entries.some(({ clue, sentence }) => clue ?? sentence) &&
    part.entries.some(({ clue, sentence }) => clue ?? sentence);
  return part.isAfterGap && gapsEndBlocks && !isExplained;
}
