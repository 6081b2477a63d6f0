import type { ComponentType } from 'react';
import type { GameName } from '@learn-em/core';
import { readCode } from '@learn-em/core/internal';
import { ActivityProblem, type GameView, type Locales } from '@learn-em/react/internal';
import { fillPage } from './fill-page';
import type { PlayerProps } from './player-props';
import { PlayerPage } from './PlayerPage';

type PageSetup = {
  code: string;
  css: string;
  viewOf: (game: GameName) => GameView;
  locales: Locales;
  Player: ComponentType<PlayerProps>;
  handInUrl?: string;
};

/** Fills the page's `main` with the activity in `code`, or with the reason that it cannot be opened. */
export function openPage({ code, css, viewOf, ...props }: PageSetup): void {
  const decoded = readCode(code);
  if (!decoded.ok) return fillPage(css, undefined, <ActivityProblem problem={decoded.error} />);
  const { activity } = decoded;
  fillPage(
    css,
    activity.options?.theme,
    <PlayerPage {...props} activity={activity} View={viewOf(activity.game)} />,
  );
}
