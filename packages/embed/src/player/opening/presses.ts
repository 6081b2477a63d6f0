import type { Filler } from './opening';

/** Finds the same button in the player's screen. */
function selectorOf({ dataset: { part, letter, step } }: HTMLElement): string {
  return `[data-part=${part}]${letter ? `[data-letter=${letter}]` : step ? `[data-step=${step}]` : ''}`;
}

/** The guesses go in the tab's history, which outlasts a reload, since the code that stores them has not come. */
const keep = (guesses: string[]): void => history.replaceState(guesses.length > 0 ? { guesses } : null, '');

const kept = (): string[] => (history.state as { guesses?: string[] } | null)?.guesses ?? [];

function markWaiting(button: HTMLElement | undefined, isWaiting: boolean): void {
  button?.classList.toggle('le-pressed-early', isWaiting);
  button?.setAttribute('aria-busy', `${isWaiting}`);
}

/** Listens to the opening screen. The function that it returns stops that, and repeats the presses on the player's. */
export function takePresses(main: HTMLElement, { root, guess }: Filler): () => void {
  const guesses: string[] = [];
  /** Any other button waits for the player, unless she goes on to press something else. */
  let waiting: HTMLElement | undefined;
  let focused: string | undefined;
  const press = (selector: string): void => main.querySelector<HTMLElement>(selector)?.click();

  function onClick({ target }: Event): void {
    const button = (target as Element).closest<HTMLElement>('button[data-part]');
    if (!button) return;
    markWaiting(waiting, false);
    waiting = button.dataset.letter ? undefined : button;
    markWaiting(waiting, true);
    if (waiting || !guess?.(main, button)) return;
    guesses.push(selectorOf(button));
    keep(guesses);
  }
  function onKeyDown({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): void {
    if (/^[a-z]$/i.test(key) && !ctrlKey && !altKey && !metaKey) press(`[data-letter=${key.toLowerCase()}]`);
  }
  function onFocus({ target }: Event): void {
    const button = (target as Element).closest('button');
    focused = button ? selectorOf(button) : root;
  }

  const listeners = Object.entries({ click: onClick, keydown: onKeyDown as EventListener, focusin: onFocus });
  for (const [name, listener] of listeners) main.addEventListener(name, listener);
  kept().forEach(press);
  return () => {
    for (const [name, listener] of listeners) main.removeEventListener(name, listener);
    if (focused && document.hasFocus())
      main.querySelector<HTMLElement>(focused)?.focus({ preventScroll: true });
    if (guesses.length > 0) keep([]);
    guesses.forEach(press);
    if (waiting) press(selectorOf(waiting));
  };
}
