import { useEffect, useRef, useState, type ComponentType, type ReactElement } from 'react';
import type { BoardProps } from './arcade-game';

type StageProps<State> = Omit<BoardProps<State>, 'phase'> & {
  Board: ComponentType<BoardProps<State>>;
  tickMs: number;
  isRunning: boolean;
  /** Draws the state itself, in place of a point on the way to it. */
  isSettled: boolean;
  onTick: () => void;
};

/** After a longer stall the game carries on from where it was, so that nothing happens unseen. */
const LONGEST_FRAME_MS = 200;

/** Ticks by the clock and draws by the frame. Only the board renders between ticks, and nothing runs at rest. */
export function Stage<State>({
  Board,
  tickMs,
  isRunning,
  isSettled,
  onTick,
  ...board
}: StageProps<State>): ReactElement {
  const [phase, setPhase] = useState(0);
  const clock = useRef({ phase, onTick });
  useEffect(() => {
    clock.current.onTick = onTick;
  });

  useEffect(() => {
    if (!isRunning) return;
    const { current } = clock;
    let last: number | undefined;
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      current.phase += Math.min(now - (last ?? now), LONGEST_FRAME_MS) / tickMs;
      last = now;
      for (; current.phase >= 1; current.phase--) current.onTick();
      setPhase(current.phase);
    });
    return () => cancelAnimationFrame(request);
  }, [isRunning, tickMs]);

  return (
    <svg viewBox="0 0 720 540" aria-hidden="true" strokeLinecap="round" strokeLinejoin="round">
      <Board {...board} phase={isSettled ? 1 : phase} />
    </svg>
  );
}
