export type LearnerMessages = {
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
  /** Asked before a new guest takes the place of one who has a lesson under way, and the two answers. */
  guestWeek?: string;
  guestWeekKeep?: string;
  guestWeekErase?: string;
  /** Shown to a learner in a frame whose storage the browser will not keep. */
  mayForget?: string;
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
  guestWeek: 'A guest has a week’s work here. A new guest would erase it.',
  guestWeekKeep: 'Keep it',
  guestWeekErase: 'Erase it',
  mayForget: 'This page may forget your garden. Ask for a link that opens in its own tab.',
};
