import { forwardRef } from 'react';
import { ActivityWaiting } from '../activity/ActivityWaiting';
import type { Published, WhileLoading } from '../frame/props';
import { LOCALES } from '../generated/fetched-locales';
import { VIEWS } from '../generated/views';
import { AnyLesson } from './AnyLesson';
import type { LessonPlayerProps } from './props';

/** A week's work: a home with the rule, a path of games, the child's garden and Hand in. */
export const LessonPlayer: Published<WhileLoading<LessonPlayerProps, 'lesson'>> = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  WhileLoading<LessonPlayerProps, 'lesson'>
>(function LessonPlayer(props, ref) {
  if (props.loading) return <ActivityWaiting {...props} ref={ref} />;
  // A missing lesson is refused like any other that cannot be played.
  return <AnyLesson {...(props as LessonPlayerProps)} ref={ref} views={VIEWS} locales={LOCALES} />;
});
