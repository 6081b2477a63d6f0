import type { ComponentType } from 'react';
import type { GameName } from '@learn-em/core';
import { pupilsTitle, readCode } from '@learn-em/core/internal';
import type { GameView, Locales } from '@learn-em/react/internal';
import { activityIdOf } from './activity-id';
import { fillPage } from './fill-page';
import { PageLook } from './PageLook';
import type { PlayerProps } from './player-props';
import { ProblemPage } from './ProblemPage';

type PageSetup = {
  code: string;
  css: string;
  viewOf: (game: GameName) => GameView;
  locales: Locales;
  Player: ComponentType<PlayerProps>;
  handInUrl?: string;
};

/** Fills the page's `main` with the activity in `code`, or with the reason that it cannot be opened. */
export function openPage({ code, css, viewOf, Player, ...props }: PageSetup): void {
  const decoded = readCode(code);
  if (!decoded.ok) return fillPage(css, <ProblemPage problem={decoded.error} locales={props.locales} />);
  const { activity } = decoded;
  fillPage(
    css,
    <Player
      {...props}
      activity={activity}
      activityId={activityIdOf(activity)}
      View={viewOf(activity.game)}
      top={<PageLook title={pupilsTitle(activity)} />}
      // A frame leaves focus with its host.
      autoFocus={window.parent === window}
    />,
  );
}
