import { activityMessages, type SummaryMessages } from '../../activity/messages';
import { gameMessages } from '../../messages/messages';
import { pickerMessages } from '../../picker/messages';
import { recallMessages, type RecallMessages } from '../../recall/messages';
import { speechMessages, type SpeechMessages } from '../../speech/messages';

export type OwnTestMessages = {
  /** The game's name. */
  testGame: string;
  /** `word` counts from 1. */
  testAsk: (word: number, words: number) => string;
  /** Stands in for a word's sentence, clue and picture, when it has none. */
  testNumber: (word: number) => string;
  /** In place of `testAsk`, when there is no voice and no cue. */
  testListen: (word: number) => string;
  /** In place of `testAsk`, when there is a cue but no voice. */
  testMayListen: (word: number, words: number) => string;
  testEmpty: string;
  testSkip: string;
  /** The button that takes the answer and moves on. */
  testNext: string;
  /** Spoken after the instruction. It names that button by its picture. */
  testNextGuide?: string;
  /** The heading over the misses, at the end. */
  testMisses: string;
  /** Beside a miss whose cause is not known. `tips` is empty when there would be too many to help. */
  testTips: (tips: string[]) => string;
};

export type TestMessages = RecallMessages & SpeechMessages & SummaryMessages & OwnTestMessages;

export const testMessages: Required<OwnTestMessages> = {
  testGame: 'Spelling test',
  testAsk: (word, words) => `Write word ${word} of ${words}. You have one try.`,
  testNumber: (word) => `Word ${word}`,
  testListen: (word) => `Listen to your teacher, and write word ${word}.`,
  testMayListen: (word, words) =>
    `Write word ${word} of ${words}. You have one try. Listen if your teacher reads it.`,
  testEmpty: 'Write something, or press “I don’t know”.',
  testSkip: 'I don’t know',
  testNext: 'Next',
  testNextGuide: 'Then tap the arrow.',
  testMisses: 'Words to learn',
  testTips: (tips) => (tips.length > 0 ? `Nearly: ${tips.join('; ')}.` : 'Look at it, and say it aloud.'),
};

export const TEST_DEFAULTS: readonly object[] = [
  gameMessages,
  pickerMessages,
  recallMessages,
  speechMessages,
  activityMessages,
  testMessages,
];
