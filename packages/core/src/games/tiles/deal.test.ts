import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BLOCKED } from '../../../test/block-list';
import { loadPack } from '../../packs';
import * as sounds from '../../sounds';
import { toEntry } from '../../words/word-list';
import { dealTiles } from './deal';
import { NEW_TILES, slotsOf, tilesToLay } from './state';
import { stepTiles } from './step';

type Options = Partial<Parameters<typeof dealTiles>[1]>;

function dealt(focus: string, options: Options = {}) {
  const entry = { word: focus.replace(/[[\]]/g, ''), focus };
  const deal = dealTiles(entry, { language: 'en-GB', seed: 1, phonics: sounds, ...options });
  let { state } = stepTiles(NEW_TILES, { kind: 'cover', deal, isSeen: true });
  const own = tilesToLay(state);
  for (const wanted of own) {
    const tile = deal.tiles.findIndex((text, index) => text === wanted && !state.laid.includes(index));
    state = stepTiles(state, { kind: 'lay', tile }).state;
  }
  const wrong = deal.tiles.filter((_, index) => !state.laid.includes(index));
  const built = slotsOf(state)
    .map(({ text }) => text)
    .join('');
  return { ...deal, own, wrong, built, step: state.step };
}

describe("a word's own tiles", () => {
  it.each([
    ['night', 'n igh t'],
    ['cake', 'c a-e k'],
    ['hopping', 'h o pp ing'],
    ['unhappiness', 'un happi ness'],
    ['tent', 't e n t'],
    ['sta[tion]', 's t a tion'],
    ['Monday', 'M o n d ay'],
    ["don't", "d o n ' t"],
  ])('%s is built from %s', (focus, tiles) => {
    expect(dealt(focus)).toMatchObject({
      own: tiles.split(' '),
      built: focus.replace(/[[\]]/g, ''),
      step: 'built',
    });
  });

  it.each<[string, Options, string]>([
    ['night', { phonics: undefined }, 'n i g h t'],
    ['n[igh]t', { phonics: undefined }, 'n igh t'],
    ['c[a]k[e]', { phonics: undefined }, 'c a-e k'],
    ['[the]', { phonics: undefined }, 't h e'],
    ['go-kart 2', { phonics: undefined }, 'g o k a r t'],
    ['chair', { language: 'fr' }, 'c h a i r'],
    ['llaw', { language: 'cy' }, 'll a w'],
    ['שלום', { language: 'he' }, 'ש ל ו ם'],
    ['किताब', { language: 'hi' }, 'कि ता ब'],
  ])('%s, with no sounds for it, is built from its letters', (focus, options, tiles) => {
    expect(dealt(focus, options).own).toEqual(tiles.split(' '));
  });

  it('build any word in any script, whatever its focus', () => {
    const text = fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 5 }),
      fc.stringMatching(/^[a-eA '-]{0,5}$/),
    );
    fc.assert(
      fc.property(text, text, text, fc.nat(), (before, inside, after, seed) => {
        const { word } = toEntry(`${before}a${inside}${after}`.replace(/[[\]]/g, ''));
        const [start, end] = [before.length, before.length + inside.length + 1];
        const focus = `${word.slice(0, start)}[${word.slice(start, end)}]${word.slice(end)}`;
        expect(dealt(focus, { seed })).toMatchObject({ built: word, step: 'built' });
      }),
      { seed: 7, numRuns: 200 },
    );
  });
});

describe('the wrong tiles', () => {
  it.each([
    ['ho[pp]ing', 'p'],
    ['hopping', 'p'],
    ['ho[p]ing', 'pp'],
    ['hop[ing]', 'pp'],
    ['hop[ing]', 'eing'],
    ['jump[ing]', 'pp'],
    ['mix[ing]', 'xx'],
    ['hopp[ing]', 'p'],
    ['jump[ed]', 't'],
    ['play[ed]', 'ai'],
    ['cr[ied]', 'y'],
    ['r[ai]n', 'a-e'],
    ['c[a]k[e]', 'ai'],
    ['unhappiness', 'happy'],
    ['[Ph]ilip', 'F'],
  ])('for %s include %s', (focus, tile) => {
    for (let seed = 0; seed < 10; seed++) expect(dealt(focus, { seed }).wrong).toContain(tile);
  });

  it.each(['vi[cious]', 'ambi[tious]', 'cons[cious]', 'lus[cious]', 'spe[cial]', 'sta[tion]'])(
    'for the ending of %s are only what children write for all of it',
    (focus) => {
      const likely = sounds.likelyMistakes(focus);
      for (let seed = 0; seed < 30; seed++) {
        const long = dealt(focus, { seed }).wrong.filter((tile) => tile.length > 3);
        expect(likely).toEqual(expect.arrayContaining(long));
        expect(long).not.toEqual([]);
      }
    },
  );

  it('are real spellings or lone letters for a beginner', () => {
    for (const word of ['be[ll]', 'du[ck]', 'o[ff]'])
      for (let seed = 0; seed < 30; seed++)
        for (const tile of dealt(word, { seed }).wrong)
          expect(tile).toMatch(/^(.|(.)\2|ck|[cpstw]h|n[gk]|gh|le|[aeiou][aeiouwy]|.-e)$/);
  });

  it('double no letter inside a longer tile', () => {
    for (let seed = 0; seed < 30; seed++)
      expect(dealt('[e]njoyment', { seed }).wrong.join()).not.toMatch(/mentt|mment|mennt/);
  });

  it('are aimed at the focus with no sounds too', () => {
    expect(dealt('ho[pp]ing', { phonics: undefined }).wrong).toContain('p');
  });

  it('hold none that would spell the word rightly', () => {
    for (let seed = 0; seed < 10; seed++) {
      expect(dealt('mi[s]spell', { seed, phonics: undefined }).wrong).not.toContain('ss');
      expect(dealt('h[a]ve', { seed }).wrong).not.toContain('a-e');
    }
  });

  it.each([sounds, undefined])(
    'are three, bring no mirror letter and spell nothing rude',
    async (phonics) => {
      const { words } = await loadPack('england-year-2');
      const risky = 'shot duck pass sock hat hell tot crop wink peas dog bed pad'.split(' ');
      for (const [seed, word] of [
        ...words.map((entry) => entry.word),
        ...risky,
        ...risky,
        ...risky,
      ].entries()) {
        const { wrong, own, tiles } = dealt(word, { seed, phonics });
        expect(wrong, word).toHaveLength(3);
        expect(
          wrong
            .join('')
            .toLowerCase()
            .match(/[bdpq]/g)
            ?.filter((letter) => !word.toLowerCase().includes(letter)) ?? [],
        ).toEqual([]);
        const swapped = wrong.flatMap((tile) =>
          own.map((_, at) => own.map((one, index) => (index === at ? tile : one)).join('')),
        );
        const rows = tiles.flatMap((_, at) => [3, 4].map((length) => tiles.slice(at, at + length).join('')));
        expect(
          [...swapped, ...rows].filter((text) => text !== word && text.length <= 5 && BLOCKED.has(text)),
          word,
        ).toEqual([]);
      }
    },
  );
});

it('the tray never shows the word in order, and a seed gives the same tray', () => {
  for (let seed = 0; seed < 50; seed++) {
    const { tiles, own } = dealt('cat', { seed });
    expect(tiles.filter((tile) => own.includes(tile))).not.toEqual(own);
    expect(dealt('cat', { seed }).tiles).toEqual(tiles);
  }
});
