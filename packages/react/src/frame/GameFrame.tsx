import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useRef,
  type HTMLAttributes,
  type KeyboardEvent,
} from 'react';
import { languageAttributes } from '../messages/direction';
import { guardDoubleTap } from './double-tap';
import { focusWithin, holdsFocus } from './focus';
import { InsideRoot } from './InsideRoot';
import { ownKeys } from './own-keys';
import { useRoot, type HostProps } from './useRoot';

type GameFrameProps = Omit<HTMLAttributes<HTMLDivElement>, 'className' | 'style'> & {
  /** The component's props, from which the root takes its theme, class, style and DOM props. */
  host: HostProps;
  game: string;
  status: 'loading' | 'ready' | 'playing' | 'paused' | 'won' | 'lost';
  /** The game's name, for a screen reader. */
  label: string;
};

/** A held Enter would press each button that focus lands on, and skip word after word. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

/** A game's root. A click anywhere in it gives it focus, also in Safari, which does not focus buttons. */
export const GameFrame = /* @__PURE__ */ forwardRef<HTMLDivElement, GameFrameProps>(function GameFrame(
  { host, game, status, label, lang, autoFocus, children, ...rest },
  ref,
) {
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => root.current as HTMLDivElement, []);
  useEffect(() => {
    if (autoFocus && !holdsFocus(root.current))
      focusWithin(root.current, 'input:not([disabled],[readonly]),[data-part=next]');
  }, [autoFocus]);

  const attributes = useRoot(host, {
    role: 'group',
    'aria-label': label,
    'aria-busy': status === 'loading' || undefined,
    tabIndex: -1,
    className: 'le-game',
    ...languageAttributes(lang),
    'data-part': 'game',
    'data-game': game,
    'data-status': status,
    onClickCapture: guardDoubleTap,
    onKeyDownCapture: ignoreHeldEnter,
    ...rest,
    ...ownKeys(rest.onKeyDown),
  });
  return (
    <div ref={root} {...attributes}>
      <InsideRoot settings={host.settings}>{children}</InsideRoot>
    </div>
  );
});
