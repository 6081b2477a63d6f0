import { useMemo, type ComponentType, type ReactElement } from 'react';
import { homeOptions, lessonTitle, readLessonCode } from '@learn-em/core/internal';
import { browserStorage } from '@learn-em/react';
import { ActivityProblem, AnyLesson, useLocale, type AnyLessonProps } from '@learn-em/react/internal';
import { fillPage } from './fill-page';
import { usePageTitle } from './usePageTitle';

type LessonPageProps = Pick<AnyLessonProps, 'lesson' | 'views' | 'locales' | 'handInUrl'> & {
  /** The default keeps each child's week in this browser. */
  Player?: ComponentType<AnyLessonProps>;
};

function KeptLesson(props: AnyLessonProps): ReactElement {
  return <AnyLesson {...props} storage={browserStorage} backButton={window.parent === window} />;
}

function LessonPage({ Player = KeptLesson, ...props }: LessonPageProps): ReactElement {
  const { lesson, locales } = props;
  const title = useMemo(() => lessonTitle(lesson), [lesson]);
  usePageTitle(title, useLocale(homeOptions(lesson).interfaceLanguage, locales));
  // A frame leaves focus with its host.
  return <Player {...props} autoFocus={window.parent === window} />;
}

/** Fills the page's `main` with the lesson in `code`, or with the reason that it cannot be opened. */
export function openLesson(code: string, css: string, props: Omit<LessonPageProps, 'lesson'>): void {
  const decoded = readLessonCode(code);
  if (!decoded.ok) return fillPage(css, undefined, <ActivityProblem problem={decoded.error} />);
  fillPage(css, homeOptions(decoded.lesson).theme, <LessonPage {...props} lesson={decoded.lesson} />);
}
