import { forwardRef, useMemo, useState } from 'react';
import { checkActivity } from '@learn-em/core/internal';
import type { FlowerMessages } from '../games/flower/messages';
import { isEqual } from '../frame/is-equal';
import { attempt } from '../frame/problem';
import type { CommonProps } from '../frame/props';
import type { FrogMessages } from '../games/frog/messages';
import { mergeMessages } from '../messages/messages';
import spanishMessages from '../locales/es';
import type { PracticeMessages } from '../games/practice/messages';
import type { SnakeMessages } from '../games/snake/messages';
import { ActivityProblem } from './ActivityProblem';
import { ActivityRunner, type ActivityRunProps } from './ActivityRunner';
import { GAMES } from './games';
import type { OwnActivityMessages } from './messages';

/** The player's own text, and that of every game. */
export type ActivityMessages = OwnActivityMessages &
  FlowerMessages &
  PracticeMessages &
  SnakeMessages &
  FrogMessages;

export type ActivityPlayerProps = ActivityRunProps & CommonProps<ActivityMessages>;

/** Plays each word of an activity once, then shows a summary with a retry of the missed words. */
export const ActivityPlayer = /* @__PURE__ */ forwardRef<HTMLDivElement, ActivityPlayerProps>(
  function ActivityPlayer({ activity: given, ...props }, ref) {
    const { value: activity, problem } = useMemo(() => attempt(() => checkActivity(given)), [given]);
    const isSpanish = given?.options?.interfaceLanguage === 'es';
    const messages = useMemo(
      () => mergeMessages<ActivityMessages>(isSpanish ? spanishMessages : undefined, props.messages),
      [isSpanish, props.messages],
    );

    const subject = [activity?.game, activity?.list.language, activity?.list.words];
    const [shown, setShown] = useState({ subject, key: 0 });
    const key = isEqual(subject, shown.subject) ? shown.key : shown.key + 1;
    if (key !== shown.key) setShown({ subject, key });

    if (!activity) return <ActivityProblem {...props} ref={ref} messages={messages} problem={problem} />;
    const Game = GAMES[activity.game];
    return (
      <ActivityRunner {...props} key={key} ref={ref} Game={Game} activity={activity} messages={messages} />
    );
  },
);
