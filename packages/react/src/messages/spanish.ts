import type { LearnerMessages } from '../learners/messages';
import spanish from '../locales/es';
import type { ActivityMessages } from './activity-messages';

// Not typed as a Locale, whose keys are all required: a host may type its own translation as `typeof spanishMessages`.
/** Every component's text in Spanish. Pass it as `messages`. */
export const spanishMessages: ActivityMessages & LearnerMessages = spanish;
