import { languageFor } from '../letters/alphabets';
import { dueWords } from '../progress/due-words';
import type { Progress } from '../progress/progress';
import { wordStandings } from '../progress/standings';
import { sharedLanguage, wordKey } from '../progress/stored-line';
import type { WordEntry } from '../words/word-list';
import type { Lesson } from './lesson';

const MOST_WORDS = 3;

/**
 * The words from earlier weeks that a lesson's practice brings back, the longest overdue first. `cues` has their
 * sentences. A word that she has only met in a game was never set to be learned, and does not come back.
 */
export function reviewWords(
  { list, testWords = [] }: Lesson,
  progress: Progress,
  cues: readonly (WordEntry & { language: string })[],
  day: string,
): WordEntry[] {
  const languageOf = (word: string): string => sharedLanguage(languageFor(word, list.language));
  const thisWeek = new Set([...list.words, ...testWords].map(({ word }) => wordKey(languageOf(word), word)));
  const words = wordStandings(progress, day)
    .filter(({ word, language }) => language === languageOf(word) && !thisWeek.has(wordKey(language, word)))
    .filter(({ tries }) => tries > 0)
    .map(({ word, language }): WordEntry => {
      const cue = cues.find((one) => one.word === word && one.language === language);
      const { language: _, ...entry } = cue ?? { word, language };
      return entry;
    });
  return dueWords(progress, { language: list.language, words }, day).slice(0, MOST_WORDS);
}
