import { shareOf, tokensOf } from '../clean-text';
import { roleOf } from './column-names';
import { describe, isSentence, isSentenceFor, pairOf } from './pairs';
import { textPart, type Entry, type Part } from './part';
import { hasGlue } from './spaces';

type Detail = Pick<Entry, 'clue' | 'sentence'>;

/** Gives each word the clue and sentence written under it, and returns the parts that are left. */
export function withDetails(parts: readonly Part[]): Part[] {
  const isHabit = explainsMostWords(parts.slice(0, 500));
  const result: Part[] = [];
  let owner: Part | undefined;
  parts.forEach((part, index) => {
    const entry = owner?.entries[0];
    // Without the habit, a sentence after the last word is more likely a note to parents.
    const isInList = !!entry?.clue || isLoneWord(parts[index + 1]) || parts.length === 2;
    const detail = owner && (namedDetail(part, owner) ?? plainDetail(part, owner, isHabit, isInList));
    if (!owner || !entry || !detail) {
      result.push(part);
      owner = part.kind === 'entry' && !part.text.endsWith(',') ? part : undefined;
    } else if ((detail.clue && entry.clue) || (detail.sentence && entry.sentence)) {
      result.push({ ...textPart(part, 'message'), isDetail: true });
    } else {
      Object.assign(entry, detail);
      (owner.below ??= []).push(part);
    }
  });
  return result;
}

/** Whether the document goes word, explanation, word, explanation. */
function explainsMostWords(parts: readonly Part[]): boolean {
  const words = parts.flatMap((part, index) =>
    isLoneWord(part) && !explains(part, parts[index - 1]) ? [index] : [],
  );
  const explanations = words
    .filter((index) => explains(parts[index + 1], parts[index]))
    .map((index) => parts[index + 1]?.text ?? '');
  return (
    explanations.length >= Math.max(2, words.length * 0.6) &&
    shareOf(explanations, (text) => hasGlue(text) || isSentence(text)) >= 0.5
  );
}

function wordOf(part: Part): string {
  return part.entries[0]?.word ?? '';
}

function isLoneWord(part: Part | undefined): boolean {
  return (
    part?.kind === 'entry' && !part.pair && !part.text.endsWith(',') && tokensOf(wordOf(part)).length <= 2
  );
}

/** Whether a line has the shape of a clue or sentence for the word above it. */
function explains(part: Part | undefined, owner: Part | undefined): boolean {
  if (!part || !owner || !isLoneWord(owner) || isNextInRun(part, owner)) return false;
  const { text, kind, entries } = part;
  if (part.sentences?.some(({ entries }) => entries.length > 3)) return false;
  if (text.startsWith(':') || isSentenceFor(text, wordOf(owner))) return true;
  const isText =
    kind === 'row'
      ? shareOf(entries, ({ word }) => !word.includes(' ')) < 0.6
      : kind === 'entry' || kind === 'message';
  const isLonger = tokensOf(text).length > tokensOf(wordOf(owner)).length + (hasGlue(text) ? 0 : 1);
  return isText && isLonger && !part.pair && !part.isCell && !/[:,]$/.test(text);
}

/** A bullet under a number is not the next item of the run, nor is a bullet that uses the word above it. */
function isNextInRun(part: Part, above: Part): boolean {
  if (!part.isMarked || part.order !== undefined) return part.isMarked;
  return above.order === undefined && !isSentenceFor(part.text, above.text);
}

/** "Definition: a pet", or Markdown's ": a pet". */
function namedDetail({ text, order, isTerm }: Part, owner: Part): Detail | undefined {
  if (text.startsWith(': ')) return describe(wordOf(owner), text.slice(2).trim());
  const pair = order === undefined && !isTerm && /^\p{Lu}/u.test(text) ? pairOf(text) : undefined;
  // "Sentences:" heads a section, and "Question:" and "Back:" are as likely to be words.
  if (pair?.between !== ':' || /s$|^(Question|Back)$/.test(pair.left)) return undefined;
  const role = roleOf(pair.left);
  return role === 'clue' || role === 'sentence' ? { [role]: pair.right } : undefined;
}

function plainDetail(part: Part, owner: Part, isHabit: boolean, isInList: boolean): Detail | undefined {
  const { clue, sentence } = owner.entries[0] as Entry;
  const isOwnEntry =
    !part.text.includes(' ') || part.pair || part.entries[0]?.sentence || isNextInRun(part, owner);
  if (isOwnEntry || (part.isAfterGap && (sentence || !isHabit))) return undefined;
  const detail = describe(wordOf(owner), part.text);
  if (detail.sentence) return isHabit || isInList ? detail : undefined;
  return isHabit && !clue && explains(part, owner) ? detail : undefined;
}
