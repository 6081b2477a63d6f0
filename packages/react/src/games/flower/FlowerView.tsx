import { useMemo, type ReactElement } from 'react';
import type { FlowerMove } from '@learn-em/core';
import { readAttempts, readMoves, type Attempts } from '@learn-em/core/internal';
import type { ViewProps } from '../../frame/view-props';
import { guessingOptions, type FlowerBoardProps } from './board-props';
import { FlowerBoard } from './FlowerBoard';
import type { FlowerMessages } from './messages';
import { useRounds } from './useRounds';

type FlowerViewProps = ViewProps<FlowerMessages> & FlowerBoardProps & { maxWrongGuesses?: number };

/** The save is the moves alone, until the word is covered for spelling. */
function readSave(saved: unknown): { moves: FlowerMove[]; attempts?: Attempts } {
  const { moves = saved, attempts } = Object(saved) as { moves?: unknown; attempts?: unknown };
  return { moves: readMoves(moves), attempts: readAttempts(attempts) };
}

/** The flower game in an activity. It leaves the dictionary out of a pupil's download. */
export function FlowerView({ list, entry, saved, onSave, onNext, ...props }: FlowerViewProps): ReactElement {
  const { moves, attempts } = useMemo(() => readSave(saved), [saved]);
  const rounds = useRounds(
    {
      word: entry,
      language: list.language,
      maxWrongGuesses: props.maxWrongGuesses,
      moves,
      onMovesChange: (now) => now.length > 0 && onSave(now),
      onRoundEnd: guessingOptions(props).onRoundEnd,
      onNext,
    },
    ({ language }) => ({ language, entries: [...list.words] }),
  );
  const setAttempts = (now: Attempts): void => onSave({ moves, attempts: now });
  return <FlowerBoard {...props} rounds={{ ...rounds, attempts, setAttempts, entry, awaitsClue: false }} />;
}
