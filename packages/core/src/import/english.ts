import { bareDictionary } from '../packs/bare-dictionary';

/** The dictionary holds words for children to guess, so it has few of the small ones. */
const SMALL_WORDS =
  'a i am an as at be by do go he if in is it me my no of on or so to up us we the and are was you they said his her has had for not but all oh mr mrs ms dr';

let english: Set<string> | undefined;

/** Whether the built-in dictionary knows a word, or its stem. */
export function isEnglish(word: string): boolean {
  english ??= new Set([...bareDictionary().words.map((entry) => entry.word), ...SMALL_WORDS.split(' ')]);
  const lower = word.toLowerCase();
  return english.has(lower) || (lower.length > 4 && english.has(lower.replace(/(s|ed|ing|ly)$/, '')));
}
