import type { ReactNode } from 'react';
import type { GameName, Lesson, RoundResult } from '@learn-em/core';
import type { GameView } from '../activity/ActivityRunner';
import type { CommonProps, LoadingOption } from '../frame/props';
import type { HandInOptions } from '../hand-in/options';
import type { LearnerMessages } from '../learners/messages';
import type { UseLearnersResult } from '../learners/useLearners';
import type { ActivityMessages } from '../messages/activity-messages';
import type { Locales } from '../messages/locale';
import type { SettingsOwner } from '../settings/usePupil';
import type { ProgressStorage } from '../store/storage';
import type { OwnLessonMessages } from './messages';
import type { WorkOptions } from './useWork';

export type LessonMessages = ActivityMessages & LearnerMessages & OwnLessonMessages;

export type LessonPlayerProps = CommonProps<LessonMessages> &
  LoadingOption &
  WorkOptions &
  HandInOptions & {
    /** The list, its rule and its steps. Another title or other words start afresh; any other change does not. */
    lesson: Lesson;
    /** Keeps each child's week, garden and settings. With no `learnerId` or `learners`, the home asks who is playing. */
    storage?: ProgressStorage;
    /** Whose week to store, if you know who is playing. It also tells two children with one name apart in a hand-in. */
    learnerId?: string;
    /** Fills in her name on a hand-in. */
    learnerName?: string;
    /** What `useLearners(storage)` returned, if you draw the `<LearnerBar>` yourself. */
    learners?: UseLearnersResult;
    /** Called after every round of every step. */
    onRoundEnd?: (result: RoundResult) => void;
    /** Called when the last step that was still to do is done, and when a finished lesson is opened. */
    onComplete?: () => void;
    /** Makes the browser's Back lead from a step to the home. Leave it off in a frame, and with a router. */
    backButton?: boolean;
    /** Her own buttons, on by default. Turn them off to draw a `<PupilBar>` yourself: the lesson then follows `settings` alone. */
    pupilBar?: boolean;
    /** Takes focus on mount. */
    autoFocus?: boolean;
  };

/** The views of the games, or the way to fetch them, which is called again after a failure. */
export type Views = Record<GameName, GameView> | (() => Promise<Record<GameName, GameView>>);

/** `<LessonPlayer>`, told where its games and languages come from, so that a link's first script holds neither. */
export type AnyLessonProps = LessonPlayerProps & {
  views: Views;
  locales: Locales;
  /** Draws the bar for `learners` on the home. */
  showsLearners?: boolean;
  /** Drawn first, with her settings and language. */
  top?: ReactNode;
  /** Keeps her settings, where a portal keeps her work. */
  settingsOwner?: SettingsOwner;
  /** A portal takes the results, so there is nothing to hand in. */
  hideHandIn?: boolean;
};
