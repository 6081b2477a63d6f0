import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { watchHeight } from './height';
import { addStyles } from './styles';

export const pageMain = (): HTMLElement => document.querySelector('main') as HTMLElement;

/** Puts a player in the page's `main`. */
export function fillPage(css: string, theme: string | undefined, content: ReactElement): void {
  const { body } = document;
  const main = pageMain();
  addStyles(document, css);
  body.className = 'learn-em';
  body.toggleAttribute('data-top', window.parent === window);
  if (theme) body.dataset.theme = theme;
  main.textContent = '';
  watchHeight(main);
  createRoot(main).render(content);
}
