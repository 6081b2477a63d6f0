import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ComponentType,
  type ReactNode,
} from 'react';
import type { Activity, HandIn, Progress } from '@learn-em/core';
import { firstResults, gameNamed, labelOf, pupilsTitle } from '@learn-em/core/internal';
import { Button } from '../frame/Button';
import { Confirm } from '../frame/Confirm';
import { guardDoubleTap } from '../frame/double-tap';
import { focusWithin } from '../frame/focus';
import { PLAY } from '../frame/icons';
import { InsideRoot } from '../frame/InsideRoot';
import { Notice } from '../frame/Notice';
import { ownKeys } from '../frame/own-keys';
import type { CommonProps } from '../frame/props';
import { useKeptFocus } from '../frame/useKeptFocus';
import { useRoot } from '../frame/useRoot';
import type { ViewExtras, ViewProps } from '../frame/view-props';
import { newGuestId } from '../hand-in/guest-id';
import type { HandInOptions } from '../hand-in/options';
import { useName } from '../hand-in/useName';
import { today } from '../learners/today';
import { languageAttributes } from '../messages/direction';
import { mergeMessages, type GameMessages } from '../messages/messages';
import { useSettings } from '../provider/useSettings';
import { activityMessages, type RunMessages } from './messages';
import { nameMisses } from './name-misses';
import { PlayOn, playOnGuide } from './PlayOn';
import { RunBar } from './RunBar';
import { Summary } from './Summary';
import { SummaryHandIn } from './SummaryHandIn';
import { usePass } from './usePass';
import type { RunOptions, StoredRunOption } from './useRun';

type Messages = RunMessages & Partial<GameMessages>;

export type GameView = ComponentType<ViewProps<Messages>> & ViewExtras<Messages>;

/** What the public player and the pupil's page both take. */
export type ActivityRunProps = RunOptions &
  HandInOptions & {
    /** The game, its list and its options. Another game or list starts afresh; another option does not. */
    activity: Activity;
    /** Asks "carry on or start again?" over a resumed run, for when it may be another child's. */
    confirmResume?: boolean;
    /** In practice, lets a word that the child knows skip being shown first. */
    progress?: Progress;
    /** Takes focus on mount, so that typing works at once. */
    autoFocus?: boolean;
    /** Tells two children with one name apart in a hand-in. The default is a random id, which the run keeps. */
    learnerId?: string;
    /** Fills in the name on the summary. */
    learnerName?: string;
    /** Leaves Hand in off the summary, for when the result reaches the teacher in another way. */
    hideHandIn?: boolean;
  };

export type ActivityRunnerProps = ActivityRunProps &
  StoredRunOption &
  CommonProps<Messages> & {
    View: GameView;
    /** Drawn first. */
    top?: ReactNode;
    /** Told whether a word is in play, and so may be hidden from her. */
    onInPlay?: (isInPlay: boolean) => void;
    /** In a lesson, which does the handing in: what starts the bar, and the way on from the summary. */
    inLesson?: { bar: ReactNode; onward: ReactNode };
  };

/**
 * Plays a checked activity with the view that it is given, so that a link need carry only one game. Mount it
 * afresh for another game or list.
 */
