import { LearnEmError } from '../errors';
import { hasLetter } from '../letters/graphemes';
import { isLongerThan, isTooLongToNormalise, MAX_TEXT_LENGTH, MAX_WORD_LENGTH, MAX_WORDS } from './limits';

export type Level = 'easy' | 'medium' | 'hard';

export type WordEntry = {
  word: string;
  level?: Level;
  /** Describes the word without using it. */
  clue?: string;
  /** Uses the word, which is blanked in play. */
  sentence?: string;
  emoji?: string;
  /** The word with the letters being taught in brackets: `ho[pp]ing`, `c[a]k[e]`. Ignored if it spells another word. */
  focus?: string;
  /** Its column in a word sort, such as `double it`. */
  group?: string;
  /** The word in the child's home language. It shows at a tap. */
  translation?: string;
  /** Your own. It comes back in the word's `RoundResult`, and links do not carry it. */
  id?: string | number;
};

export type WordList = {
  title?: string;
  language: string;
  words: readonly WordEntry[];
  /** The spelling rule that the words follow: a sentence or two for the child, at most 300 characters. */
  rule?: string;
};

/** What a `words` option or prop takes. */
export type Words = WordList | readonly (string | WordEntry)[];

/** A list ready to play. With no `language`, each word's script picks its alphabet. */
export type PlayableList = { language: string | undefined; entries: WordEntry[] };

export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard'];

/** An entry with its word trimmed and in NFC. Throws for a wrong type, or past a limit. */
export function toEntry(item: string | WordEntry): WordEntry {
  const entry = typeof item === 'string' ? { word: item } : item;
  if (typeof entry?.word !== 'string') {
    throw new LearnEmError('invalid-word', 'Each word must be text, or an object with a "word".');
  }
  const word = /^[a-z]*$/.test(entry.word) ? entry.word : tidyWord(entry.word);
  if (isLongerThan(word, MAX_WORD_LENGTH)) {
    throw new LearnEmError('word-too-long', `"${word.slice(0, 20)}…" is over ${MAX_WORD_LENGTH} characters.`);
  }
  checkText(entry.clue, word);
  checkText(entry.sentence, word);
  checkText(entry.emoji, word);
  return word === entry.word ? entry : { ...entry, word };
}

function tidyWord(text: string): string {
  const word = text.trim().replace(/\s+/g, ' ');
  return isTooLongToNormalise(word) ? word : word.normalize();
}

function checkText(text: unknown, word: string): void {
  if (text === undefined || text === null) return;
  if (typeof text !== 'string') {
    throw new LearnEmError('invalid-word', `The clue, sentence and emoji for "${word}" must be text.`);
  }
  if (isLongerThan(text, MAX_TEXT_LENGTH)) {
    throw new LearnEmError(
      'text-too-long',
      `A clue or sentence for "${word}" is over ${MAX_TEXT_LENGTH} characters.`,
    );
  }
}

/**
 * The playable entries of a list, each word once. Entries with no letters are left out, and so are those of
 * another `level`; an entry with no level suits them all. Throws if none is left, or past a limit.
 */
export function toPlayableList(
  words: Words,
  options: { language?: string; level?: Level } = {},
): PlayableList {
  const { level } = options;
  const list = (Array.isArray(words) ? { words } : words) as Partial<WordList> | null;
  if (!Array.isArray(list?.words)) {
    throw new LearnEmError('invalid-list', 'The words must be an array or a word list.');
  }
  if (level !== undefined && !LEVELS.includes(level)) {
    throw new LearnEmError('invalid-option', 'The level must be easy, medium or hard.');
  }
  if (list.words.length > MAX_WORDS) {
    throw new LearnEmError('too-many-words', 'A list can hold at most 10,000 words.');
  }

  const byWord = new Map<string, WordEntry>();
  for (const item of list.words) {
    const entry = toEntry(item);
    if (!hasLetter(entry.word) || (level && entry.level && entry.level !== level)) continue;
    const earlier = byWord.get(entry.word);
    byWord.set(entry.word, earlier ? { ...entry, ...earlier } : entry);
  }
  if (byWord.size === 0) {
    throw new LearnEmError('empty-list', `This list has no ${level ? `${level} ` : ''}words to play.`);
  }
  return { language: options.language || list.language, entries: [...byWord.values()] };
}
