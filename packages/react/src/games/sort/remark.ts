import type { SortBed } from '@learn-em/core';
import { isPlanted, type SortRound } from '@learn-em/core/internal';
import { asWritten } from '../../locales/grammar';
import type { Sounds } from '../../sounds/useSounds';
import { spelledOut } from '../../speech/letter-names';
import { ruleToRead } from '../../speech/rule-to-read';
import type { SortMessages } from './messages';
import { AS_SHOWN, asLetters, whyBed, type Quoting } from './why-bed';

export type RemarkSources = {
  round: SortRound;
  beds: readonly SortBed[];
  messages: SortMessages;
  sounds?: Sounds;
};

/** A longer name that is in each of its words, such as "light", is better heard as a word. */
const MOST_SPELLED = 4;

export function asHeard(messages: SortMessages, language: string): Quoting {
  return {
    words: asWritten,
    letters: (text) => spelledOut(text, messages),
    name: (text) => asWritten(ruleToRead(text, language)),
  };
}

/** A bed's name. One that is a spelling, such as ai or -ed, counts as letters. */
export function bedName({ name, words }: SortBed, quote: Quoting): string {
  const letters = asLetters(name.toLowerCase());
  const isIn = (word: string): boolean => letters.split('-').every((run) => word.toLowerCase().includes(run));
  const isSpelling = letters.length <= MOST_SPELLED && words.every(({ word }) => isIn(word));
  return isSpelling && quote !== AS_SHOWN ? quote.letters(letters) : (quote.name ?? quote.words)(name);
}

/** What the hedgehog says. */
export function remarkOn({ round, beds, messages, sounds }: RemarkSources, quote = AS_SHOWN): string {
  const { entry, language, chosen } = round;
  const home = beds[round.home];
  if (!home || chosen.length === 0) return messages.sortAsk;
  const name = bedName(home, quote);
  if (isPlanted(round)) return chosen.length > 1 ? messages.sortMended : messages.sortRight(name);
  const parts = sounds?.splitParts(entry.word, { language });
  return messages.sortWrong(name, whyBed(entry, home.name, parts, messages, quote));
}
