import { shareOf, tokensOf } from '../clean-text';

const GLUE =
  /^(a|an|the|to|of|in|on|at|for|with|up|off|out|and|is|are|be|it|you|your|my|we|i|as|by|not|no|so|this|that|will|please|le|la|les|un|une|de|du|des|se|je|à|el|los|las|una|en|y|der|die|das|ein|eine|ich|es|ist|zu|und|il|o|het|een)$/i;
/** Words that begin or end a common English phrase of two. */
const COMPOUND =
  /^(ice|hot|polar|post|high|living|dining|fire|police|bus|swimming|teddy|guinea|sea|full|good|thank|north|south|new|solar|peanut|traffic|washing|air|rain|car) |\s(cream|room|station|office|bear|school|whale|juice|system|park|stop|day|light|machine|cycle|chain|energy|shop)$/i;

/** Whether text has any of the small words that hold a phrase together. */
export function hasGlue(text: string): boolean {
  return tokensOf(text).some((token) => GLUE.test(token));
}

/** Cuts at spaces, but keeps a quoted phrase, and a word with its bracketed note, whole. */
export function splitAtSpaces(text: string): string[] {
  return text.match(/["“][^"”]{1,60}["”]|\S+(?: [([][^()[\]]{1,120}[)\]])?/g) ?? [];
}

function isSorted(words: readonly string[]): boolean {
  return (
    words.length >= 4 &&
    shareOf(words.slice(1), (word, at) => word.toLowerCase() >= (words[at] ?? '').toLowerCase()) >= 0.9
  );
}

/** Whether the spaces in these lines part words, as in columns copied from a PDF, and do not make phrases. */
export function spacesPartWords(lines: readonly string[]): boolean {
  const spaced = lines.filter((line) => line.includes(' '));
  const rows = spaced.map(splitAtSpaces);
  const tokens = rows.flat();
  if (tokens.length < 3 || spaced.length < lines.length * 0.6) return false;
  if (shareOf(spaced, (line) => /^\p{Lu}.*[.!?]$/u.test(line)) > 0.4) return false;

  const variety = new Set(tokens).size / tokens.length;
  const glue = shareOf(tokens, (token) => GLUE.test(token));
  const width = rows[0]?.length ?? 0;
  const isEven = shareOf(rows.slice(0, -1), (row) => row.length === width) >= 0.8;
  if (tokens.length / rows.length >= 8) return variety > 0.6 || glue < 0.1 || rows.length === 1;
  if (rows.length === 1) return !/^\p{Lu}\S* \p{Ll}/u.test(spaced[0] ?? '') || glue === 0;
  if (shareOf(rows, (row) => row.length >= 3) >= 0.5) return variety >= 0.8 && (isEven || glue < 0.15);

  const columns = [0, 1].map((column) => rows.map((row) => row[column] ?? ''));
  if (variety > 0.9 && columns.every(isSorted)) return true;
  const looksJoined = spaced.some((line) => COMPOUND.test(line) || /^\p{Lu}\S* \p{Lu}/u.test(line));
  return rows.length >= 4 && spaced.length >= lines.length - 1 && variety === 1 && glue === 0 && !looksJoined;
}
