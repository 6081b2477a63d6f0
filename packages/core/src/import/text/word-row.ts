import { shareOf, tokensOf } from '../clean-text';
import { isLabel } from './labels';

const JOINER = /(?:^|\s)(?:and(?: finally| also| lastly)?|or|&|y|et|und|en|och|og|и)\s(?=\S)/;
const CUE =
  /^.*\b(?:are|is|be|were|include|including|learn(?:ing)?|practi[sc](?:e|ing)|spell|words|spellings|following|son|sont|sind|sono|zijn)(?: (?:the|these) words)?\s+(?=\S)/i;
const TAIL =
  /\s(?:(?:for|by|before|ready for|on|in|at)\s(?:the|our|your|a|next|this|home|school|homework|\p{Lu})|(?:this|next) week|please\b|are\s|[-–—]\s).*$/u;

/** Words in a row, and the text around them that is not part of any. */
export type WordRow = {
  words: string[];
  before?: string;
  after?: string;
  /** A colon or dash sets the words off, so they are not part of a sentence. */
  isLabelled?: boolean;
  /** A word at an end of the row that may belong to the sentence. */
  doubt?: string;
};

/** Cuts at commas and semicolons, but not inside brackets or quotes. */
export function splitAtCommas(text: string): string[] {
  const items = text.match(/(?:"[^"]{0,80}"|\([^()]{0,120}\)|[^,;、，；،|]){1,2000}/g) ?? [];
  return items.map((item) => item.trim()).filter(Boolean);
}

/** Splits a paragraph at full stops, though not after "Mr." or an initial. */
export function sentencesOf(text: string): string[] {
  const marked = text.replace(/(\S{0,5})([.!?])\s+(?=\p{Lu})/gu, (all, end: string, stop: string) =>
    /^(Mrs?|Ms|Dr|St|\p{L}|.*\..*)$/u.test(end) && stop === '.' ? all : `${end}${stop}\n`,
  );
  return marked.split('\n');
}

/** Reads "This week's words are rain, train and paint." Prose that merely has commas gives nothing. */
export function wordRow(sentence: string): WordRow | undefined {
  if (!/[,;、，；،|]/.test(sentence) && !JOINER.test(sentence)) return undefined;
  const colon = /^([^:]{1,300}):\s*(?=\S)|^([^,]{1,200}?)\s[-–—]\s/.exec(sentence);
  const label = colon?.[1] ?? colon?.[2];
  const hasLabel = label !== undefined && (isLabel(label) || !/,.*,/.test(label));
  let items = splitAtCommas(hasLabel ? sentence.slice(colon?.[0].length) : sentence);
  const row: WordRow = { words: [], ...(hasLabel && { before: label, isLabelled: true }) };

  // The words begin after the last cue, which may come after a greeting and its comma.
  const leadAt = items
    .slice(0, 3)
    .map(
      (item) =>
        tokensOf(item).length >= 3 &&
        CUE.test(item.slice(0, 300)) &&
        (isLabel(item) || /^\p{Lu}/u.test(item) || tokensOf(item).length > 4),
    )
    .lastIndexOf(true);
  const first = items[Math.max(leadAt, 0)] ?? '';
  if (leadAt >= 0) {
    const lead = CUE.exec(first.slice(0, 300))?.[0] ?? '';
    row.before = [row.before, ...items.slice(0, leadAt), lead].filter(Boolean).join(', ');
    row.isLabelled = false;
    items = [first.slice(lead.length), ...items.slice(leadAt + 1)];
  }
  if (
    items.length > 3 &&
    /^(Hi|Hello|Hey|Dear)\b/.test(items[0] ?? '') &&
    tokensOf(items[1] ?? '').length > 4
  ) {
    row.before = items.shift();
  }
  const firstTokens = tokensOf(items[0] ?? '');
  if (items.length > 2 && firstTokens.length > 4 && /^\p{Lu}|[.!?]$/u.test(sentence)) {
    row.doubt = firstTokens.pop();
    row.before = [row.before, ...firstTokens].filter(Boolean).join(' ');
    row.isLabelled = false;
    items[0] = row.doubt ?? '';
  }

  const isSentence = row.before !== undefined || /[.!?]$/.test(sentence);
  if (
    isSentence &&
    items.length > 2 &&
    /^(thanks|thank you|please)\b.*[.!]$/i.test(items[items.length - 1] ?? '') &&
    items.slice(0, -1).some((item) => JOINER.test(item))
  )
    row.after = items.pop();
  let last = items.pop() ?? '';
  const tail = isSentence && last.length < 300 ? TAIL.exec(last) : null;
  if (tail && !/^(and|or)$/.test(last.slice(0, tail.index))) {
    row.after = [tail[0].trim(), row.after].filter(Boolean).join(', ');
    last = last.slice(0, tail.index);
  }
  const joiner = JOINER.exec(last);
  const isJoined =
    joiner !== null &&
    (items.length > 0 || row.before !== undefined) &&
    !items.some((item) => item.includes(' and ')) &&
    (isSentence || joiner.index === 0 || shareOf(items, (item) => item.includes(' ')) < 0.4);
  const ends = isJoined ? [last.slice(0, joiner.index), last.slice(joiner.index + joiner[0].length)] : [last];
  if (isJoined && !isSentence && joiner.index > 0) row.doubt ??= ends[1];
  row.words = [...items, ...ends].filter((word) => word.trim());

  const sizes = row.words.map((word) => tokensOf(word.replace(/\([^()]*\)/g, '')).length);
  const isShort = shareOf(sizes, (size) => size === 1) >= 0.6 && shareOf(sizes, (size) => size <= 4) > 0.9;
  const isPhrases =
    shareOf(sizes, (size) => size <= 3) === 1 &&
    (!/^\p{Lu}.*[.!?]$/u.test(sentence) || (row.before !== undefined && isLabel(row.before)));
  const isLong =
    sizes.length >= 6 && shareOf(sizes, (size) => size <= 3) >= 0.6 && !/^\p{Lu}.*[.!?]$/u.test(sentence);
  return row.words.length >= 2 && (isShort || isPhrases || isLong) ? row : undefined;
}
