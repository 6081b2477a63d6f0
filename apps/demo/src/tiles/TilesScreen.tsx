import type { ReactElement } from 'react';
import { WordTiles, type SavedTilesRound } from '@learn-em/react';
import { Note } from '../shell/Note';
import type { GameScreenProps } from '../shell/screen';
import { useKeptRound } from '../shell/useKeptRound';
import { listName } from '../words/word-choice';

/** Word tiles, which pick up where this child left these words. Mount it afresh for other words or another child. */
export function TilesScreen({ list, choice, learners }: GameScreenProps): ReactElement {
  const kept = useKeptRound<SavedTilesRound>('tiles-round', {
    learnerId: learners.learner?.id,
    name: listName(choice),
  });
  return (
    <>
      <WordTiles
        key={kept.resumes}
        words={list}
        autoFocus
        defaultRound={kept.round}
        onRoundChange={kept.save}
        onRoundEnd={learners.record}
      />
      {!kept.isKept && <Note says="roundNotKept" />}
    </>
  );
}
