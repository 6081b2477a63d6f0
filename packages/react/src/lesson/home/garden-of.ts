import type { WordList, WordStanding } from '@learn-em/core';
import { languageFor, sharedLanguage, wordKey } from '@learn-em/core/internal';

/** Her garden with this week's words first. One that she has not met yet is a seed. */
export function gardenOf(list: WordList, known: readonly WordStanding[], day: string): WordStanding[] {
  const others = new Map(known.map((plant) => [wordKey(plant.language, plant.word), plant]));
  const thisWeek = new Map<string, WordStanding>();
  for (const { word } of list.words) {
    const language = sharedLanguage(languageFor(word, list.language));
    const key = wordKey(language, word);
    const seed = { word, language, growth: 0, tries: 0, misspellings: [], lastDay: day, dueDay: day };
    if (!thisWeek.has(key)) thisWeek.set(key, others.get(key) ?? { ...seed, lastResult: 'game-won' });
    others.delete(key);
  }
  return [...thisWeek.values(), ...others.values()];
}
