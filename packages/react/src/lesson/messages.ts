import type { OwnActivityMessages } from '../activity/messages';

export type OwnLessonMessages = {
  /** The button that leaves a step, and the one on a step's summary. */
  lessonHome?: string;
  lessonOnward?: string;
  /** The name of the row of steps. */
  lessonPath?: string;
  /** A step's short name, by its game. The set of games can grow. */
  lessonStep?: (game: string) => string;
  /** The flag on the next step: one not yet begun, one left part of the way through, and one to do again. */
  lessonStart?: string;
  lessonCarryOn?: string;
  lessonAgain?: string;
  /** Read out for a tick. */
  lessonDone?: string;
  /** `day` is a weekday, or a date when it is over a week away. It comes as a calendar prints it, never inflected. */
  lessonOpensOn?: (day: string) => string;
  lessonAllDone?: string;
  /** Under the path, and spoken. `step` is a `lessonStep`. An arrow points down at that step's picture. */
  lessonNext?: (step: string) => string;
  /** Spoken on the home, for a child who cannot read. Each names a button by its picture. */
  lessonGuideMore?: string;
  lessonGuideLearners?: string;
  /** Stands in for a rule. */
  lessonWords?: string;
  /** Takes the rule's place in the middle of a test, since a rule may name the answers. */
  lessonInTest?: string;
  lessonHearRule?: string;
  /** Names the arrow that unfolds a long rule, with large text on a phone. */
  lessonOpenRule?: string;
  /** Beside a footprint for each day on which she has played. */
  lessonDays?: (days: number) => string;
  lessonGarden?: string;
  /** The game of a step could not be fetched, and the button that asks for it again. */
  lessonNotLoaded?: string;
  lessonTryAgain?: string;
};

export type HomeMessages = Required<OwnLessonMessages & OwnActivityMessages> & {
  language: string;
  loading: string;
  handIn: string;
  plant: (growth: number) => string;
};

const STEPS: Record<string, string> = {
  sort: 'Sort',
  tiles: 'Build',
  flower: 'Guess',
  practice: 'Practise',
  test: 'Test',
  snake: 'Snake',
  frog: 'Frog',
};

export const lessonMessages: Required<OwnLessonMessages> = {
  lessonHome: 'Home',
  lessonOnward: 'Back to the path',
  lessonPath: 'Your path',
  lessonStep: (game) => STEPS[game] ?? game,
  lessonStart: 'Go!',
  lessonCarryOn: 'Carry on',
  lessonAgain: 'Again?',
  lessonDone: 'done',
  lessonOpensOn: (day) => `The test opens on ${day}.`,
  lessonAllDone: 'You did every step!',
  lessonNext: (step) => `Next: ${step}. Tap the picture under the arrow.`,
  lessonGuideMore: 'Tap the plants to see your garden. The snake and the frog are games.',
  lessonGuideLearners: 'Tap a face at the top to pick your own picture.',
  lessonWords: 'Here are some of your words.',
  lessonInTest: 'Your test is waiting for you.',
  lessonHearRule: 'Hear the rule',
  lessonOpenRule: 'Read the whole rule',
  lessonDays: (days) =>
    days === 0 ? 'A footprint for each day you play' : `You played on ${days} ${days === 1 ? 'day' : 'days'}`,
  lessonGarden: 'My garden',
  lessonNotLoaded: 'This game has not come. Check your connection.',
  lessonTryAgain: 'Try again',
};
