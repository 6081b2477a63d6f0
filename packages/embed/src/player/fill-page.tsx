import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { watchLateStyles } from '../folder/late-styles';
import { watchHeight } from './height';
import { addStyles } from './styles';

export const pageMain = (): HTMLElement => document.querySelector('main') as HTMLElement;

/** Puts a player in the page's `main`. */
export function fillPage(css: string, content: ReactElement): void {
  const { body } = document;
  const main = pageMain();
  addStyles(document, css);
  watchLateStyles((late) => addStyles(document, late));
  body.className = 'learn-em';
  body.toggleAttribute('data-top', window.parent === window);
  main.textContent = '';
  watchHeight(main);
  createRoot(main).render(content);
}
