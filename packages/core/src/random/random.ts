/** The same seed gives the same game, within one release. */
export type Seed = number | string;

/** The generator's whole state. It is plain JSON, so it lives inside a game's state. */
export type RandomState = number;

/** A generator for use within one step of a game. Keep `state()` afterwards. */
export type Random = {
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number;
  /** One of `items`, which must not be empty. */
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
  state(): RandomState;
};

/** A 32-bit FNV-1a hash. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

export function seedRandom(seed: Seed = Math.random()): RandomState {
  return hashText(String(seed));
}

export function resumeRandom(from: RandomState): Random {
  let counter = from;

  // A counter stepped by the golden ratio, then scrambled so that neighbouring seeds look unrelated.
  function fraction(): number {
    counter = (counter + 0x9e3779b9) >>> 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  const below = (limit: number): number => Math.floor(fraction() * limit);

  return {
    fraction,
    below,
    pick: <T>(items: readonly T[]): T => items[below(items.length)] as T,
    shuffled<T>(items: readonly T[]): T[] {
      const result = [...items];
      for (let i = result.length - 1; i > 0; i--) {
        const j = below(i + 1);
        [result[i], result[j]] = [result[j] as T, result[i] as T];
      }
      return result;
    },
    state: () => counter,
  };
}
