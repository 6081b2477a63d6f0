import { LEVELS, type Level, type WordEntry, type WordList } from '../words/word-list';
import { BARE_WORDS } from './generated/bare-words';

/** The dictionary without its sentences: a tenth of the bytes. See `frontCode` in generate-packs.mjs. */
export function bareDictionary(only?: Level): WordList {
  const words = LEVELS.flatMap((level, i): WordEntry[] => {
    if (only && level !== only) return [];
    let word = '';
    return (BARE_WORDS[i]?.match(/\d\D+/g) ?? []).map((code) => {
      word = word.slice(0, Number(code[0])) + code.slice(1);
      return { word, level };
    });
  });
  return { language: 'en', words };
}
