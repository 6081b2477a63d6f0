import { lazy, type ReactElement } from 'react';
import { furtherRound, type SavedRound } from '@learn-em/core';
import { LiteFlowerGame, type FlowerGameProps, type UseLearnersResult } from '@learn-em/react';
import { Note } from '../shell/Note';
import { useKeptRound, type OnClash } from '../shell/useKeptRound';
import { WithList } from '../words/WithList';
import { hasLevels, listName, type WordChoice } from '../words/word-choice';

const DictionaryGame = lazy(async () => ({ default: (await import('./DictionaryGame')).DictionaryGame }));

type FlowerScreenProps = { choice: WordChoice; learners: UseLearnersResult };

/** A tab that is behind finishes its word, and catches up at the next. */
const onClash: OnClash<SavedRound> = (stored, ours) => {
  if (furtherRound(stored, ours) === ours) return 'overwrite';
  return ours.moves.length > 0 || ours.attempts ? 'wait' : 'catch-up';
};

/** The flower game, which picks up where this child left these words. Mount it afresh for other words or another child. */
export function FlowerScreen({ choice, learners }: FlowerScreenProps): ReactElement {
  const level = hasLevels(choice.pack) && choice.level !== 'pictures' ? choice.level : undefined;
  const saved = useKeptRound('round', { learnerId: learners.learner?.id, name: listName(choice) }, onClash);
  const game: FlowerGameProps = {
    level,
    spellAtEnd: true,
    autoFocus: true,
    defaultRound: saved.round,
    onRoundChange: saved.save,
    onRoundEnd: learners.record,
  };

  return (
    <>
      {choice.pack === 'dictionary' && level ? (
        // It starts on the bare words, without waiting for their sentences.
        <DictionaryGame key={saved.resumes} {...game} />
      ) : (
        <WithList choice={choice}>
          {(list) => <LiteFlowerGame key={saved.resumes} {...game} words={list} />}
        </WithList>
      )}
      {!saved.isKept && <Note says="roundNotKept" />}
    </>
  );
}
