import { useState, type ReactElement } from 'react';
import type { ActivityGameProps } from '../frame/activity-game';
import type { ArcadeGame, ArcadeProps, ArcadeState } from './arcade-game';
import { ArcadeFrame } from './ArcadeFrame';
import type { ArcadeMessages } from './messages';

export type ArcadeActivityProps<Messages> = ActivityGameProps<Messages> &
  Pick<ArcadeProps<Messages>, 'seed' | 'speed' | 'stepMode' | 'speak'>;

/** What is kept of a word in play. Its letters start again, but its mistakes still count. */
function savedMistakes(saved: unknown): number {
  const { version, mistakes } = Object(saved) as { version?: unknown; mistakes: number };
  return version === 1 && Number.isInteger(mistakes) && mistakes > 0 ? mistakes : 0;
}

/**
 * Plays each word as a game of its own, in order. Won or lost, the next word follows, so an activity can always
 * be finished. `carry` brings the score along from a word that was won.
 */
export function ArcadeActivity<State extends ArcadeState, Messages extends ArcadeMessages>({
  game,
  carry,
  list,
  saved,
  onSave,
  onRoundEnd,
  onFinish,
  ...props
}: ArcadeActivityProps<Messages> & {
  game: ArcadeGame<State, Messages>;
  carry: (fresh: State, won: State) => State;
  gentle?: boolean;
}): ReactElement {
  const [done, setDone] = useState(0);

  const inOrder: ArcadeGame<State, Messages> = {
    ...game,
    create({ seed, words }, previous) {
      if (!words) return game.create({});
      const fresh = game.create(
        { seed, language: list.language, words: list.words.slice(done, done + 1) },
        previous,
      );
      if (previous?.status === 'won') return carry(fresh, previous);
      if (previous?.status === 'lost') return fresh;
      // Neither Stop nor a reload wipes a word's mistakes.
      const mistakes = previous?.opaque.spelling?.mistakes ?? savedMistakes(saved);
      return { ...fresh, opaque: { ...fresh.opaque, spelling: { ...fresh.opaque.spelling, mistakes } } };
    },
    step(...move) {
      const step = game.step(...move);
      if (step.events.some(({ kind }) => kind === 'wrong')) {
        onSave?.({ version: 1, mistakes: step.state.opaque.spelling?.mistakes });
      }
      return step;
    },
  };

  return (
    <ArcadeFrame
      {...props}
      game={inOrder}
      words={list}
      onRoundEnd={(result) => {
        setDone(done + 1);
        onRoundEnd(result);
      }}
      onFinish={done < list.words.length ? undefined : onFinish}
    />
  );
}
