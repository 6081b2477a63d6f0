import { useRef, type ReactElement } from 'react';
import { readSavedWord } from '@learn-em/core/internal';
import type { ViewProps } from '../frame/view-props';
import type { ArcadeGame, ArcadeProps, ArcadeState } from './arcade-game';
import { ArcadeFrame } from './ArcadeFrame';
import type { ArcadeMessages } from './messages';

export type ArcadeViewProps<Messages> = ViewProps<Messages> &
  Pick<ArcadeProps<Messages>, 'seed' | 'speed' | 'stepMode' | 'speak'> & { gentle?: boolean };

/**
 * An arcade game in an activity. Each word is a game of its own. Won or lost, the next word follows, so an
 * activity can always be finished. Points are carried on from a word that was won.
 */
export function ArcadeView<State extends ArcadeState, Messages extends ArcadeMessages>({
  game,
  list,
  entry,
  saved,
  onSave,
  onNext,
  ...props
}: ArcadeViewProps<Messages> & { game: ArcadeGame<State, Messages> }): ReactElement {
  const word = readSavedWord(saved);
  const carried = useRef(0);

  const resumed: ArcadeGame<State, Messages> = {
    ...game,
    create: (options, previous) => game.resume(game.create(options, previous), word),
    step(...move) {
      const step = game.step(...move);
      const { status, opaque } = step.state;
      if (step.events.some(({ kind }) => kind === 'wrong'))
        onSave({ ...word, mistakes: opaque.spelling?.mistakes });
      carried.current = status === 'won' ? game.points(step.state) : 0;
      return step;
    },
  };

  return (
    <ArcadeFrame
      {...props}
      game={resumed}
      words={{ language: list.language, words: [entry] }}
      onNext={() => onNext({ version: 1, points: carried.current })}
    />
  );
}
