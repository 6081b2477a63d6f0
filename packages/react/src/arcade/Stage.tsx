import { useEffect, useRef, useState, type ComponentType, type ReactElement } from 'react';
import type { BoardProps } from './arcade-game';
import type { Play } from './play';

type StageProps<State> = {
  play: Play<State>;
  gentle: boolean;
  Board: ComponentType<BoardProps<State>>;
  tickMs: number;
  isRunning: boolean;
  /** Draws the state itself, in place of a point on the way to it. */
  isSettled: boolean;
  onTick: () => Play<State>;
};

/** After a longer stall the game carries on from where it was, so that nothing happens unseen. */
const LONGEST_FRAME_MS = 200;

/** Ticks by the clock and draws by the frame. Only the board renders for a frame, and nothing runs at rest. */
export function Stage<State>({
  Board,
  tickMs,
  isRunning,
  isSettled,
  onTick,
  play,
  gentle,
}: StageProps<State>): ReactElement {
  const [{ phase, ticked }, setFrame] = useState({ phase: 0, ticked: play });
  const clock = useRef({ phase, ticked, onTick });
  useEffect(() => {
    clock.current.onTick = onTick;
  }, [onTick]);

  useEffect(() => {
    if (!isRunning) return;
    const { current } = clock;
    let last: number | undefined;
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      current.phase += Math.min(now - (last ?? now), LONGEST_FRAME_MS) / tickMs;
      last = now;
      for (; current.phase >= 1; current.phase--) current.ticked = current.onTick();
      setFrame({ ...current });
    });
    return () => cancelAnimationFrame(request);
  }, [isRunning, tickMs]);

  // Ticks with no news keep the same events. Any other change to the game brings new ones.
  const { before, state } = ticked.events === play.events ? ticked : play;
  return <Board {...{ before, state, gentle }} phase={isSettled ? 1 : phase} />;
}
