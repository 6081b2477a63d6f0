import { splitAroundWord } from '../../words/blank-word';
import type { WordEntry } from '../../words/word-list';

/**
 * What a test shows of a word: its picture, its translation, and its sentence or else its clue. A sentence with nothing to blank
 * does not say which word is wanted, and may hold most of it, as "The babies cried" does for "baby".
 */
export function cueOf({ word, sentence, clue, emoji, translation }: WordEntry): WordEntry {
  const hasBlank = !!sentence && splitAroundWord(sentence, word).length > 1;
  return hasBlank ? { word, sentence, emoji, translation } : { word, clue, emoji, translation };
}
