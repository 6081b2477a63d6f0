import { forwardRef } from 'react';
import type { ArcadeProps } from '../../arcade/arcade-game';
import { ArcadeFrame } from '../../arcade/ArcadeFrame';
import type { SnakeMessages } from './messages';
import { snake } from './snake';

export type SnakeGameProps = ArcadeProps<SnakeMessages>;

/** Collect treasure while a grumpy snake gives chase. With `words`, collect each word's letters in order. */
export const SnakeGame = /* @__PURE__ */ forwardRef<HTMLDivElement, SnakeGameProps>(
  function SnakeGame(props, ref) {
    return <ArcadeFrame {...props} game={snake} rootRef={ref} />;
  },
);
