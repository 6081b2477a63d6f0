import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { wordStandings } from '@learn-em/core';
import {
  isAtSummary,
  isLocked,
  isStepDone,
  isUnderWay,
  pathOf,
  reviewWords,
  standingsOf,
  type PathStep,
  type SavedLesson,
} from '@learn-em/core/internal';
import { useBrowserLayoutEffect } from '../frame/browser';
import { focusWithin } from '../frame/focus';
import { useKeptFocus } from '../frame/useKeptFocus';
import { Garden } from '../garden/Garden';
import { pageStore } from '../garden/page-store';
import { today } from '../learners/today';
import { sameGuestSince } from '../store/runs';
import { cuesOf, progressOf } from './child';
import { gardenOf } from './home/garden-of';
import { LessonHome } from './home/LessonHome';
import { HomeBar } from './HomeButton';
import { LessonHandIn } from './LessonHandIn';
import { LessonStep } from './LessonStep';
import type { WeekProps } from './OneChildsWeek';
import { useBackButton } from './useBackButton';
import { useToday } from './useToday';
import type { WorkInPlay } from './useWork';

/** A step's id, or one of these. No game has a capital in its name. */
const [HOME, GARDEN, HAND_IN] = ['Home', 'Garden', 'HandIn'];

/** She comes back to the step that she left, unless it is long finished or she may be somebody else. */
function firstScreen(path: readonly PathStep[], work: SavedLesson, props: WeekProps): string {
  const step = path.find(({ id }) => id === work.open);
  if (!step || props.startsAtHome) return HOME;
  const isSameVisit = work.at >= sameGuestSince();
  return isSameVisit || !(props.mayBeAnother || isAtSummary(work, step)) ? step.id : HOME;
}

/** A lesson's home, and the way between it and each step, the garden and Hand in. */
export function LessonScreens(props: WeekProps & { inPlay: WorkInPlay }): ReactElement {
  const { lesson, child, storage, messages, root, inPlay, onPlace } = props;
  const { work, play } = inPlay;
  const path = useMemo(() => pathOf(lesson), [lesson]);
  const day = useToday();
  const [{ screen, moves }, setPlace] = useState(() => ({
    screen: firstScreen(path, work, props),
    moves: 0,
  }));
  const unlocked = (id: unknown): PathStep | undefined =>
    path.find((one) => one.id === id && !isLocked(work, one, lesson, day || today()));
  const step = unlocked(screen);
  const isAtHome = !step && screen !== GARDEN && screen !== HAND_IN;
  const show = (next: string): void => setPlace({ screen: next, moves: moves + 1 });

  function open(next: PathStep): void {
    // A step that she finished on another visit, and never left, starts afresh.
    if (isAtSummary(inPlay.latest(), next)) play({ kind: 'leave', step: next });
    const review =
      next.activity.game === 'practice'
        ? reviewWords(lesson, progressOf(child, storage), cuesOf(child, storage), today())
        : [];
    play({ kind: 'open', step: next, review });
    show(next.id);
  }

  function goHome(): void {
    if (step) play({ kind: 'leave', step });
    show(HOME);
  }

  function keepGarden(): void {
    goHome();
    child.offerName?.();
  }

  function goTo(id: unknown): boolean {
    const next = unlocked(id);
    if (next) open(next);
    else if (id === GARDEN || id === HAND_IN) show(id);
    else return false;
    return true;
  }

  useBackButton(!!props.backButton, { away: isAtHome ? undefined : screen, goHome, goTo });
  const isInTest = path.some((one) => one.isTest && isUnderWay(work, one));
  const [hideWords, quiet] = [!!step || isInTest, !!step?.isTest || isInTest];
  useBrowserLayoutEffect(
    () => onPlace({ isAtHome, hideWords, quiet }),
    [onPlace, isAtHome, hideWords, quiet],
  );
  // A step's game takes focus for itself.
  useKeptFocus(root, moves, isAtHome ? '[data-part=lesson]' : '[data-part=progress]');
  const [takesFocus] = useState(props.autoFocus && isAtHome);
  useEffect(() => {
    if (takesFocus) focusWithin(root.current, '[data-part=lesson]');
  }, [takesFocus, root]);
  useBrowserLayoutEffect(() => {
    // She may have scrolled far down the screen that has just gone.
    const element = root.current;
    if (moves > 0 && element && element.getBoundingClientRect().top < 0) element.scrollIntoView();
  }, [moves, root]);

  // Every key press in a step draws this again, and few of them end a round.
  const { rounds } = work;
  const isComplete = useMemo(
    () => path.every((one) => one.isExtra || isStepDone(rounds, one)),
    [path, rounds],
  );
  const wasComplete = useRef(false);
  useEffect(() => {
    if (isComplete && !wasComplete.current) props.onComplete?.();
    wasComplete.current = isComplete;
  });

  if (step) {
    const autoFocus = props.autoFocus || moves > 0;
    return <LessonStep {...props} key={step.id} {...{ step, autoFocus }} onHome={goHome} />;
  }
  if (screen === HAND_IN) return <LessonHandIn {...props} onHome={goHome} />;

  const progress = progressOf(child, storage);
  const plants = gardenOf(lesson.list, wordStandings(progress, today()), today());
  if (screen === GARDEN) {
    return (
      <>
        <HomeBar title={messages.lessonGarden} messages={messages} onHome={goHome} />
        <Garden
          // In a link the garden comes in a second script, whose own store is not the page's.
          {...{ progress, hideWords, quiet, pageStore }}
          onKeep={child.offerName && keepGarden}
          words={plants}
          storage={child.gardenStorage}
          learnerId={child.id}
        />
      </>
    );
  }
  return (
    <LessonHome
      {...{ lesson, plants, day, messages, isComplete, isInTest }}
      standings={standingsOf(path, work, lesson, day || today())}
      days={work.days}
      hasLearners={props.showsLearners}
      onStep={open}
      onGarden={() => show(GARDEN)}
      onHandIn={props.hideHandIn ? undefined : () => show(HAND_IN)}
    />
  );
}
