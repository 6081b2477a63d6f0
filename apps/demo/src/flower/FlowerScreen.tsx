import type { ReactElement } from 'react';
import { furtherRound, type SavedRound } from '@learn-em/core';
import { FlowerGame, type UseLearnersResult, type WordList } from '@learn-em/react';
import { useKeptRound, type OnClash } from '../shell/useKeptRound';
import { hasLevels, type WordChoice } from '../words/useWordChoice';
import { WithList } from '../words/WithList';

type FlowerScreenProps = { choice: WordChoice; learners: UseLearnersResult };

/** A tab that is behind finishes its word, and catches up at the next. */
const onClash: OnClash<SavedRound> = (stored, ours) => {
  if (furtherRound(stored, ours) === ours) return 'overwrite';
  return ours.moves.length > 0 || ours.attempts ? 'wait' : 'catch-up';
};

/** The flower game, which picks up where this child left these words. Mount it afresh for other words or another child. */
export function FlowerScreen({ choice, learners }: FlowerScreenProps): ReactElement {
  const level = hasLevels(choice.pack) ? choice.level : undefined;
  const saved = useKeptRound(
    'round',
    { learnerId: learners.learner?.id, name: `${choice.pack}:${level ?? 'all'}` },
    onClash,
  );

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
