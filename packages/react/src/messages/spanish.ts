import type { ActivityMessages } from '../activity/ActivityPlayer';
import { activitySpanish } from '../activity/spanish';
import { arcadeSpanish } from '../arcade/spanish';
import { flowerSpanish } from '../flower/spanish';
import type { LearnerMessages } from '../learners/messages';
import { learnersSpanish } from '../learners/spanish';
import { practiceSpanish } from '../practice/spanish';
import { recallSpanish } from '../recall/spanish';
import { sharedSpanish } from './spanish-shared';

/** Every component's text in Spanish. Pass it as `messages`. */
export const spanishMessages: ActivityMessages & LearnerMessages = /* @__PURE__ */ (() => ({
  ...sharedSpanish,
  ...flowerSpanish,
  ...recallSpanish,
  ...practiceSpanish,
  ...learnersSpanish,
  ...arcadeSpanish,
  ...activitySpanish,
}))();
