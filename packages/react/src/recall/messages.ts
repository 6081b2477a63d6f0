import { gameMessages, type GameMessages } from '../messages/messages';
import { pickerMessages, type LetterPickerMessages } from '../picker/messages';
import type { WhyMessages } from '../sounds/messages';

export type OwnRecallMessages = {
  /** Asks for the word, and names the field. */
  writeWord: string;
  checkWord: string;
  /** Spoken after `writeWord`. It names that button by its picture. */
  checkGuide?: string;
  /** The button for a child who cannot think of the word. It counts as a miss. */
  showWord: string;
  capitalKey: string;
  spaceKey: string;
  deleteKey: string;
  nothingWritten: string;
  spelledRight: string;
  /** After a miss has been written properly. */
  putRight: string;
  /** After a miss. `tips` is empty when there would be too many to help. */
  writeAgain: (tips: string[]) => string;
  /** Each tip is given its letters in quotation marks, or else `spaceKey`. */
  tipDouble: (letter: string) => string;
  tipSingle: (letter: string) => string;
  tipMissing: (letter: string) => string;
  tipExtra: (letter: string) => string;
  tipCapital: (letter: string) => string;
  tipWrong: (expected: string, typed: string) => string;
  tipSwapped: (expected: string, typed: string) => string;
  /** Read out for what the child wrote. */
  youWrote: (letters: string[]) => string;
};

export type RecallMessages = GameMessages & LetterPickerMessages & OwnRecallMessages & WhyMessages;

export const recallMessages: Required<OwnRecallMessages> = {
  writeWord: 'Write the word.',
  checkWord: 'Check',
  checkGuide: 'Then tap the tick.',
  showWord: 'Show me',
  capitalKey: 'Capital letter',
  spaceKey: 'space',
  deleteKey: 'Delete',
  nothingWritten: 'Write something first.',
  spelledRight: 'Yes! You spelled it!',
  putRight: 'That’s it. Well done!',
  writeAgain: (tips) =>
    tips.length > 0 ? `Nearly: ${tips.join('; ')}. Write it again.` : 'Look, then write it.',
  tipDouble: (letter) => `one more ${letter}`,
  tipSingle: (letter) => `only one ${letter}`,
  tipMissing: (letter) => `add ${letter}`,
  tipExtra: (letter) => `take out ${letter}`,
  tipCapital: (letter) => `a capital ${letter}`,
  tipWrong: (expected, typed) => `${expected}, not ${typed}`,
  tipSwapped: (expected, typed) => `swap ${typed} to ${expected}`,
  youWrote: (letters) => `You wrote: ${letters.join(', ')}.`,
};

export const RECALL_DEFAULTS: readonly object[] = [gameMessages, pickerMessages, recallMessages];
