import { forwardRef, useImperativeHandle, useMemo, useRef } from 'react';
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
import { useLearners } from '../learners/useLearners';
import { languageAttributes } from '../messages/direction';
import { gameMessages, mergeMessages } from '../messages/messages';
import { ProvidedTheme } from '../provider/contexts';
import { PupilScope } from '../settings/PupilScope';
import { ownerAmong, usePupil } from '../settings/usePupil';
import type { ProgressStorage } from '../store/storage';
import { FetchAhead } from './FetchAhead';
import { lessonMessages, type HomeMessages } from './messages';
import type { AnyLessonProps } from './props';
import { useViews } from './useViews';
import { WhoIsPlaying } from './WhoIsPlaying';

const ENGLISH = [gameMessages, gardenMessages, activityMessages, handInFormMessages, lessonMessages];

/** Checks a lesson, and gives it its root, its games, and the settings and language of whoever is playing. */
const LessonRoot = /* @__PURE__ */ forwardRef<HTMLDivElement, AnyLessonProps>(function LessonRoot(
  { lesson: given, locales, top, ...props },
  ref,
) {
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => root.current as HTMLDivElement);
  const { value: lesson, problem } = useMemo(() => attempt(() => checkLesson(given)), [given]);
  const listId = useMemo(() => lesson && listIdOf(lesson.list), [lesson]);
  const { storage, learnerId, learners } = props;
  const owner = props.settingsOwner ?? (learners ? ownerAmong(learners, storage) : { storage, learnerId });
  const pupil = usePupil({
    ...(props.pupilBar === false ? {} : owner),
    teachers: lesson && { ...lesson, options: homeOptions(lesson) },
    host: props,
    readsAloud: true,
    locales,
  });
  const { settings } = pupil;
  const messages = useMemo(() => mergeMessages<HomeMessages>(...ENGLISH, pupil.messages), [pupil.messages]);
  const games = useViews(props.views);
  const attributes = useRoot(
    { ...props, theme: pupil.theme, settings },
    {
      className: 'le-lesson',
      ...languageAttributes(messages.language),
      'data-part': 'lesson-player',
      onClickCapture: guardDoubleTap,
      ...ownKeys(),
    },
  );

  if (!lesson) return <ActivityProblem {...props} ref={root} {...{ messages, settings, problem }} />;
  return (
    <div ref={root} {...attributes}>
      <PupilScope pupil={pupil}>
        {top}
        {games.views && <FetchAhead hideHandIn={props.hideHandIn} />}
        {/* Everything inside inherits the lesson's theme, which may not be the provider's. */}
        <ProvidedTheme.Provider value={undefined}>
          {pupil.isReady ? (
            <WhoIsPlaying key={listId} {...props} {...{ lesson, messages, settings, pupil, games, root }} />
          ) : (
            <div role="status" className="le-lesson-waiting">
              {messages.loading}
            </div>
          )}
        </ProvidedTheme.Provider>
      </PupilScope>
    </div>
  );
});

const WithOwnLearners = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  AnyLessonProps & { storage: ProgressStorage }
>(function WithOwnLearners(props, ref) {
  return <LessonRoot {...props} ref={ref} learners={useLearners(props.storage)} showsLearners />;
});

/** Plays a lesson. With storage and nobody named, it asks who is playing. */
export const AnyLesson = /* @__PURE__ */ forwardRef<HTMLDivElement, AnyLessonProps>(
  function AnyLesson(props, ref) {
    const { storage, learnerId, learners } = props;
    return storage && learnerId === undefined && !learners ? (
      <WithOwnLearners {...props} ref={ref} storage={storage} />
    ) : (
      <LessonRoot {...props} ref={ref} />
    );
  },
);
