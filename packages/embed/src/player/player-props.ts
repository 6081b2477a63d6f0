import type { ReactNode } from 'react';
import type { ActivityRunnerProps, Locales } from '@learn-em/react/internal';

/** What a page gives the component that plays its activity and keeps the results. */
export type PlayerProps = Pick<ActivityRunnerProps, 'activity' | 'View' | 'autoFocus' | 'handInUrl'> & {
  /** Stands for the activity in storage and in a gradebook. */
  activityId: string;
  locales: Locales;
  /** Drawn first, with her settings and language. */
  top?: ReactNode;
};
