import { gameMessages } from '../../messages/messages';
import { pickerMessages } from '../../picker/messages';
import { recallMessages, type RecallMessages } from '../../recall/messages';
import { speechMessages, type SpeechMessages } from '../../speech/messages';
import { blossomMessages, type BlossomMessages } from './figure-props';

export type OwnFlowerMessages = {
  /** The game's name. */
  flowerGame: string;
  /** Read out for the gallows. */
  gallows: (parts: number, maxParts: number) => string;
  pickLetter: string;
  guessesLeft: (count: number) => string;
  correctGuess: (letter: string, count: number) => string;
  wrongGuess: (letter: string) => string;
  repeatedGuess: (letter: string) => string;
  emptyGuess: string;
  notALetter: string;
  severalLetters: string;
  notInAlphabet: string;
  /** Shown while an l waits to see whether it is the start of ll. */
  halfLetter: (letter: string) => string;
  /** The hint button, while it shows the clue for free. */
  showClue: string;
  /** The hint button, while it opens a letter for a guess. */
  hint: string;
  hintCost: string;
  hintGiven: (letter: string) => string;
  hintRefused: string;
  won: (word: string) => string;
  lost: (word: string) => string;
  /** The one-letter field's name. */
  letterField: string;
  guess: string;
  /** Lists the wrong letters under the field. */
  wrongGuesses: (letters: string[]) => string;
  /** Asks the child to study a word that is too short to guess. */
  studyWord: (word: string) => string;
  /** The button that covers the word, to spell it from memory. */
  spellIt: string;
};

export type FlowerMessages = RecallMessages & SpeechMessages & BlossomMessages & OwnFlowerMessages;

export const flowerMessages: OwnFlowerMessages = {
  flowerGame: 'Flower game',
  gallows: (parts, maxParts) => `The gallows, ${parts} of ${maxParts} parts drawn`,
  pickLetter: 'Pick a letter!',
  guessesLeft: (count) => `${count} ${count === 1 ? 'guess' : 'guesses'} left`,
  correctGuess: (letter, count) =>
    count > 1 ? `Yes! “${letter}” is there ${count} times.` : `Yes! “${letter}” is there.`,
  wrongGuess: (letter) => `No “${letter}” in this word.`,
  repeatedGuess: (letter) => `You already tried “${letter}”.`,
  emptyGuess: 'Type a letter first.',
  notALetter: 'That is not a letter.',
  severalLetters: 'One letter at a time.',
  notInAlphabet: 'That letter is not in this alphabet.',
  halfLetter: (letter) => `${letter}…`,
  showClue: 'Clue',
  hint: 'Hint',
  hintCost: 'Opens a letter and uses one guess',
  hintGiven: (letter) => `Here is “${letter}”.`,
  hintRefused: 'No hints on your last guess. You can do it!',
  won: (word) => `You got it! The word is ${word}.`,
  lost: (word) => `Good try! The word was ${word}.`,
  letterField: 'Your letter',
  guess: 'Guess',
  wrongGuesses: (letters) => `Not in the word: ${letters.join(' ')}`,
  studyWord: (word) => `Look at this word: ${word}.`,
  spellIt: 'Spell it',
};

export const FLOWER_DEFAULTS: readonly object[] = [
  gameMessages,
  pickerMessages,
  speechMessages,
  recallMessages,
  blossomMessages,
  flowerMessages,
];
