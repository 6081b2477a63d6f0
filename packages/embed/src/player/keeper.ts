import type { ActivityRunnerProps } from '@learn-em/react/internal';

/** Where a child's place and results go: this browser's storage, or a gradebook. */
export type Keeper = Pick<
  ActivityRunnerProps,
  'defaultResults' | 'onResultsChange' | 'onComplete' | 'saved' | 'onSave'
> & {
  /** What the child must be told, if anything. */
  notice(): 'notKept' | 'notSent' | undefined;
};
