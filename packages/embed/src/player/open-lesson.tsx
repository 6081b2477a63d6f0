import type { ComponentType, ReactElement } from 'react';
import type { DecodedLesson } from '@learn-em/core';
import { lessonTitle } from '@learn-em/core/internal';
import { browserStorage } from '@learn-em/react';
import { AnyLesson, type AnyLessonProps } from '@learn-em/react/internal';
import { fillPage } from './fill-page';
import { PageLook } from './PageLook';
import { ProblemPage } from './ProblemPage';

type LessonSetup = Pick<AnyLessonProps, 'views' | 'locales' | 'handInUrl'> & {
  /** The default keeps each child's week in this browser. */
  Player?: ComponentType<AnyLessonProps>;
};

function KeptLesson(props: AnyLessonProps): ReactElement {
  return <AnyLesson {...props} storage={browserStorage} backButton={window.parent === window} />;
}

/** Fills the page's `main` with a link's lesson, or with the reason that it cannot be opened. */
export function openLesson(decoded: DecodedLesson, { Player = KeptLesson, ...props }: LessonSetup): void {
  if (!decoded.ok) return fillPage(<ProblemPage problem={decoded.error} locales={props.locales} />);
  const { lesson } = decoded;
  const top = <PageLook title={lessonTitle(lesson)} />;
  // A frame leaves focus with its host.
  fillPage(<Player {...props} {...{ lesson, top }} autoFocus={window.parent === window} />);
}
