import { useMemo, type ReactElement } from 'react';
import type { GameName } from '@learn-em/core';
import type { readLessonCode } from '@learn-em/core/internal';
import type { ProgressStorage } from '@learn-em/react';
import type { AnyLesson, AnyLessonProps, GameView } from '@learn-em/react/internal';
import type { Look } from './attributes';
import { ElementProblem } from './ElementProblem';
import { LOCALES } from './folder';
import { usePageLearners } from './page-learners';
import { WithScript } from './WithScript';

/** What learn-em-lesson.js hands over. */
type LessonScript = {
  readLessonCode: typeof readLessonCode;
  AnyLesson: typeof AnyLesson;
  /** The lesson knows this browser's storage by identity, so it must be given its own script's. */
  storage: ProgressStorage;
  views: Record<GameName, GameView>;
  css: string;
};

type Told = Pick<AnyLessonProps, 'autoFocus' | 'onRoundEnd' | 'onComplete' | 'onHandIn' | 'handInUrl'>;

type LessonProps = Told & { code: string; look: Look };

/** An element's lesson, which learn-em.js fetches from its folder. */
export function FetchedLesson({ shadow, ...props }: LessonProps & { shadow: ShadowRoot }): ReactElement {
  return (
    <WithScript<LessonScript> name="learn-em-lesson.js" shadow={shadow} look={props.look}>
      {(script) => <DecodedLesson {...props} script={script} />}
    </WithScript>
  );
}

function DecodedLesson({
  script,
  code,
  look,
  ...told
}: LessonProps & { script: LessonScript }): ReactElement {
  const decoded = useMemo(() => script.readLessonCode(code), [script, code]);
  if (!decoded.ok) return <ElementProblem problem={decoded.error} look={look} />;
  const props = {
    ...told,
    lesson: decoded.lesson,
    views: script.views,
    locales: LOCALES,
    settings: look.settings,
  };
  return look.isKept ? (
    <KeptLesson {...props} Player={script.AnyLesson} storage={script.storage} />
  ) : (
    <script.AnyLesson {...props} />
  );
}

function KeptLesson({
  Player,
  ...props
}: AnyLessonProps & { Player: typeof AnyLesson }): ReactElement | null {
  const learners = usePageLearners();
  return learners ? <Player {...props} learners={learners} showsLearners /> : null;
}
