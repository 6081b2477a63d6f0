import { bareForm } from '../letters/bare-form';
import type { Cell } from '../letters/cells';
import { hashText } from '../random/random';
import { RUDE_ROOTS, RUDE_WORDS } from './rude-hashes';
import { mayHold } from './word-filter';

const ROOT_LENGTHS = [4, 5];

let filter: string | undefined;

/** Whether a word is on the block lists. It errs towards yes, which only costs a game one wrong letter. */
export function looksRude(word: string): boolean {
  filter ??= atob(RUDE_WORDS);
  const bare = bareForm(word);
  const hasRootAt = (start: number): boolean =>
    ROOT_LENGTHS.some((length) => RUDE_ROOTS.includes(hashText(bare.slice(start, start + length))));
  return mayHold(filter, bare) || bare.split('').some((_, start) => hasRootAt(start));
}

/** Whether `letter`, put in the cell at `gap`, makes a rude word of the cells or of one word among them. */
export function spellsRudeWord(cells: readonly Cell[], gap: number, letter: string): boolean {
  const spell = (some: readonly Cell[]): string => some.map(({ key, text }) => (key ? text : ' ')).join('');
  const before = spell(cells.slice(0, gap)).split(' ');
  const after = spell(cells.slice(gap + 1)).split(' ');
  const word = before[before.length - 1] + letter + after[0];
  return looksRude(word) || looksRude([...before, letter, ...after].join(''));
}

/** The first `count` letters that are not rude. Rude ones make up the number only if nothing else can. */
export function firstPolite(
  letters: readonly string[],
  count: number,
  isRude: (letter: string) => boolean,
): string[] {
  const polite: string[] = [];
  for (const letter of letters) if (polite.length < count && !isRude(letter)) polite.push(letter);
  return [...new Set([...polite, ...letters])].slice(0, count);
}
