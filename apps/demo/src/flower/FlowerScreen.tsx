import { useState, type ReactElement } from 'react';
import { FlowerGame, type RoundResult, type SavedRound, type WordList } from '@learn-em/react';
import { openSlot } from '../shell/slot';
import { hasLevels, type WordChoice } from '../words/useWordChoice';
import { WithList } from '../words/WithList';

type FlowerScreenProps = { choice: WordChoice; learnerId: string; onRoundEnd: (result: RoundResult) => void };

/** The flower game, which picks up where this child left these words. */
export function FlowerScreen({ choice, learnerId, onRoundEnd }: FlowerScreenProps): ReactElement {
  const level = hasLevels(choice.pack) ? choice.level : undefined;
  const [slot] = useState(() =>
    openSlot<SavedRound>(`learn-em:round:${learnerId}:${choice.pack}:${level ?? 'all'}`),
  );
  const [isKept, setKept] = useState(true);

  const game = (words?: WordList): ReactElement => (
    <>
      <FlowerGame
        words={words}
        level={level}
        autoFocus
        defaultRound={slot.value}
        onRoundChange={(round) => setKept(slot.save(round))}
        onRoundEnd={onRoundEnd}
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
