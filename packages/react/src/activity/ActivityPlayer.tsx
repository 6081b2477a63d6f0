import { forwardRef } from 'react';
import type { CommonProps } from '../frame/props';
import type { FlowerMessages } from '../games/flower/messages';
import type { FrogMessages } from '../games/frog/messages';
import type { PracticeMessages } from '../games/practice/messages';
import type { SnakeMessages } from '../games/snake/messages';
import { LOCALES } from '../generated/locales';
import type { EveryGameMessages } from '../generated/views';
import type { ActivityRunProps } from './ActivityRunner';
import { AnyActivity } from './AnyActivity';
import type { OwnActivityMessages } from './messages';

/** The player's own text, and that of every game. A game added after these four has only optional keys. */
export type ActivityMessages = OwnActivityMessages &
  FlowerMessages &
  PracticeMessages &
  SnakeMessages &
  FrogMessages &
  Partial<EveryGameMessages>;

export type ActivityPlayerProps = ActivityRunProps & CommonProps<ActivityMessages>;

/** Plays each word of an activity once, then shows a summary with a retry of the missed words. */
export const ActivityPlayer = /* @__PURE__ */ forwardRef<HTMLDivElement, ActivityPlayerProps>(
  function ActivityPlayer(props, ref) {
    return <AnyActivity {...props} ref={ref} locales={LOCALES} />;
  },
);
