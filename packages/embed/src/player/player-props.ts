import type { ActivityRunnerProps, Locale } from '@learn-em/react/internal';

/** What a page gives the component that plays its activity and keeps the results. */
export type PlayerProps = Pick<ActivityRunnerProps, 'activity' | 'View' | 'autoFocus' | 'handInUrl'> & {
  /** Stands for the activity in storage and in a gradebook. */
  activityId: string;
  messages: Locale | undefined;
};
