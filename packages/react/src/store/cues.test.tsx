import { beforeEach, expect, it } from 'vitest';
import { adoptGuest, eraseChild } from './children';
import { addCues, readCues } from './cues';
import frozen from './fixtures/cues-v1.json';
import { browserStorage } from './storage';

const KEY = 'learn-em:cues:fox';
const cue = (word: string, sentence = `I can spell ${word}.`) => ({ language: 'en', word, sentence });

beforeEach(() => localStorage.clear());

it('opens version 1', () => {
  localStorage.setItem(KEY, JSON.stringify(frozen));
  expect(readCues('fox')).toEqual([
    cue('their', 'They put on their coats.'),
    { language: 'es', word: 'niño', clue: 'Un chico pequeño.', emoji: '👦' },
  ]);
});

it('keeps the latest cue of a word from any region, and does not lose it to a list with none', () => {
  addCues('fox', [cue('rain')]);
  addCues('fox', [{ ...cue('rain', 'The rain fell.'), language: 'en-GB' }]);
  addCues('fox', [{ language: 'en', word: 'rain' }]);
  expect(readCues('fox')).toEqual([cue('rain', 'The rain fell.')]);
});

it('drops the words met longest ago to stay within its size', () => {
  const many = Array.from({ length: 900 }, (_, index) => cue(`word${index}`));
  addCues('fox', many);
  addCues('fox', [cue('rain')]);
  const kept = readCues('fox');
  expect(kept).toEqual([cue('rain'), ...many.slice(0, kept.length - 1)]);
  expect(localStorage.getItem(KEY)!.length).toBeGreaterThan(19_900);
  expect(localStorage.getItem(KEY)!.length).toBeLessThan(20_030);
});

it("adds a guest's to her own, and goes when she is erased", async () => {
  addCues('fox', [cue('rain')]);
  addCues(undefined, [cue('sun')]);
  adoptGuest(browserStorage, 'fox');
  expect([readCues('fox'), readCues(undefined)]).toEqual([[cue('sun'), cue('rain')], []]);
  await eraseChild(browserStorage, 'fox');
  expect(localStorage.length).toBe(0);
});

it.each(['{"version":2}', '{"version":1,"words":7}', '{"version":1,"words":[null]}', '{"ver'])(
  'neither reads nor overwrites %s',
  (text) => {
    localStorage.setItem(KEY, text);
    expect([readCues('fox'), addCues('fox', [cue('rain')])]).toEqual([[], false]);
    expect(localStorage.getItem(KEY)).toBe(text);
  },
);
