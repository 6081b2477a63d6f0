// On a slow connection, a link's first screen is shown while the player's script is still on its way. Its HTML is the
// player's own, drawn at build time for a sample link by build/opening.mjs; a filler puts this link's words in it. The
// player then replaces it, and is given each press. e2e/embed-opening.spec.ts holds the two to the same look.
import type { PupilSettings } from '@learn-em/core';
import { browserKeys } from '@learn-em/react/internal';
import { pageMain } from '../main';

export type Filler = {
  /** Finds the element that takes focus, in the opening screen and in the player's. */
  root: string;
  fill: (screen: ParentNode) => void;
  /** Shows what a press of a letter's key does. False if it does nothing, and so need not be passed on. */
  guess?: (screen: ParentNode, key: HTMLElement) => boolean;
};

/** The settings that leave a first screen's look as it is. */
const UNSEEN: readonly string[] = ['speak', 'readAloud', 'speechSpeed', 'sounds', 'wordChunks'];

export function looksUsual(settings: PupilSettings = {}, ...alsoUnseen: (keyof PupilSettings)[]): boolean {
  return Object.keys(settings).every((name) => [...UNSEEN, ...alsoUnseen].includes(name));
}

export const find = (within: ParentNode, selector: string): HTMLElement =>
  within.querySelector(selector) as HTMLElement;

/** Finds the same button in the player's screen. */
function selectorOf({ dataset: { part, letter, step } }: HTMLElement): string {
  return `[data-part=${part}]${letter ? `[data-letter=${letter}]` : step ? `[data-step=${step}]` : ''}`;
}

/** Listens to the opening screen. The function that it returns stops that, and repeats the presses on the player's. */
function takePresses(main: HTMLElement, { root, guess }: Filler): () => void {
  const guesses: string[] = [];
  // Any other button leads elsewhere, so only the last counts.
  let other: string | undefined;
  let focused: string | undefined;

  function onClick({ target }: Event): void {
    const button = (target as Element).closest('button');
    if (!button) return;
    if (!button.dataset.letter) other = selectorOf(button);
    else if (guess?.(main, button)) guesses.push(selectorOf(button));
  }
  function onKeyDown({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): void {
    if (/^[a-z]$/i.test(key) && !ctrlKey && !altKey && !metaKey)
      main.querySelector<HTMLElement>(`[data-letter=${key.toLowerCase()}]`)?.click();
  }
  function onFocus({ target }: Event): void {
    const button = (target as Element).closest('button');
    focused = button ? selectorOf(button) : root;
  }

  const listeners = Object.entries({ click: onClick, keydown: onKeyDown as EventListener, focusin: onFocus });
  for (const [name, listener] of listeners) main.addEventListener(name, listener);
  return () => {
    for (const [name, listener] of listeners) main.removeEventListener(name, listener);
    if (focused && document.hasFocus())
      main.querySelector<HTMLElement>(focused)?.focus({ preventScroll: true });
    for (const selector of other ? [...guesses, other] : guesses)
      main.querySelector<HTMLElement>(selector)?.click();
  };
}

function show({ content }: HTMLTemplateElement, filler: Filler): void {
  const main = pageMain();
  filler.fill(content);
  const root = find(content, filler.root);
  main.prepend(content);
  const handOver = takePresses(main, filler);
  // A frame leaves focus with its host.
  if (window.parent === window)
    requestAnimationFrame(() => setTimeout(() => root.focus({ preventScroll: true })));

  const observer = new MutationObserver(() => {
    if (root.isConnected || !main.querySelector(filler.root)) return;
    observer.disconnect();
    handOver();
  });
  observer.observe(main, { childList: true, subtree: true });
}

/** On a fast connection the player replaces it before it is painted. A child with anything stored waits for her own place. */
export function offerOpening(filler: Filler | undefined): void {
  // The browser takes a while to open its storage, which the player needs in any case.
  const isNewDevice = browserKeys()?.every((key) => !key.startsWith('learn-em'));
  const template = document.querySelector('template');
  if (template && filler && isNewDevice) show(template, filler);
}
