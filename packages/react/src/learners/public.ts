export { LearnerBar, type LearnerBarProps } from './LearnerBar';
export type { LearnerMessages } from './messages';
export type { Learner } from './roster';
export { browserStorage, type ProgressStorage } from './storage';
export { today } from './today';
export { useLearners, type UseLearnersResult } from './useLearners';
export { useProgress, type UseProgressResult } from './useProgress';
