import type { ReactElement, RefObject } from 'react';
import { Notice } from '../frame/Notice';
import type { Pupil } from '../settings/usePupil';
import type { Child } from './child';
import { LessonScreens } from './LessonScreens';
import type { HomeMessages } from './messages';
import type { AnyLessonProps } from './props';
import type { ViewsInPlay } from './useViews';
import { useWork } from './useWork';

/** What every part of a lesson is given, once the lesson has been checked. */
export type SharedProps = Omit<AnyLessonProps, 'messages' | 'locales'> & {
  messages: HomeMessages;
  pupil: Pupil;
  games: ViewsInPlay;
  root: RefObject<HTMLElement | null>;
};

/** Where she is in the lesson, as far as the row above it needs to know. */
export type Place = {
  isAtHome: boolean;
  /** A game or a test is hiding her words, so the garden must too. */
  hideWords: boolean;
  /** She is part of the way through a test, which the garden and its button must not mark. */
  quiet: boolean;
};

export type WeekProps = SharedProps & {
  child: Child;
  /** Her name and picture, for a step's bar. */
  badge?: string;
  /** Other children use this device, so whoever comes back much later may be one of them. */
  mayBeAnother?: boolean;
  startsAtHome?: boolean;
  /** The learners' bar is saying that nothing is kept. */
  isToldByBar?: boolean;
  onPlace: (place: Place) => void;
};

/** Opens one child's work, and says so if it is not being kept. Mount it afresh for another child or list. */
export function OneChildsWeek(props: WeekProps): ReactElement {
  const { lesson, storage, child, messages } = props;
  const inPlay = useWork(lesson, storage, child.id, props);
  const hasFailed = inPlay.status === 'failed' || child.garden.status === 'failed';
  return (
    <>
      {hasFailed && !props.isToldByBar && (
        <Notice part="not-kept" messages={messages}>
          {messages.runNotKept}
        </Notice>
      )}
      {inPlay.status === 'loading' ? (
        <div role="status" className="le-lesson-waiting">
          {messages.loading}
        </div>
      ) : (
        <LessonScreens {...props} key={inPlay.erasures} inPlay={inPlay} />
      )}
    </>
  );
}
