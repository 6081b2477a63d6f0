/** Scripts written without spaces, or with endings joined on, where a word has no edges to find. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}]/u;

/** English endings that leave a three-letter word in plain sight: cats, running. */
const ENDING = /^(e?s|.?ed|.?ing)$/i;

/** Each character alone, without case, accent or apostrophe shape, so that positions still line up. */
function flatten(text: string): string {
  return text.replace(/[^ a-z]/g, (char) => {
    const base = /[\uac00-\ud7a3]/.test(char) ? char : char.normalize('NFD').charAt(0);
    return base.toUpperCase().toLowerCase().length > 1
      ? base
      : base
          .toUpperCase()
          .toLowerCase()
          .replace(/[’‘ʼ`´]/, "'");
  });
}

/**
 * A clue or sentence cut wherever it gives the word away. A blank belongs between each piece and the next.
 * A long word is also cut out of longer words (rain, rainbow); a short one is not (an, ant).
 */
export function splitAroundWord(text: string, word: string): string[] {
  const source = text.normalize('NFC');
  const flat = flatten(source);
  const target = flatten(word.normalize('NFC'));
  const pieces: string[] = [];
  let from = 0;
  for (
    let at = target ? flat.indexOf(target) : -1;
    at >= 0;
    at = flat.indexOf(target, Math.max(at + 1, from))
  ) {
    const end = at + target.length;
    const startsWord = !/[\p{L}\p{M}]$/u.test(source.slice(0, at));
    const rest = /^[\p{L}\p{M}]*/u.exec(source.slice(end))?.[0] ?? '';
    const isWhole = startsWord && (rest === '' || (target.length === 3 && ENDING.test(rest)));
    const isInside = target.length > 3 && (startsWord || rest === '');
    if (isWhole || isInside || UNSPACED.test(target)) {
      pieces.push(source.slice(from, at));
      from = end;
    }
  }
  return [...pieces, source.slice(from)];
}

/** A clue or sentence with `blank` wherever it gives the word away. */
export function blankWord(text: string, word: string, blank = '___'): string {
  return splitAroundWord(text, word).join(blank);
}
