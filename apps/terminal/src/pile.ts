import type { Level, WordEntry } from '@learn-em/core';

/** Draws words for a level, none twice until that level is used up. */
export function pileOf(words: readonly WordEntry[]): (level: Level) => WordEntry {
  const played = new Set<WordEntry>();
  return (level) => {
    const suited = words.filter((entry) => entry.level === level);
    const pool = suited.length > 0 ? suited : words;
    if (pool.every((entry) => played.has(entry))) pool.forEach((entry) => played.delete(entry));
    const fresh = pool.filter((entry) => !played.has(entry));
    const choices = suited.length > 0 ? fresh : thirdByLength(fresh, level);
    const entry = choices[Math.floor(Math.random() * choices.length)] as WordEntry;
    played.add(entry);
    return entry;
  };
}

/** A list with no levels gets them from length: the shortest third is easy. */
function thirdByLength(words: WordEntry[], level: Level): WordEntry[] {
  const sorted = [...words].sort((a, b) => a.word.length - b.word.length);
  const size = Math.ceil(sorted.length / 3);
  const start = Math.floor((sorted.length - size) * { easy: 0, medium: 0.5, hard: 1 }[level]);
  return sorted.slice(start, start + size);
}