export const ActivityRunner = /* @__PURE__ */ forwardRef<HTMLDivElement, ActivityRunnerProps>(
  function ActivityRunner({ View, activity, inLesson, top, onInPlay, ...props }, ref) {
    const root = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => root.current as HTMLDivElement, []);
    const { run, mount, play, place, list, entry, wasAnswered } = usePass(
      gameNamed(activity.game),
      activity.list,
      props,
    );
    const hasWords = run.words.length > 0;
    const isInPlay = !!entry;
    useEffect(() => onInPlay?.(isInPlay), [onInPlay, isInPlay]);

    const [name, setName] = useName(props.learnerName);
    const [isLookingBack, setLookingBack] = useState(false);
    // The question is about the run as it was found, so playing on answers it too.
    const [unanswered, setUnanswered] = useState(() =>
      run.results.length > 0 || run.game ? run : undefined,
    );
    const isAsking = !!props.confirmResume && unanswered === run;
    const lastCard = entry && !inLesson && run.earlier[run.earlier.length - 1];
    const card = entry ? isLookingBack && lastCard : hasWords && run;
    useKeptFocus(root, `${mount} ${!!card} ${!!unanswered}`, card ? '[data-part=outcome]' : '[data-game]');
    // A view takes focus for itself. This is for a run that opens on its question or its summary.
    const [opensOn] = useState(
      props.autoFocus && (isAsking || !entry) && '[data-part=resume-yes],[data-part=outcome]',
    );
    useEffect(() => {
      if (opensOn) focusWithin(root.current, opensOn);
    }, [opensOn]);

    const isLast = place.ended >= place.words.length;
    const messages = useMemo(() => {
      const merged = nameMisses(mergeMessages<Messages>(activityMessages, props.messages), activity.list);
      return isLast ? { ...merged, next: merged.activityFinish } : merged;
    }, [props.messages, activity.list, isLast]);
    const { interfaceLanguage, ...options } = activity.options ?? {};
    const theme = props.theme ?? options.theme;
    const settings = useSettings(props.settings);
    const titleInPlay = useMemo(() => pupilsTitle(activity), [activity]);
    const title = (entry ? titleInPlay : activity.list.title?.trim()) || messages.activityTitle;
    const report = card && {
      ...card,
      title,
      messages,
      earlier: inLesson ? [] : run.earlier.filter((other) => other !== card),
    };

    const label = useMemo(() => labelOf(activity.list), [activity.list]);
    // Each restart has its own, since it may be another child who has started again.
    const [guestId] = useState(newGuestId);
    // A guest who has handed in and then takes a name must still be one child to her teacher.
    const learnerId = run.guestId || props.learnerId || guestId + run.restarts;

    function onHandIn(handIn: HandIn, code: string): void {
      if (!props.learnerId) play({ kind: 'sign', guestId: learnerId });
      props.onHandIn?.(handIn, code);
    }

    function summaryGuide(): string[] {
      if (entry) return [messages.summaryGuideRestart];
      const own = playOnGuide(run, messages);
      if (inLesson) return [messages.summaryGuideHome, ...own];
      return props.hideHandIn ? own : [...own, messages.summaryGuideHandIn];
    }

    const attributes = useRoot(
      { ...props, theme },
      {
        className: 'le-activity',
        ...languageAttributes(messages.language),
        'data-part': 'activity',
        onClickCapture: guardDoubleTap,
        ...ownKeys(),
      },
    );
    return (
      <div ref={root} {...attributes}>
        <InsideRoot settings={settings}>
          {top}
          <RunBar
            {...{ title, messages }}
            place={!card && hasWords ? place : undefined}
            onLookBack={lastCard ? () => setLookingBack(true) : undefined}
          >
            {inLesson?.bar}
          </RunBar>
          {wasAnswered && (
            <Notice part="answered" messages={messages}>
              {messages.activityAnswered}
            </Notice>
          )}
          {isAsking && (
            <Confirm
              part="resume"
              messages={messages}
              yes={messages.resumeCarryOn}
              no={run.isTest ? messages.resumeNotMine : messages.resumeStartAgain}
              onAnswer={(carriesOn) =>
                carriesOn ? setUnanswered(undefined) : play({ kind: 'restart', forget: true })
              }
            >
              {run.isTest ? messages.resumeTestQuestion : messages.resumeQuestion}
            </Confirm>
          )}
          {report ? (
            <Summary
              report={report}
              hidesWords={!!entry}
              guide={summaryGuide()}
              actions={
                entry ? (
                  <Button part="carry-on" icon={PLAY} isPrimary onClick={() => setLookingBack(false)}>
                    {messages.resumeCarryOn}
                  </Button>
                ) : (
                  <>
                    {inLesson?.onward}
                    <PlayOn {...{ run, play, messages }} />
                  </>
                )
              }
            >
              {View.Review && <View.Review {...options} results={report.results} messages={messages} />}
              {!inLesson && (
                <SummaryHandIn
                  {...{ report, name, onHandIn }}
                  work={
                    props.hideHandIn
                      ? undefined
                      : { ...label, learnerId, days: [...(run.days ?? [])], results: firstResults(run) }
                  }
                  formUrl={activity.formUrl}
                  handInUrl={props.handInUrl}
                  onNameChange={setName}
                  onCopied={() => play({ kind: 'hand-in' })}
                />
              )}
            </Summary>
          ) : (
            entry && (
              <View
                {...options}
                {...{ list, entry, theme, settings, messages }}
                key={mount}
                progress={props.progress}
                autoFocus={(props.autoFocus && !isAsking) || mount > 0}
                saved={run.game?.data}
                onSave={(data) => play({ kind: 'save', data })}
                onRoundEnd={(result) => play({ kind: 'result', result, day: today() })}
                onNext={(carried) => play({ kind: 'move-on', carried })}
              />
            )
          )}
          {!hasWords && View.NoWords && (
            <div className="le-game" data-game={activity.game}>
              <View.NoWords messages={messages} />
            </div>
          )}
        </InsideRoot>
      </div>
    );
  },
);
