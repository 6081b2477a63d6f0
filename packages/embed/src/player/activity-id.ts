import type { Activity } from '@learn-em/core';
import { fingerprint } from '@learn-em/core/internal';

/** Stands for an activity in storage and in a gradebook. It is not made from the link's code, which mail may alter. */
export function activityIdOf({ formUrl, settings, ...activity }: Activity): string {
  return fingerprint(JSON.stringify(activity));
}
