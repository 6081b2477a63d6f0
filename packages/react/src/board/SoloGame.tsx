import { useMemo, useState, type ReactElement, type Ref } from 'react';
import type { WordList, Words } from '@learn-em/core';
import { toPlayableList } from '@learn-em/core/internal';
import type { HeldRunOption, RunOptions } from '../activity/useRun';
import { GameFrame } from '../frame/GameFrame';
import { isEqual } from '../frame/is-equal';
import { attempt } from '../frame/problem';
import { ProblemNotice } from '../frame/ProblemNotice';
import type { CommonProps, LoadingOption } from '../frame/props';
import type { GameMessages } from '../messages/messages';
import { useMessages } from '../messages/useMessages';
import type { BoardGame } from './board-game';
import type { FigureOption } from './Character';
import { SoloRun } from './SoloRun';

/** What `<WordSort>` and `<SpellingTest>` both take. */
export type SoloProps<Messages> = CommonProps<Messages> &
  LoadingOption &
  FigureOption &
  RunOptions &
  HeldRunOption & {
    /** The list to play. Other words start afresh; equal ones do not. */
    words: Words;
    /** The words' language, such as `es`. The default is the list's own, or else what the script suggests. */
    language?: string;
    /** Takes focus on mount, so that the keyboard works at once. */
    autoFocus?: boolean;
  };

type SoloGameProps<Messages extends GameMessages, Options> = {
  game: BoardGame<Messages, Options>;
  host: Omit<SoloProps<Messages>, 'words'> & { words?: Words } & Options;
  rootRef: Ref<HTMLDivElement>;
};

function readList(words: Words, language: string | undefined): WordList {
  const playable = toPlayableList(words, { language });
  const { title, rule } = words as Partial<WordList>;
  const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
  return { title: text(title), rule: text(rule), language: playable.language ?? '', words: playable.entries };
}

/** A board outside an activity. It waits for its words, explains a list that it cannot play, and else starts a run. */
export function SoloGame<Messages extends GameMessages, Options>({
  game,
  host,
  rootRef,
}: SoloGameProps<Messages, Options>): ReactElement {
  const { words, language, loading } = host;
  const messages = useMessages<Messages>(game.defaultMessages, host.messages);
  // Missing words are refused like any others that cannot be played.
  const read = useMemo(
    () => (loading ? undefined : attempt(() => readList(words as Words, language))),
    [loading, words, language],
  );
  const list = read?.value;

  const subject = [list?.language, list?.words];
  const [shown, setShown] = useState({ subject, key: 0 });
  const key = isEqual(subject, shown.subject) ? shown.key : shown.key + 1;
  if (key !== shown.key) setShown({ subject, key });

  if (list) return <SoloRun key={key} {...{ game, host, list, messages, rootRef }} />;
  return (
    <GameFrame
      ref={rootRef}
      host={host}
      game={game.name}
      status={loading ? 'loading' : 'ready'}
      label={game.label(messages)}
      lang={messages.language}
    >
      {read?.problem ? (
        <ProblemNotice messages={messages}>{messages.problem(read.problem)}</ProblemNotice>
      ) : (
        <game.Waiting {...{ language, messages }} figure={host.figure} />
      )}
    </GameFrame>
  );
}
