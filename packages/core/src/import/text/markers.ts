/** Word's own bullets paste as private-use characters, or as the letters that Wingdings draws them with. */
const BULLET =
  /^(?:[•◦▪▫■□●○◆◇❖►▶➢➤➔→‣⁃∙·✓✔☐☑☒★☆\ue000-\uf8ff]\ufe0f?\s*|(?:[-–—*+>~§]|\[[ xX]?\])\s+|[oØüv](?:\t|\s{3,}))/;
const NUMBER = /^(?:[#Q](\d{1,5})[.):]?\s+|[([]?(\d{1,5}) ?(?:[)\]]\.?|\.-|[.:、](?!\d)|[-–—](?=\s))\s*)/;
const LETTER =
  /^(?:\(?(?:\p{L}|[ivx]{2,5}|([a-z])\1)\)\s*|(?:\p{L}|[ivx]{2,5}|([a-z])\2)\.\s+)(?=\p{L}|["“])/u;

export type Unmarked = { text: string; isMarked: boolean; order?: number };

/** A line without its bullet, number or letter. */
export function unmark(line: string): Unmarked {
  const trimmed = line.trim();
  const bare = trimmed.replace(BULLET, '').replace(BULLET, '');
  const number = NUMBER.exec(bare);
  const text = number ? bare.slice(number[0].length).replace(/^[-–—]\s+/, '') : bare.replace(LETTER, '');
  return { text, isMarked: text !== trimmed, ...(number && { order: Number(number[1] ?? number[2]) }) };
}

/**
 * "1 cat" and "-cat" could be "7 seas" and the suffix "-ing", so they count as markers only where most of the
 * lines have them, or three in a row count up. Returns a function that rewrites such a marker as an ordinary one.
 */
export function bareMarkers(lines: readonly string[]): (line: string) => string {
  const count = (pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length;
  const isCommon = (pattern: RegExp): boolean => count(pattern) >= Math.max(2, lines.length / 2);
  const numbered = /^\s*(\d{1,5})(?:\s+|-)(?=\p{L})/u;
  const dashed = /^\s*(?:[-–—*+]|o )(?=\p{L})/u;
  const suffixes = count(/^\s*-(ing|ed|ly|ful|less|ness|ment|tion|sion|er|est|ous|able|ible)\b/);
  const numbers = lines.map((line) => numbered.exec(line)?.[1] ?? '').join();
  if (
    isCommon(numbered) ||
    `,${numbers},`.includes(',1,2,3,') ||
    (lines.length === 1 && /^\s*1 \D+ 2 /.test(lines[0] ?? ''))
  ) {
    return (line) =>
      numbered.test(line)
        ? line.replace(/(^|\s)(\d{1,5})(?:\s+|-)(?=\p{L})/gu, (all, gap, number, at) =>
            at > 0 && /[-–—:]\s/.test(line) ? all : `${gap}${number}. `,
          )
        : line;
  }
  if ((isCommon(dashed) || count(dashed) > 3) && suffixes < 2 && count(/^\s*a /) === 0)
    return (line) => line.replace(dashed, '• ');
  // A picture beside one word shows it. The same picture beside several is a bullet.
  const pictures = lines.flatMap((line) => /^\p{ExtPict}\ufe0f?/u.exec(line) ?? []);
  const bullet = pictures.find(
    (picture, index) => picture === pictures[index + 1] && picture === pictures[index + 2],
  );
  return (line) => (bullet && line.startsWith(bullet) ? `• ${line.slice(bullet.length)}` : line);
}

/** "1. cat 2. dog" or "• cat • dog" as its items, each with its marker. Otherwise the line alone. */
export function splitAtMarkers(line: string): string[] {
  const isNumbered = /^\s*\(?\d{1,5}[.)]/.test(line);
  const marked = isNumbered
    ? line.replace(/[\s,;](?=\(?\d{1,5}[.)]\s*\p{L})/gu, '\n')
    : line.replace(/\s(?=[•●▪·]\s+\p{L})/gu, '\n');
  return marked.split('\n').filter((item) => item.trim());
}
