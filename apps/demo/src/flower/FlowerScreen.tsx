import type { ReactElement } from 'react';
import { FlowerGame, type UseLearnersResult, type WordList } from '@learn-em/react';
import { hasLevels, type WordChoice } from '../words/useWordChoice';
import { WithList } from '../words/WithList';
import { useSavedRound } from './useSavedRound';

type FlowerScreenProps = { choice: WordChoice; learners: UseLearnersResult };

/** The flower game, which picks up where this child left these words. Mount it afresh for other words or another child. */
export function FlowerScreen({ choice, learners }: FlowerScreenProps): ReactElement {
  const level = hasLevels(choice.pack) ? choice.level : undefined;
  const saved = useSavedRound(learners.learner?.id, `${choice.pack}:${level ?? 'all'}`);

  const game = (words?: WordList): ReactElement => (
    <>
      <FlowerGame
        key={saved.resumes}
        words={words}
        level={level}
        spellAtEnd
        autoFocus
        defaultRound={saved.round}
        onRoundChange={saved.save}
        onRoundEnd={learners.record}
      />
      {!saved.isKept && (
        <p className="note" role="status">
          This round is not being kept on this device.
        </p>
      )}
    </>
  );

  // The game carries the dictionary's words itself, so the first round waits for nothing.
  return choice.pack === 'dictionary' ? game() : <WithList choice={choice}>{game}</WithList>;
}
