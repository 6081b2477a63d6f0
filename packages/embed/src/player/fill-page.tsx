import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { watchLateStyles } from '../folder/late-styles';
import { dressPage } from './dress-page';
import { watchHeight } from './height';
import { pageMain } from './main';
import { addStyles } from './styles';

/** Puts a player in the page's `main`. */
export function fillPage(content: ReactElement): void {
  const main = pageMain();
  watchLateStyles((late) => addStyles(document, late));
  dressPage();
  main.textContent = '';
  watchHeight(main);
  createRoot(main).render(content);
}
