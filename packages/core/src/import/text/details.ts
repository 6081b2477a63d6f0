import { shareOf, tokensOf } from '../clean-text';
import { roleOf } from './column-names';
import type { Item } from './items';
import { describe, isSentence, isSentenceFor, pairOf } from './pairs';
import type { Entry, Part } from './part';
import { hasGlue } from './spaces';

/** An item with the parts that it makes on its own. */
export type Shaped = { item: Item; parts: Part[] };

type Detail = Pick<Entry, 'clue' | 'sentence'>;

/** Gives each word the clue and sentence written under it, and returns the parts that are left. */
export function withDetails(shaped: readonly Shaped[]): Part[] {
  const heads = shaped.flatMap(({ parts }, index) =>
    isHead(parts) && !explains(shaped[index], shaped[index - 1]) ? [index] : [],
  );
  const explained = heads
    .filter((index) => explains(shaped[index + 1], shaped[index]))
    .map((index) => shaped[index + 1]?.item.text ?? '');
  // One sentence after the last word is more likely a note to parents, so it takes a habit to make a clue.
  const isHabit =
    explained.length >= Math.max(2, heads.length * 0.6) &&
    shareOf(explained, (text) => hasGlue(text) || isSentence(text)) >= 0.5;

  const result: Part[] = [];
  let head: Shaped | undefined;
  shaped.forEach((current, index) => {
    const owner = head?.parts[0];
    const entry = owner?.entries[0];
    const isBetween = !current.item.isAfterGap && (isHead(shaped[index + 1]?.parts) || heads.length === 1);
    const detail =
      entry &&
      (namedDetail(current.item, entry) ??
        plainDetail(current, head, isHabit, isBetween || entry.clue !== undefined));
    if (entry && detail && !(detail.clue && entry.clue) && !(detail.sentence && entry.sentence)) {
      Object.assign(entry, detail);
      (owner.below ??= []).push(current.item);
    } else if (detail) result.push({ ...current.item, kind: 'message', entries: [], isDetail: true });
    else {
      for (const part of current.parts) result.push(part);
      head =
        current.parts.length === 1 && current.parts[0]?.kind === 'entry' && !current.item.text.endsWith(',')
          ? current
          : undefined;
    }
  });
  return result;
}

function isHead(parts: readonly Part[] = []): boolean {
  const [part] = parts;
  return (
    parts.length === 1 &&
    part?.kind === 'entry' &&
    !part.pair &&
    !part.text.endsWith(',') &&
    tokensOf(part.entries[0]?.word ?? '').length <= 2
  );
}

/** Whether a line has the shape of a clue or sentence for the word above it. */
function explains(below: Shaped | undefined, head: Shaped | undefined): boolean {
  if (!below || !head || !isHead(head.parts) || isSibling(below, head)) return false;
  const { text, isCell } = below.item;
  const [{ kind, pair, entries }] = below.parts as [Part];
  const word = head.parts[0]?.entries[0]?.word ?? '';
  if (isSentenceFor(text, word) || text.startsWith(':')) return true;
  const isRow = kind === 'row' && shareOf(entries, (entry) => !entry.word.includes(' ')) >= 0.6;
  const isText = (kind === 'entry' || kind === 'message' || kind === 'row') && !isRow && !pair && !isCell;
  return (
    isText && !/[:,]$/.test(text) && tokensOf(text).length > tokensOf(word).length + Number(!hasGlue(text))
  );
}

/** Two items of one numbered or bulleted run. A bullet under a number is not, nor is one that uses the word. */
function isSibling({ item }: Shaped, { item: above }: Shaped): boolean {
  if (!item.isMarked || item.order !== undefined) return item.isMarked;
  return above.order === undefined && !isSentenceFor(item.text, above.text);
}

/** "Definition: a pet", or Markdown's ": a pet". */
function namedDetail({ text, order }: Item, entry: Entry): Detail | undefined {
  if (/^: /.test(text)) return describe(entry.word, text.slice(2).trim());
  const pair = order === undefined && /^\p{Lu}/u.test(text) ? pairOf(text) : undefined;
  const role = pair?.between === ':' && !/^(Question|Back)$/.test(pair.left) ? roleOf(pair.left) : undefined;
  return pair && (role === 'clue' || role === 'sentence') && !pair.left.endsWith('s')
    ? { [role]: pair.right }
    : undefined;
}

function plainDetail(
  below: Shaped,
  head: Shaped | undefined,
  isHabit: boolean,
  isInList: boolean,
): Detail | undefined {
  const entry = head?.parts[0]?.entries[0];
  if (!head || !entry || isSibling(below, head) || below.parts[0]?.entries[0]?.sentence) return undefined;
  const detail = describe(entry.word, below.item.text);
  if (detail.sentence && !below.parts[0]?.pair)
    return (isHabit || isInList) && !(below.item.isAfterGap && (entry.sentence || !isHabit))
      ? detail
      : undefined;
  return isHabit && !entry.clue && !(entry.sentence && below.item.isAfterGap) && explains(below, head)
    ? detail
    : undefined;
}
