import { forwardRef, useContext, useImperativeHandle, useMemo, useRef } from 'react';
import { listIdOf } from '@learn-em/core';
import { checkLesson, homeOptions } from '@learn-em/core/internal';
import { ActivityProblem } from '../activity/ActivityProblem';
import { activityMessages } from '../activity/messages';
import { guardDoubleTap } from '../frame/double-tap';
import { ownKeys } from '../frame/own-keys';
import { attempt } from '../frame/problem';
import { useRoot } from '../frame/useRoot';
import { gardenMessages } from '../games/practice/messages';
import { handInFormMessages } from '../hand-in/messages';
import { languageAttributes } from '../messages/direction';
import { useLocale } from '../messages/locale';
import { gameMessages, mergeMessages } from '../messages/messages';
import { ProvidedMessages, ProvidedTheme } from '../provider/contexts';
import { lessonMessages, type HomeMessages } from './messages';
import type { AnyLessonProps } from './props';
import { useViews } from './useViews';
import { WhoIsPlaying } from './WhoIsPlaying';

/** Checks a lesson, and gives it its root, its language and its games. */
export const AnyLesson = /* @__PURE__ */ forwardRef<HTMLDivElement, AnyLessonProps>(function AnyLesson(
  { lesson: given, locales, ...props },
  ref,
) {
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => root.current as HTMLDivElement);
  const { value: lesson, problem } = useMemo(() => attempt(() => checkLesson(given)), [given]);
  const listId = useMemo(() => lesson && listIdOf(lesson.list), [lesson]);
  const options = lesson && homeOptions(lesson);
  const locale = useLocale(options?.interfaceLanguage, locales);
  const provided = useContext(ProvidedMessages);
  const messages = useMemo(
    () =>
      mergeMessages<HomeMessages>(
        ...[gameMessages, gardenMessages, activityMessages, handInFormMessages, lessonMessages],
        ...[provided, locale, props.messages],
      ),
    [provided, locale, props.messages],
  );
  const games = useViews(props.views);
  const attributes = useRoot(
    { ...props, theme: props.theme ?? options?.theme },
    {
      className: 'le-lesson',
      ...languageAttributes(messages.language),
      'data-part': 'lesson-player',
      onClickCapture: guardDoubleTap,
      ...ownKeys(),
    },
  );

  if (!lesson) return <ActivityProblem {...props} ref={root} messages={messages} problem={problem} />;
  return (
    <div ref={root} {...attributes}>
      {/* Everything inside inherits the lesson's theme, which may not be the provider's. */}
      <ProvidedTheme.Provider value={undefined}>
        <WhoIsPlaying key={listId} {...props} {...{ lesson, messages, games, root }} />
      </ProvidedTheme.Provider>
    </div>
  );
});
