import { describe, expect, it } from 'vitest';
import { resumeRandom } from '../../random/random';
import { createSnake } from './create';
import { freeSquare } from './treasures';

describe('treasures', () => {
  const everySquare = Array.from({ length: 108 }, (_, i) => ({ x: i % 12, y: Math.floor(i / 12) }));

  it('finds the last free square of a nearly full board', () => {
    for (const free of everySquare) {
      const chaser = everySquare.filter((square) => square !== free);
      const state = { ...createSnake({ seed: 1 }), player: [], treasures: [], chaser };
      expect(freeSquare(state, resumeRandom(1))).toEqual(free);
    }
  });

  it('gives up on a full board', () => {
    expect(freeSquare({ ...createSnake({ seed: 1 }), chaser: everySquare }, resumeRandom(1))).toBeUndefined();
  });

  it('offers letters that a child might take for the right one, in no fixed place', () => {
    const places = new Set<number>();
    for (let seed = 0; seed < 40; seed++) {
      const letters = createSnake({ seed, words: ['bat'] }).treasures.map(({ letter }) => letter);
      places.add(letters.indexOf('b'));
      expect(letters.sort()).toEqual(['a', 'b', 'd', 'p']);
    }
    expect(places.size).toBe(4);
  });
});
