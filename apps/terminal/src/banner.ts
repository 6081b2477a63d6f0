/** Three rows for each capital that a banner needs. */
const LETTERS: Readonly<Record<string, readonly string[]>> = {
  A: ['╔═╗', '╠═╣', '╩ ╩'],
  E: ['╔══', '╠═ ', '╚══'],
  G: ['╔══', '║ ╗', '╚═╝'],
  I: ['╦', '║', '╩'],
  L: ['╦  ', '║  ', '╚══'],
  M: ['╔╦╗', '║║║', '╩ ╩'],
  N: ['╔╗╦', '║║║', '╩╚╝'],
  O: ['╔═╗', '║ ║', '╚═╝'],
  R: ['╔═╗', '╠╦╝', '╩╚═'],
  V: ['╦ ╦', '╚╗║', ' ╚╝'],
  W: ['╦ ╦', '║║║', '╚╩╝'],
  "'": ['╗', ' ', ' '],
};

/** Large letters, then the same words plainly, for a screen reader. */
export function banner(text: string): string[] {
  const rows = [0, 1, 2].map((row) => [...text].map((letter) => LETTERS[letter]?.[row] ?? ' ').join(' '));
  return [...rows, `*** ${text} ***`];
}
