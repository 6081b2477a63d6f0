import { forwardRef, useCallback, useEffect, useImperativeHandle, useMemo, useRef, useState } from 'react';
import type { ComponentType } from 'react';
import type { Activity, Progress, RoundResult } from '@learn-em/core';
import { toPlayableList } from '@learn-em/core/internal';
import type { ActivityGameProps } from '../frame/activity-game';
import { classes, type CommonProps } from '../frame/props';
import { Text } from '../frame/Text';
import { useKeptFocus } from '../frame/useKeptFocus';
import { mergeMessages, type GameMessages } from '../messages/messages';
import { HandIn } from './HandIn';
import { activityMessages, type OwnActivityMessages } from './messages';
import { scoreOf, type ActivityOutcome } from './outcome';
import { endPass, endRound, missedWords, startRetry, startRun, type ActivityRun } from './run';
import { Summary } from './Summary';
import { useMovingOn } from './useMovingOn';

type Messages = OwnActivityMessages & Partial<GameMessages>;

export type ActivityGame = ComponentType<ActivityGameProps<Messages> & { progress?: Progress }>;

/** What the public player and the pupil's page both take. */
export type ActivityRunProps = {
  /** The game, its list and its options. Another game or list starts afresh; another option does not. */
  activity: Activity;
  /** Called when the summary appears, before any retry, and again only if the child plays the whole list again. */
  onComplete?: (outcome: ActivityOutcome) => void;
  /** Called after every round, retries included. */
  onRoundEnd?: (result: RoundResult) => void;
  /** What `onResultsChange` last gave, to resume from. Results of other words are ignored. */
  defaultResults?: readonly RoundResult[];
  /** Called with each word's first round so far, and with none when the child plays again. */
  onResultsChange?: (results: RoundResult[]) => void;
  /** In practice, lets a word that the child knows skip being shown first. */
  progress?: Progress;
  /** Takes focus on mount, so that typing works at once. */
  autoFocus?: boolean;
};

export type ActivityRunnerProps = ActivityRunProps &
  CommonProps<Messages> &
  Pick<ActivityGameProps<Messages>, 'saved' | 'onSave'> & { Game: ActivityGame };

/**
 * Plays a checked activity with the game that it is given, so that a link need carry only one. Mount it afresh
 * for another game or list.
 */
export const ActivityRunner = /* @__PURE__ */ forwardRef<HTMLDivElement, ActivityRunnerProps>(
  function ActivityRunner({ Game, activity, ...props }, ref) {
    const root = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => root.current as HTMLDivElement, []);
    const [words] = useState(() => toPlayableList(activity.list).entries);
    const [run, setRun] = useState(() => startRun(words, props.defaultResults));
    const [name, setName] = useState('');
    const { results, mended, pass } = run;
    const isSummary = pass.words.length === 0;

    // A game may end a round and finish before the next render.
    const latest = useRef(run);
    function update(next: ActivityRun): void {
      const before = latest.current;
      latest.current = next;
      setRun(next);
      if (next.results !== before.results) props.onResultsChange?.([...next.results]);
    }

    function onRoundEnd(result: RoundResult): void {
      const next = endRound(latest.current, result);
      if (next === latest.current) return;
      update(next);
      props.onRoundEnd?.(result);
    }

    function onSave(saved: unknown): void {
      const { pass, ended, left } = latest.current;
      // Once a word is reported, what its game saves would be mistaken for the next word's.
      if (!pass.isRetry && ended === left) props.onSave?.(saved);
    }

    // The count moves on with the word on show, not with the result.
    const moveOn = useCallback(() => {
      const now = latest.current;
      if (now.left < now.ended) setRun((latest.current = { ...now, left: now.ended }));
    }, []);
    useMovingOn(root, moveOn);

    const reported = useRef<unknown>(undefined);
    useEffect(() => {
      if (!isSummary || reported.current === results) return;
      reported.current = results;
      props.onComplete?.({ results: [...results], score: scoreOf(results) });
    });

    useKeptFocus(root, isSummary, isSummary ? '[data-part=outcome]' : '[data-game]');

    const isLast = run.ended >= pass.words.length;
    const messages = useMemo(() => {
      const merged = mergeMessages<Messages>(activityMessages, props.messages);
      return isLast ? { ...merged, next: merged.activityFinish } : merged;
    }, [props.messages, isLast]);
    const { language } = activity.list;
    const list = useMemo(() => ({ language, words: pass.words }), [language, pass]);
    const { interfaceLanguage, ...options } = activity.options ?? {};
    const theme = props.theme ?? options.theme;
    const title = activity.list.title?.trim() || messages.activityTitle;
    const total = pass.isRetry ? pass.words.length : words.length;
    const skipped = total - pass.words.length;
    const report = { title, results, mended, messages };

    return (
      <div
        ref={root}
        className={classes('learn-em le-activity', props.className)}
        style={props.style}
        lang={messages.language ?? 'en'}
        data-part="activity"
        data-theme={theme}
      >
        <div className="le-card le-activity-bar" data-part="progress">
          <bdi key={title}>{title}</bdi>
          {!isSummary && (
            <>
              <div style={{ backgroundSize: `${((skipped + run.ended) * 100) / total}%` }} />
              <Text>{messages.activityProgress(Math.min(skipped + run.left + 1, total), total)}</Text>
            </>
          )}
        </div>
        {isSummary ? (
          <Summary
            report={report}
            missed={missedWords(run, words).length}
            onRetry={() => update(startRetry(run, words))}
            onRestart={() => update(startRun(words, [], pass.id + 1))}
          >
            <HandIn report={report} name={name} onNameChange={setName} />
          </Summary>
        ) : (
          <Game
            {...options}
            key={pass.id}
            list={list}
            theme={theme}
            progress={props.progress}
            messages={messages}
            autoFocus={props.autoFocus || pass.id > 0}
            saved={pass.id === 0 ? props.saved : undefined}
            onSave={onSave}
            onRoundEnd={onRoundEnd}
            onFinish={() => update(endPass(latest.current))}
          />
        )}
      </div>
    );
  },
);
