export type LetterPickerMessages = {
  /** The name of the group of keys. */
  letters: string;
  /** Read out for a key that was right. */
  correctLetter: (letter: string) => string;
  /** Read out for a key that was wrong. */
  wrongLetter: (letter: string) => string;
};

export const pickerMessages: LetterPickerMessages = {
  letters: 'Letters',
  correctLetter: (letter) => `${letter}, in the word`,
  wrongLetter: (letter) => `${letter}, not in the word`,
};
