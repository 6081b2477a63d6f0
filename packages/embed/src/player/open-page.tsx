import type { ComponentType } from 'react';
import { createRoot } from 'react-dom/client';
import type { GameName } from '@learn-em/core';
import { readCode } from '@learn-em/core/internal';
import { ActivityProblem, type GameView, type Locales } from '@learn-em/react/internal';
import { watchHeight } from './height';
import type { PlayerProps } from './player-props';
import { PlayerPage } from './PlayerPage';
import { addStyles } from './styles';

type PageSetup = {
  code: string;
  css: string;
  viewOf: (game: GameName) => GameView;
  locales: Locales;
  Player: ComponentType<PlayerProps>;
};

/** Fills the page's `main` with the activity in `code`, or with the reason that it cannot be opened. */
export function openPage({ code, css, viewOf, ...props }: PageSetup): void {
  const { body } = document;
  const main = document.querySelector('main') as HTMLElement;
  const decoded = readCode(code);
  addStyles(document, css);
  body.className = 'learn-em';
  body.toggleAttribute('data-top', window.parent === window);
  main.textContent = '';
  watchHeight(main);

  const root = createRoot(main);
  if (!decoded.ok) return root.render(<ActivityProblem problem={decoded.error} />);
  const { activity } = decoded;
  if (activity.options?.theme) body.dataset.theme = activity.options.theme;
  root.render(<PlayerPage {...props} activity={activity} View={viewOf(activity.game)} />);
}
