import { confirmGuide, type ConfirmMessages } from '../frame/confirm-messages';
import type { BlossomMessages } from '../games/flower/figure-props';

export type OwnActivityMessages = ConfirmMessages & {
  /** Stands in for a list with no title. */
  activityTitle: string;
  activityProgress: (word: number, words: number) => string;
  /** The `next` control after the last word. */
  activityFinish: string;
  /** `correct` of `words` are right so far, retries included. */
  summaryHeading: (correct: number, words: number) => string;
  summaryScore: (correct: number, words: number, percent: number) => string;
  /** The score as it is spoken, and shown to a beginner, with no percentage. */
  summaryScoreHeard?: (correct: number, words: number) => string;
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
  /** Follows a word that was right after Show me. */
  summaryHelped?: string;
  /** The heading once every missed word has been right on a retry. */
  summaryMended?: string;
  /** In place of `summaryRetry` and `summaryMended`, for a list that has its own group called "tricky words". */
  summaryRetryMissed?: (words: number) => string;
  summaryMendedMissed?: string;
  /** Spoken on the summary, for a child who cannot read. Each names a button by its picture. */
  summaryGuideRetry?: string;
  summaryGuideRestart?: string;
  summaryGuideHome?: string;
  /** Spoken on a lesson's home too. */
  summaryGuideHandIn?: string;
  /** Wraps the score once a retry has mended a word, since the score counts only first tries. */
  summaryFirstTry?: (score: string) => string;
  /** Follows a word that the child left after being caught or run over, and the score while there are any. */
  summaryUnfinished?: string;
  summaryScoreSoFar?: (correct: number, unfinished: number) => string;
  /** The score of an earlier time through the list that has not been handed in. */
  summaryEarlier?: (score: string) => string;
  /** The button that shows that earlier result, during play. */
  activityLastResult?: string;
  /** Asked over a run that may be another child's, and the two answers. */
  resumeQuestion?: string;
  resumeCarryOn?: string;
  resumeStartAgain?: string;
  /** In place of `resumeQuestion` and `resumeStartAgain`, over a test, which the same child may not start again. */
  resumeTestQuestion?: string;
  resumeNotMine?: string;
  /** In a test, when an answer is not taken because another tab has given one. */
  activityAnswered?: string;
  /** A notice on the player's page. */
  runNotKept?: string;
};

/** The text of the summary, for a game that ends on one outside an activity too. */
export type SummaryMessages = Partial<
  Pick<OwnActivityMessages, 'activityFinish' | Extract<keyof OwnActivityMessages, `summary${string}`>> &
    BlossomMessages
>;

export type RunMessages = Required<OwnActivityMessages> & { language?: string };

export const activityMessages: RunMessages = {
  confirmGuide,
  activityTitle: 'Spelling',
  activityProgress: (word, words) => `Word ${word} of ${words}`,
  activityFinish: 'Finish',
  summaryHeading: (correct, words) =>
    correct === words ? 'You got them all!' : correct * 2 >= words ? 'Well done!' : 'Good work for trying!',
  summaryScore: (correct, words, percent) => `${correct} of ${words} right (${percent}%)`,
  summaryScoreHeard: (correct, words) => `${correct} of ${words} right`,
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
  summaryHelped: 'right, with help',
  summaryMended: 'You fixed the tricky words!',
  summaryRetryMissed: (words) => (words > 1 ? `Try ${words} words again` : 'Try one word again'),
  summaryMendedMissed: 'Now you have got them all!',
  summaryGuideRetry: 'Tap the round arrow for another try.',
  summaryGuideRestart: 'Tap the triangle to play again.',
  summaryGuideHome: 'Tap the house to go back to your path.',
  summaryGuideHandIn: 'Tap the envelope to hand in your work.',
  summaryFirstTry: (score) => `First try: ${score}`,
  summaryUnfinished: 'still to finish',
  summaryScoreSoFar: (correct, unfinished) => `${correct} right, ${unfinished} still to finish`,
  summaryEarlier: (score) => `Earlier: ${score}`,
  activityLastResult: 'My result',
  resumeQuestion: 'Carry on or start again? Starting again erases this work.',
  resumeCarryOn: 'Carry on',
  resumeStartAgain: 'Start again',
  resumeTestQuestion: 'Is this your test? If not, it will be erased.',
  resumeNotMine: 'It’s not mine',
  activityAnswered: 'You answered that word in another tab. The first answer counts.',
  runNotKept: 'Your progress is not being kept here.',
};
