// On a slow connection, a link's first screen is shown while the player's script is still on its way. Its HTML is the
// player's own, drawn at build time for a sample link by build/opening.mjs; a filler puts this link's words in it. The
// player then replaces it, and is given each press. e2e/embed-opening.spec.ts holds the two to the same look.
import type { PupilSettings } from '@learn-em/core';
import { browserKeys, isOurKey, NOTES, pupilBarMessages } from '@learn-em/react/internal';
import { pageMain } from '../main';
import { takePresses } from './presses';

export type Filler = {
  /** Finds the element that takes focus, in the opening screen and in the player's. */
  root: string;
  settings: PupilSettings | undefined;
  fill: (screen: ParentNode) => void;
  /** Shows what a press of a letter's key does. False if it does nothing, and so need not be passed on. */
  guess?: (screen: ParentNode, key: HTMLElement) => boolean;
};

/** The settings that leave a first screen's look as it is, or that `show` sees to. */
const UNSEEN: readonly string[] = ['speak', 'readAloud', 'speechSpeed', 'sounds', 'wordChunks'];

export function looksUsual(settings: PupilSettings = {}, ...alsoUnseen: (keyof PupilSettings)[]): boolean {
  return Object.keys(settings).every((name) => [...UNSEEN, ...alsoUnseen].includes(name));
}

export const find = (within: ParentNode, selector: string): HTMLElement =>
  within.querySelector(selector) as HTMLElement;

function showSoundsOn(screen: ParentNode): void {
  const button = find(screen, '[data-part=sounds]');
  button.setAttribute('aria-pressed', 'true');
  find(button, 'path').setAttribute('d', NOTES);
}

/** The page's first message waits under the opening screen, in case the rest of the page never comes. */
function offerTryAgain(message: HTMLElement): void {
  const button = {
    className: 'le-button',
    textContent: pupilBarMessages.settingsTryAgain,
    onclick: () => location.reload(),
  };
  message.append(' ', Object.assign(document.createElement('button'), button));
  document.addEventListener('readystatechange', () => message.style.setProperty('--le-patience', '0s'));
}

function show({ content }: HTMLTemplateElement, filler: Filler): void {
  const main = pageMain();
  filler.fill(content);
  if (filler.settings?.sounds) showSoundsOn(content);
  offerTryAgain(find(main, '.not-started'));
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
  const isNewDevice = browserKeys()?.every((key) => !isOurKey(key));
  const template = document.querySelector('template');
  if (template && filler && isNewDevice) show(template, filler);
}
