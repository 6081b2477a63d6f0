/** What a child is told about her results in a portal's gradebook. They stand apart so that a link need not carry them. */
export type GradebookMessages = {
  /** There is no portal, or it has refused a save. */
  runNotSent?: string;
  /** In preview or review. */
  runNotGraded?: string;
  runWaiting?: string;
  runScored?: string;
};

export const gradebookMessages: Required<GradebookMessages> = {
  runNotSent: 'Your results are not being sent to your teacher.',
  runNotGraded: 'This is just for practice. Your results are not being sent.',
  runWaiting: 'No connection. Your results are not being sent yet. Keep this page open.',
  runScored: 'Your score has been sent. Playing again will not change it.',
};
