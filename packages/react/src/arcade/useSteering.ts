import { useEffect, useRef, type HTMLAttributes } from 'react';
import { DIRECTIONS } from '@learn-em/core/internal';
import { hasEnded } from './play';
import type { Arcade } from './useArcade';

/** W, S, A and D by their place on the keyboard, so that they form the same cross on AZERTY. */
const CODES = ['KeyW', 'KeyS', 'KeyA', 'KeyD'];

const SWIPE_PX = 20;

type Handlers = HTMLAttributes<HTMLDivElement>;

/** Keys and focus for a game's root, and swipes for its board. `go` is what Enter does. */
export function useSteering(
  { play, pause, steer }: Arcade<unknown>,
  stepMode: boolean | undefined,
  go: () => void,
): [root: Handlers, board: Handlers] {
  const isPlaying = play.status === 'playing';
  const swipe = useRef<{ clientX: number; clientY: number } | undefined>(undefined);

  useEffect(() => {
    document.addEventListener('visibilitychange', pause);
    window.addEventListener('blur', pause);
    return () => {
      document.removeEventListener('visibilitychange', pause);
      window.removeEventListener('blur', pause);
    };
  });

  return [
    {
      onKeyDown(event) {
        const { key, code } = event;
        const direction = DIRECTIONS.find(
          (way, i) => key.toLowerCase() === `arrow${way}` || code === CODES[i],
        );
        const isPress = (key === 'Enter' || key === ' ') && (event.target as Element).tagName !== 'BUTTON';
        const isOurs = isPress || (isPlaying && (direction || key === 'Escape'));
        if (!isOurs || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        if (event.repeat) return;
        // Space never leaves a result, which a child who is tapping it to wait would not get to see.
        if (!isPlaying) return key === ' ' && hasEnded(play) ? undefined : go();
        if (direction || (stepMode && isPress)) steer(direction);
        else pause();
      },
      onBlur({ currentTarget, relatedTarget }) {
        if (!currentTarget.contains(relatedTarget)) pause();
      },
    },
    {
      onPointerDown(event) {
        swipe.current = event;
      },
      onPointerMove(event) {
        const from = (event.buttons && swipe.current) || event;
        const x = event.clientX - from.clientX;
        const y = event.clientY - from.clientY;
        if (Math.hypot(x, y) < SWIPE_PX) return;
        swipe.current = undefined;
        steer(x * x > y * y ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down');
      },
    },
  ];
}
