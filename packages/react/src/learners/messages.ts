import { confirmGuide, type ConfirmMessages } from '../frame/confirm-messages';
import { learnerPicture } from './pictures';

export type LearnerMessages = ConfirmMessages & {
  guest: string;
  notYou: string;
  /** Opens the chooser for a guest, and confirms a new learner. */
  keepGarden: string;
  notKept: string;
  whoIsPlaying: string;
  newLearner: string;
  nickname: string;
  pickNameOrPicture: string;
  learnerTaken: string;
  closeLearners: string;
  /** Asks a learner who has just taken over whether she was the guest, and the two answers. */
  guestWords?: (words: number) => string;
  guestWordsMine?: string;
  guestWordsNotMine?: string;
  /** In place of `guestWordsNotMine`, when the guest's work will be kept. */
  guestWordsNo?: string;
  /** Asks a child who chooses Guest whether she is the one with a lesson under way. It has the same two answers. */
  guestWeek?: string;
  /** Shown to a learner in a frame whose storage the browser will not keep. */
  mayForget?: string;
  /** Spoken after `whoIsPlaying`, for a child who cannot read, where somebody has played before. */
  learnersGuideKnown?: string;
  /** Spoken after `newLearner`, and after the name of the picture that she taps. */
  learnersGuideNew?: string;
  /** The name of a picture that a child can pick for herself, by its emoji. It is spoken when she taps it. */
  learnerPicture?: (picture: string) => string;
};

export const learnerMessages: Required<LearnerMessages> = {
  guest: 'Guest',
  notYou: 'Not you?',
  keepGarden: 'Keep my garden',
  notKept: 'Progress is not being kept.',
  whoIsPlaying: 'Who is playing?',
  newLearner: 'New here? Pick a picture or a nickname.',
  nickname: 'Nickname',
  pickNameOrPicture: 'Pick a picture or a nickname first.',
  learnerTaken: 'Someone has that one. Is it you, above?',
  closeLearners: 'Close',
  guestWords: (words) => `A guest played ${words} ${words === 1 ? 'word' : 'words'}. Was that you?`,
  guestWordsMine: 'Yes, that was me',
  guestWordsNotMine: 'No, erase it',
  guestWordsNo: 'No',
  guestWeek: 'A guest played here before. Was that you?',
  mayForget: 'This page may forget your garden. Ask for a link that opens in its own tab.',
  learnersGuideKnown: 'If you have played here before, tap your own picture or name.',
  learnersGuideNew: 'Then tap the tick.',
  learnerPicture,
  confirmGuide,
};
