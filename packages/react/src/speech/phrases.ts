import type { WordEntry } from '@learn-em/core';
import { sharedLanguage, splitAroundWord } from '@learn-em/core/internal';
import type { GameMessages } from '../messages/messages';

/** Something to read out. A plain string is in the language of the messages. Empty ones are passed over. */
export type Phrase = string | { text: string; language: string } | false | null | undefined;

export type Piece = { text: string; language: string };

type Languages = {
  /** Of the messages. */
  own: string;
  /** Of the list. */
  list: string;
  /** The word in play, which a message may hold. */
  word?: string;
};

/** What `asWritten` puts round a piece of the list. */
const ISOLATED = /\u2068([^\u2069]*)\u2069/;

/** A message's text, and between each two, a piece of the list. */
function splitMessage(text: string, word = ''): string[] {
  if (ISOLATED.test(text)) return text.split(ISOLATED);
  // A host's messages have no marks. The word comes late in a sentence, and an earlier match may be a word of its own.
  const at = word ? text.lastIndexOf(word) : -1;
  const [before, after] = [text.slice(0, at), text.slice(at + word.length)];
  return at < 0 || /\p{L}$/u.test(before) || /^\p{L}/u.test(after) ? [text] : [before, word, after];
}

/** A phrase, cut wherever another voice must take over. */
export function piecesOf(phrase: Phrase, { own, list, word }: Languages): Piece[] {
  if (!phrase) return [];
  const pieces =
    typeof phrase !== 'string'
      ? [phrase]
      : sharedLanguage(own) === sharedLanguage(list)
        ? [{ text: phrase, language: list }]
        : splitMessage(phrase, word).map((text, at) => ({ text, language: at % 2 ? list : own }));
  return pieces
    .map(({ text, language }) => ({ text: text.replace(/[\u2066-\u2069]/g, '').trim(), language }))
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}

/** A word's clue, or else its sentence, with the answer left out. */
export function clueToRead(
  { word, clue, sentence }: WordEntry,
  language: string,
  messages: Pick<GameMessages, 'blank' | 'language'>,
): Phrase[] {
  const parts = splitAroundWord(clue || sentence || '', word);
  if (sharedLanguage(messages.language) === sharedLanguage(language)) {
    // A blank may be part of a longer word, as in ___ing.
    const apart = parts.map((part) => part.replace(/^\p{L}/u, ' $&').replace(/\p{L}$/u, '$& '));
    return [{ text: apart.join(messages.blank).trim(), language }];
  }
  // With no voice for her own language, the gap is a pause.
  return parts.flatMap((text, at) => [at > 0 && messages.blank, { text, language }]);
}

/** What tells her which word is wanted. Once the word itself is said, a gap in its sentence would hide nothing. */
export function cueToRead(
  entry: WordEntry,
  language: string,
  messages: Pick<GameMessages, 'blank' | 'language'>,
  saysWord: boolean,
): Phrase[] {
  if (!saysWord) return clueToRead(entry, language, messages);
  return [entry.word, entry.sentence, entry.clue].map((text) => !!text && { text, language });
}

/** A word's clue, or else its sentence, once the word is no secret. */
export function wholeClueToRead({ clue, sentence }: WordEntry, language: string): Phrase {
  return { text: clue || sentence || '', language };
}
