import type { ActivityMessages } from '../activity/ActivityPlayer';
import type { LearnerMessages } from '../learners/messages';

/** The text of every component in one language. Keys that a host may leave out are required here. */
export type Locale = Required<ActivityMessages & LearnerMessages>;
