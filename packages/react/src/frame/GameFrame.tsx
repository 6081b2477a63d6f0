import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useRef,
  type HTMLAttributes,
  type KeyboardEvent,
} from 'react';
import { languageAttributes } from '../messages/direction';
import type { Theme } from '../theme/theme';
import { guardDoubleTap } from './double-tap';
import { focusWithin, holdsFocus } from './focus';
import { ownKeys } from './own-keys';
import { classes } from './props';

type GameFrameProps = HTMLAttributes<HTMLDivElement> & {
  game: string;
  status: 'ready' | 'playing' | 'paused' | 'won' | 'lost';
  theme?: Theme;
  /** The game's name, for a screen reader. */
  label: string;
};

/** A held Enter would press each button that focus lands on, and skip word after word. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

/** A game's root. A click anywhere in it gives it focus, also in Safari, which does not focus buttons. */
export const GameFrame = /* @__PURE__ */ forwardRef<HTMLDivElement, GameFrameProps>(function GameFrame(
  { game, status, theme, label, lang, className, autoFocus, ...rest },
  ref,
) {
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => root.current as HTMLDivElement, []);
  useEffect(() => {
    if (autoFocus && !holdsFocus(root.current))
      focusWithin(root.current, 'input:not([disabled],[readonly]),[data-part=next]');
  }, [autoFocus]);

  return (
    <div
      ref={root}
      role="group"
      aria-label={label}
      tabIndex={-1}
      className={classes('learn-em le-game', className)}
      {...languageAttributes(lang)}
      data-part="game"
      data-game={game}
      data-status={status}
      data-theme={theme}
      onClickCapture={guardDoubleTap}
      onKeyDownCapture={ignoreHeldEnter}
      {...rest}
      {...ownKeys(rest.onKeyDown)}
    />
  );
});
