import { useMemo, useState, type ReactElement } from 'react';
import { FlowerGame, type UseLearnersResult, type WordList } from '@learn-em/react';
import { hasLevels, type WordChoice } from '../words/useWordChoice';
import { WithList } from '../words/WithList';
import { openRound } from './saved-rounds';

type FlowerScreenProps = { choice: WordChoice; learners: UseLearnersResult };

/** The flower game, which picks up where this child left these words. */
export function FlowerScreen({ choice, learners }: FlowerScreenProps): ReactElement {
  const level = hasLevels(choice.pack) ? choice.level : undefined;
  const id = learners.learner?.id;
  const slot = useMemo(() => openRound(id, choice.pack, level), [id, choice.pack, level]);
  const [isKept, setKept] = useState(true);

  const game = (words?: WordList): ReactElement => (
    <>
      <FlowerGame
        words={words}
        level={level}
        spellAtEnd
        autoFocus
        defaultRound={slot.value}
        onRoundChange={(round) => setKept(slot.save(round))}
        onRoundEnd={learners.record}
      />
      {!isKept && (
        <p className="note" role="status">
          This round is not being kept on this device.
        </p>
      )}
    </>
  );

  // The game carries the dictionary's words itself, so the first round waits for nothing.
  return choice.pack === 'dictionary' ? game() : <WithList choice={choice}>{game}</WithList>;
}
