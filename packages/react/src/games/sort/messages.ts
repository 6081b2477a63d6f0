import { activityMessages, type SummaryMessages } from '../../activity/messages';
import { gameMessages, type GameMessages } from '../../messages/messages';
import { speechMessages, type SpeechMessages } from '../../speech/messages';

export type OwnSortMessages = {
  /** The game's name. */
  sortGame: string;
  sortAsk: string;
  /** Read out after each word. Each bed's number is also its key. */
  sortBeds: (names: string[]) => string;
  /** Names the row of beds. */
  sortBedsLabel: string;
  sortRight: (bed: string) => string;
  /** After a wrong bed. `why` is one of the sentences below. */
  sortWrong: (bed: string, why: string) => string;
  /** For a bed that is named by its letters. */
  sortHas: (word: string, letters: string) => string;
  sortStarts: (word: string, letters: string) => string;
  sortEnds: (word: string, letters: string) => string;
  /** For a word with parts. `sum` is as in "hop + p + ing". */
  sortSum: (sum: string, word: string) => string;
  sortSumDrops: (sum: string, letters: string) => string;
  sortSumChanges: (sum: string, from: string, to: string) => string;
  /** For a bed of tricky words. `letters` are those of the word's focus. */
  sortTricky: (letters: string[]) => string;
  /** For a bed that is named by a sound. */
  sortListen: (letters: string[]) => string;
  /** When no more is known. `letters` is empty if the word has no focus. */
  sortLook: (letters: string[]) => string;
  /** After a wrong bed, once the word is in its own. */
  sortMended: string;
  /** The button that opens a long rule on a small screen. */
  sortRule: string;
  sortNothing: string;
  /** Names the picture button beside the list's rule, which reads the rule aloud. */
  sortHearRule?: string;
  /** Names the picture button on a bed, which reads the bed's name aloud. */
  sortHearBed?: (bed: string) => string;
};

export type SortMessages = GameMessages & SpeechMessages & SummaryMessages & OwnSortMessages;

const quoted = (letters: string[]): string => `“${letters.join('” and “')}”`;

export const sortMessages: Required<OwnSortMessages> = {
  sortGame: 'Word sort',
  sortAsk: 'Which bed does it go in?',
  sortBeds: (names) => `The beds: ${names.map((name, at) => `${at + 1}, ${name}`).join('; ')}.`,
  sortBedsLabel: 'Flower beds',
  sortRight: (bed) => `Yes! It grows in “${bed}”.`,
  sortWrong: (bed, why) => `${why} Plant it in “${bed}”.`,
  sortHas: (word, letters) => `“${word}” has “${letters}” in it.`,
  sortStarts: (word, letters) => `“${word}” starts with “${letters}”.`,
  sortEnds: (word, letters) => `“${word}” ends in “${letters}”.`,
  sortSum: (sum, word) => `${sum} makes “${word}”.`,
  sortSumDrops: (sum, letters) => `${sum} loses an “${letters}”.`,
  sortSumChanges: (sum, from, to) => `${sum} turns “${from}” into “${to}”.`,
  sortTricky: (letters) => `The tricky part is ${quoted(letters)}.`,
  sortListen: (letters) => `Say it, and listen to ${quoted(letters)}.`,
  sortLook: (letters) => (letters.length > 0 ? `Look at ${quoted(letters)}.` : 'Good try.'),
  sortMended: 'That’s it. Now it can grow!',
  sortRule: 'Read the whole rule',
  sortNothing: 'This list has nothing to sort. Choose another game, or tell your teacher.',
  sortHearRule: 'Hear the rule',
  sortHearBed: (bed) => `Hear “${bed}”`,
};

export const SORT_DEFAULTS: readonly object[] = [
  gameMessages,
  speechMessages,
  activityMessages,
  sortMessages,
];
