import type { Row } from './draft';

/** Whether over half the letters of the shorter word come in the same order in the other. A half-typed word passes. */
export function isRespelling(before: string, after: string): boolean {
  const [old, now] = [[...before.toLowerCase()], [...after.toLowerCase()]];
  let shared = now.map(() => 0);
  for (const letter of old) {
    const above = shared;
    let most = 0;
    shared = now.map(
      (each, at) => (most = Math.max(most, above[at] ?? 0, each === letter ? (above[at - 1] ?? 0) + 1 : 0)),
    );
  }
  return (shared[now.length - 1] ?? 0) > Math.min(old.length, now.length) / 2;
}

/**
 * The rows that the teacher has typed in and has since respelled in the box, by their new word. The new word must
 * stand in the old one's place and look like it, or a clue could pass to a word that it does not describe.
 */
export function correctedRows(rows: readonly Row[], words: readonly string[]): Map<string, Row> {
  const read = rows.filter(({ asRead }) => asRead);
  const [before, after] = [new Set(read.map(({ asRead }) => asRead?.word)), new Set(words)];
  const corrected = new Map<string, Row>();
  read.forEach((row, index) => {
    const { asRead, isTyped } = row;
    if (!asRead || !isTyped || after.has(asRead.word)) return;
    // The place is counted from both ends, since words may also have come or gone on one side of it.
    const word = [words[index], words[index + words.length - read.length]].find(
      (each) => each && !before.has(each) && !corrected.has(each) && isRespelling(asRead.word, each),
    );
    // The box was changed last, so its spelling wins over one typed in the table.
    if (word) corrected.set(word, { ...row, word });
  });
  return corrected;
}
