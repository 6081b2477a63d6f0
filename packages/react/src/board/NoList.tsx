import type { ReactElement, Ref } from 'react';
import type { Problem } from '@learn-em/core';
import { GameFrame } from '../frame/GameFrame';
import { ProblemNotice } from '../frame/ProblemNotice';
import type { HostProps } from '../frame/useRoot';
import type { GameMessages } from '../messages/messages';
import type { BoardGame } from './board-game';
import type { FigureOption } from './Character';
import type { ListOptions } from './useList';

type NoListProps<Messages extends GameMessages> = {
  game: Pick<BoardGame<Messages, unknown>, 'name' | 'label' | 'Waiting'>;
  host: HostProps & FigureOption & ListOptions;
  problem: Problem | undefined;
  messages: Messages;
  rootRef: Ref<HTMLDivElement>;
};

/** A game outside an activity that has no list to play: it waits for its words, or says what is wrong with them. */
export function NoList<Messages extends GameMessages>({
  game,
  host,
  problem,
  messages,
  rootRef,
}: NoListProps<Messages>): ReactElement {
  return (
    <GameFrame
      ref={rootRef}
      host={host}
      game={game.name}
      status={host.loading ? 'loading' : 'ready'}
      label={game.label(messages)}
      lang={messages.language}
    >
      {problem ? (
        <ProblemNotice messages={messages}>{messages.problem(problem)}</ProblemNotice>
      ) : (
        <game.Waiting language={host.language} messages={messages} figure={host.figure} />
      )}
    </GameFrame>
  );
}
