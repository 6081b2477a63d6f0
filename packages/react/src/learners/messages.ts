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
};

export const learnerMessages: LearnerMessages = {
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
};
