import { describe, expect, test } from 'vitest';
import { BLOCKED, ROOTS, wordsToCarry } from '../../test/block-list';
import { dealPads } from '../games/frog/pads';
import { dealLetters } from '../games/snake/treasures';
import { bareForm } from '../letters/bare-form';
import { loadPack, packCatalog } from '../packs';
import { hashText, resumeRandom, type Random } from '../random/random';
import type { WordEntry } from '../words/word-list';
import { looksRude } from './looks-rude';
import { nextSpelling, type Deck } from './spelling';
import { filterOf } from './word-filter';

const CARRIED = wordsToCarry();
const hasRoot = (word: string) => ROOTS.some((root) => word.includes(root));
const isBlocked = (word: string) => BLOCKED.has(bareForm(word));
const deckOf = (entry: WordEntry, language = 'en'): Deck => ({
  list: { language, entries: [entry] },
  played: [],
});

test('the shipped hashes are those of the block lists', async () => {
  const filter = filterOf(CARRIED.filter((word) => !hasRoot(word)));
  await expect(`// Hashes of the words in test/block-list.ts. To rewrite this file: npx vitest run looks-rude --update

// prettier-ignore
export const RUDE_ROOTS: readonly number[] = [${ROOTS.map(hashText).join(', ')}];

export const RUDE_WORDS =
  '${btoa(filter)}';
`).toMatchFileSnapshot('rude-hashes.ts');
});

test('every word that is carried looks rude, in capitals too', () => {
  expect(CARRIED.length).toBeGreaterThan(800);
  const words = CARRIED.flatMap((word) => [word, word.replace(/[a-z]/g, (small) => small.toUpperCase())]);
  expect(words.filter((word) => !looksRude(word))).toEqual([]);
});

/** What the wrong pads spell, and the row of pads itself, at each gap that the game can choose. */
function frogReadings(deck: Deck, seeds: number): string[] {
  const { length } = deck.list.entries[0].word;
  return Array.from({ length: length * seeds }, (_, seed) => {
    const random: Random = { ...resumeRandom(seed), pick: (items) => items[seed % items.length] };
    const { spelling, pads } = dealPads(deck, random);
    const [gap] = spelling.missing;
    const wrong = pads.filter(({ letter }) => letter !== spelling.cells[gap].key);
    return [
      pads.map(({ letter }) => letter).join(''),
      ...wrong.map(({ letter }) => spelling.cells.map(({ text }, i) => (i === gap ? letter : text)).join('')),
    ];
  }).flat();
}

/** What each wrong treasure spells after the letters found so far, and in the whole word, at every gap. */
function snakeReadings(deck: Deck, seeds: number): string[] {
  const spelling = nextSpelling(deck, resumeRandom(0));
  const texts = spelling.cells.map(({ text }) => text);
  const treasures = Array(4).fill({ x: 0, y: 0 });
  return spelling.missing.flatMap((gap, found) =>
    Array.from({ length: seeds }, (_, seed) =>
      dealLetters(
        treasures,
        { ...spelling, missing: spelling.missing.slice(found) },
        resumeRandom(seed + gap),
      ),
    )
      .flat()
      .filter(({ letter }) => letter !== spelling.cells[gap].key)
      .map(({ letter }) => texts.slice(0, gap).join('') + letter)
      .flatMap((start) => [start, start + texts.slice(gap + 1).join('')]),
  );
}

describe.each([
  ['Frog', frogReadings],
  ['Snake', snakeReadings],
])("%s's wrong letters spell nothing on the block lists", (_, readingsOf) => {
  test.each(packCatalog.map(({ id }) => id))('in %s', async (id) => {
    const { words, language } = await loadPack(id);
    const readings = words.flatMap((entry) => readingsOf(deckOf(entry, language), 1));
    expect(readings.length).toBeGreaterThan(words.length);
    expect(readings.filter(isBlocked)).toEqual([]);
  });

  test.each([
    ...'home slug hare sad sock six shirt count tot Pike crop'.split(' ').map((word) => [word, 'en']),
    ['a big shot', 'en'],
    ['pata', 'es'],
    ['pâte', 'fr'],
    ['Hase', 'de'],
  ])("in a teacher's %s, however they are dealt", (word, language) => {
    const entries = [{ word }, { word, clue: 'A word' }];
    const readings = entries.flatMap((entry) => readingsOf(deckOf(entry, language), 20));
    expect(readings.flatMap((text) => text.split(' ').slice(-1)).filter(isBlocked)).toEqual([]);
  });

  test('nor a rude root inside a longer word', () => {
    const entries = ['canteen', 'shutters'].map((word) => ({ word, clue: 'A word' }));
    expect(entries.flatMap((entry) => readingsOf(deckOf(entry), 20)).filter(hasRoot)).toEqual([]);
  });
});
