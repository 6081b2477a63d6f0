export type OwnActivityMessages = {
  /** Stands in for a list with no title. */
  activityTitle: string;
  activityProgress: (word: number, words: number) => string;
  /** The `next` control after the last word. */
  activityFinish: string;
  /** `correct` of `words` are right so far, retries included. */
  summaryHeading: (correct: number, words: number) => string;
  summaryScore: (correct: number, words: number, percent: number) => string;
  /** Follows each word in the summary, for a screen reader and in the copy. */
  summaryRight: string;
  summaryRightLater: string;
  summaryMissed: string;
  /** A misspelling, in the copy. */
  summaryTyped: (typed: string) => string;
  summaryRetry: (words: number) => string;
  summaryRestart: string;
  summaryName: string;
  summaryCopy: string;
  summaryPrint: string;
  summaryCopied: string;
  /** Labels the summary as text, where a frame allows neither copying nor printing. */
  summaryCopyByHand: string;
};

export const activityMessages: OwnActivityMessages = {
  activityTitle: 'Spelling',
  activityProgress: (word, words) => `Word ${word} of ${words}`,
  activityFinish: 'Finish',
  summaryHeading: (correct, words) =>
    correct === words ? 'You got them all!' : correct * 2 >= words ? 'Well done!' : 'Good work for trying!',
  summaryScore: (correct, words, percent) => `${correct} of ${words} right (${percent}%)`,
  summaryRight: 'right',
  summaryRightLater: 'right on another try',
  summaryMissed: 'to practise',
  summaryTyped: (typed) => `wrote “${typed}”`,
  summaryRetry: (words) => (words > 1 ? 'Try the tricky words again' : 'Try the tricky word again'),
  summaryRestart: 'Play again',
  summaryName: 'Your name',
  summaryCopy: 'Copy',
  summaryPrint: 'Print',
  summaryCopied: 'Copied! Paste it for your teacher.',
  summaryCopyByHand: 'That does not work here. Copy this text instead.',
};
