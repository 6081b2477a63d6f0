import { isAt } from './is-at';

/** The slowest double tap, and how far a small child's finger strays between its halves. */
const DOUBLE_TAP_MS = 400;
const STRAY_PX = 24;

const CONTROL = 'button, a, summary, label, [type=checkbox], [type=radio]';
const FIELD = 'textarea, select, input:not([type=checkbox], [type=radio])';
const PRESS_EVENTS = ['pointerdown', 'mousedown', 'click', 'keydown'] as const;

/** Roots nest, and each hears the same click. */
const guarded = /* @__PURE__ */ new WeakSet<MouseEvent>();

/**
 * Makes a double tap one press, whatever the first tap has put under the finger. Pass it as `onClickCapture` of
 * anything that holds controls. A control inside `data-repeats`, such as a letter key, takes both taps. The
 * keyboard and simulated events are left alone, so a test needs no waits.
 */
export function guardDoubleTap({ nativeEvent: click }: { nativeEvent: MouseEvent }): void {
  if (!click.isTrusted || click.detail === 0 || guarded.has(click)) return;
  guarded.add(click);
  const path = click.composedPath() as Element[];
  const control = path[0]?.closest(FIELD) ? undefined : path[0]?.closest(CONTROL);
  if (!control) return;
  // Nothing outside a modal dialog can lie over it.
  const layer = path.find(({ localName }) => localName === 'dialog') ?? document.documentElement;
  const root = control.getRootNode();
  if (!control.closest('[data-repeats]')) return shield(click, layer, root);

  requestAnimationFrame(() => {
    if (!isAt(control, click)) shield(click, layer, root);
  });
}

/**
 * Covers the place of a tap for a moment. Taps elsewhere still work, and a browser test that clicks here waits by
 * itself, as it would not for a click that was merely ignored.
 */
function shield({ clientX, clientY, timeStamp }: MouseEvent, layer: Element, root: Node): void {
  const cover = layer.appendChild(document.createElement('div'));
  cover.style.cssText = `all:initial;position:fixed;z-index:2147483647;touch-action:manipulation;cursor:pointer;
    -webkit-tap-highlight-color:#0000;padding:${STRAY_PX}px;left:${clientX - STRAY_PX}px;top:${clientY - STRAY_PX}px`;

  // The tap may have opened a modal dialog, which takes focus and would lie over the cover.
  requestAnimationFrame(() => {
    const { activeElement } = root as Document | ShadowRoot;
    if (cover.isConnected) activeElement?.closest('dialog')?.append(cover);
  });

  // A busy page may hear the second tap after the cover has gone. Its time is still that of the finger.
  const isLateHalf = (press: MouseEvent): boolean =>
    !cover.isConnected &&
    press.isTrusted &&
    press.timeStamp - timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(press.clientX - clientX, press.clientY - clientY) < STRAY_PX;

  // Focus must stay where the first tap left it, and the host must not see a press outside its dialog.
  function swallow(press: MouseEvent | KeyboardEvent): void {
    if (press instanceof MouseEvent && (press.composedPath()[0] === cover || isLateHalf(press))) {
      press.preventDefault();
      press.stopPropagation();
    } else if (press.type.endsWith('down')) {
      // Nothing comes between the halves of a double tap.
      cover.remove();
      for (const name of PRESS_EVENTS) removeEventListener(name, swallow, true);
    }
  }
  for (const name of PRESS_EVENTS) addEventListener(name, swallow, true);

  // Unlike a timer, an animation starts when the next picture is drawn, however long a slow tablet takes over it.
  // It has no target, so that nothing counts it as motion on the page.
  const wait = new Animation(new KeyframeEffect(null, null, DOUBLE_TAP_MS));
  wait.onfinish = () => cover.remove();
  wait.play();
}
