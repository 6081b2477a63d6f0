import type { ComponentType, ReactElement } from 'react';
import type { FrogGameProps, SnakeGameProps, SavedArcadeRound } from '@learn-em/react';
import { Note } from '../shell/Note';
import { useKeptRound } from '../shell/useKeptRound';

type GameProps = Omit<SnakeGameProps & FrogGameProps, 'messages'>;

export type ArcadeComponent = ComponentType<GameProps>;

type KeptGameProps = GameProps & { Game: ArcadeComponent; learnerId: string | undefined; name: string };

/** An arcade game that picks up where this child left it. Mount it afresh for another child or `name`. */
export function KeptGame({ Game, learnerId, name, ...props }: KeptGameProps): ReactElement {
  const kept = useKeptRound<SavedArcadeRound>('arcade-round', { learnerId, name });
  return (
    <>
      <Game {...props} key={kept.resumes} defaultRound={kept.round} onRoundChange={kept.save} />
      {!kept.isKept && <Note says="roundNotKept" />}
    </>
  );
}
