import { forwardRef, useMemo, useState } from 'react';
import type { GameName, RoundResult } from '@learn-em/core';
import { checkActivity, gameNamed } from '@learn-em/core/internal';
import { isEqual } from '../frame/is-equal';
import { attempt } from '../frame/problem';
import type { CommonProps, LoadingOption } from '../frame/props';
import { useProgress } from '../learners/useProgress';
import type { ActivityMessages } from '../messages/activity-messages';
import type { Locales } from '../messages/locale';
import { PupilRow } from '../settings/PupilRow';
import { PupilScope } from '../settings/PupilScope';
import { usePupil } from '../settings/usePupil';
import type { ProgressStorage } from '../store/storage';
import { ActivityProblem } from './ActivityProblem';
import { ActivityRunner, type ActivityRunProps, type GameView } from './ActivityRunner';

export type ActivityPlayerProps = ActivityRunProps &
  CommonProps<ActivityMessages> &
  LoadingOption & {
    /** Adds the child's own buttons: her garden, sounds, language and settings. */
    pupilBar?: boolean;
    /** With `pupilBar`, keeps her settings and garden under `learnerId`. Without it they last while this is mounted. */
    storage?: ProgressStorage;
  };

/** `<ActivityPlayer>`, told where its games and languages come from: a script has no `import()` to fetch them with. */
export const AnyActivity = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  ActivityPlayerProps & { locales: Locales; viewOf: (game: GameName) => GameView }
>(function AnyActivity({ activity: given, locales, viewOf, pupilBar, ...props }, ref) {
  const { value: activity, problem } = useMemo(() => attempt(() => checkActivity(given)), [given]);
  const { learnerId } = props;
  const storage = pupilBar ? props.storage : undefined;
  const teachers = activity ?? { options: given?.options };
  const pupil = usePupil({ storage, learnerId, teachers, host: props, readsAloud: pupilBar, locales });
  const { messages, settings } = pupil;
  // A guest's progress is never stored.
  const garden = useProgress(learnerId === undefined ? undefined : storage, learnerId ?? '');
  const [hideWords, setInPlay] = useState(true);

  const subject = [activity?.game, activity?.list.language, activity?.list.words];
  const [shown, setShown] = useState({ subject, key: 0 });
  const key = isEqual(subject, shown.subject) ? shown.key : shown.key + 1;
  if (key !== shown.key) setShown({ subject, key });

  function onRoundEnd(result: RoundResult): void {
    // A host that gives `progress` records the results itself.
    if (pupilBar && !props.progress) garden.record(result);
    props.onRoundEnd?.(result);
  }

  if (!activity) return <ActivityProblem {...props} ref={ref} {...{ messages, settings, problem }} />;
  const quiet = hideWords && gameNamed(activity.game)?.isTest;
  const progress = props.progress ?? garden.progress;
  return (
    <PupilScope pupil={pupil}>
      <ActivityRunner
        {...props}
        {...{ activity, messages, settings, onRoundEnd }}
        key={key}
        ref={ref}
        View={viewOf(activity.game)}
        top={
          pupilBar && <PupilRow pupil={pupil} garden={{ progress, storage, learnerId, hideWords, quiet }} />
        }
        onInPlay={pupilBar ? setInPlay : undefined}
      />
    </PupilScope>
  );
});
