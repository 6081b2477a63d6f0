import { useState, type ReactElement } from 'react';
import { readMoves } from '@learn-em/core/internal';
import type { ActivityGameProps } from '../../frame/activity-game';
import type { FlowerBoardProps } from './board-props';
import { FlowerBoard } from './FlowerBoard';
import type { FlowerMessages } from './messages';
import { useRounds } from './useRounds';

type FlowerActivityProps = ActivityGameProps<FlowerMessages> &
  FlowerBoardProps & { maxWrongGuesses?: number };

/** The flower game for the activity player. It leaves the dictionary out of a pupil's download. */
export function FlowerActivity({
  list,
  saved,
  onSave,
  onFinish,
  ...props
}: FlowerActivityProps): ReactElement {
  const [index, setIndex] = useState(0);
  const isLast = index + 1 >= list.words.length;
  const rounds = useRounds(
    {
      word: list.words[index],
      language: list.language,
      maxWrongGuesses: props.maxWrongGuesses,
      defaultMoves: readMoves(saved),
      onMovesChange: onSave,
      onRoundEnd: props.spellAtEnd ? undefined : props.onRoundEnd,
      onNext: () => setIndex(index + 1),
    },
    ({ language }) => ({ language, entries: [...list.words] }),
  );
  const next = isLast ? onFinish : rounds.next;
  return (
    <FlowerBoard {...props} rounds={{ ...rounds, next, entry: rounds.state.entry, awaitsClue: false }} />
  );
}
