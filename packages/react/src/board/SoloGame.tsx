import { useState, type ReactElement, type Ref } from 'react';
import type { Words } from '@learn-em/core';
import type { HeldRunOption, RunOptions } from '../activity/useRun';
import { isEqual } from '../frame/is-equal';
import type { CommonProps, LoadingOption } from '../frame/props';
import type { GameMessages } from '../messages/messages';
import { useMessages } from '../messages/useMessages';
import type { BoardGame } from './board-game';
import type { FigureOption } from './Character';
import { NoList } from './NoList';
import { SoloRun } from './SoloRun';
import { useList } from './useList';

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

/** A board outside an activity. It waits for its words, explains a list that it cannot play, and else starts a run. */
export function SoloGame<Messages extends GameMessages, Options>({
  game,
  host,
  rootRef,
}: SoloGameProps<Messages, Options>): ReactElement {
  const messages = useMessages<Messages>(game.defaultMessages, host.messages);
  const { list, problem } = useList(host);

  const subject = [list?.language, list?.words];
  const [shown, setShown] = useState({ subject, key: 0 });
  const key = isEqual(subject, shown.subject) ? shown.key : shown.key + 1;
  if (key !== shown.key) setShown({ subject, key });

  if (list) return <SoloRun key={key} {...{ game, host, list, messages, rootRef }} />;
  return <NoList {...{ game, host, problem, messages, rootRef }} />;
}
