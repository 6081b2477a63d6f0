import { gameMessages } from '../../messages/messages';
import { pickerMessages } from '../../picker/messages';
import { recallMessages, type RecallMessages } from '../../recall/messages';
import type { SoundButtonsMessages } from '../../sounds/messages';
import { speechMessages, type SpeechMessages } from '../../speech/messages';

export type WordGardenMessages = {
  /** The language tag of these messages. */
  language?: string;
  /** Read out for a plant. `growth` is from 0 to 5. */
  plant: (growth: number) => string;
  /** Read out for the water drop on a word that is due. */
  thirsty: string;
};

export type OwnPracticeMessages = {
  /** The game's name. */
  practiceGame: string;
  lookAndSay: string;
  coverWord: string;
  /** Spoken after `lookAndSay`. It names that button by its picture. */
  coverGuide?: string;
  /** The name of the bar that fills during a sitting. */
  wordsDone: string;
  sittingDone: string;
  nothingDue: string;
  /** Starts another sitting while words are still due. */
  moreWords: string;
  /** Starts another sitting when nothing is due. */
  practiseAnyway: string;
  notKept: string;
};

export type PracticeMessages = RecallMessages &
  SpeechMessages &
  WordGardenMessages &
  SoundButtonsMessages &
  OwnPracticeMessages;

export const gardenMessages: WordGardenMessages = {
  plant: (growth) =>
    ['A seed', 'A sprout', 'A leafy plant', 'A bud', 'A flower'][growth] ?? 'A flower in full bloom',
  thirsty: 'Ready to practise',
};

const practiceMessages: Required<OwnPracticeMessages> = {
  practiceGame: 'Spelling practice',
  lookAndSay: 'Look. Say it. Then cover it.',
  coverWord: 'Cover it',
  coverGuide: 'Tap the closed eye.',
  wordsDone: 'Words done',
  sittingDone: 'All done! Look at your plants.',
  nothingDue: 'Your words are all watered for today.',
  moreWords: 'More words',
  practiseAnyway: 'Practise more',
  notKept: 'Progress is not being kept.',
};

export const PRACTICE_DEFAULTS: readonly object[] = [
  gameMessages,
  pickerMessages,
  recallMessages,
  speechMessages,
  gardenMessages,
  practiceMessages,
];
