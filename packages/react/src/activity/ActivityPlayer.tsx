import { forwardRef } from 'react';
import { LOCALES } from '../generated/locales';
import { AnyActivity, type ActivityPlayerProps } from './AnyActivity';

/** Plays each word of an activity once, then shows a summary with a retry of the missed words. */
export const ActivityPlayer = /* @__PURE__ */ forwardRef<HTMLDivElement, ActivityPlayerProps>(
  function ActivityPlayer(props, ref) {
    return <AnyActivity {...props} ref={ref} locales={LOCALES} />;
  },
);
