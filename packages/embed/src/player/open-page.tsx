import type { ComponentType } from 'react';
import type { DecodedActivity, GameName } from '@learn-em/core';
import { pupilsTitle } from '@learn-em/core/internal';
import type { GameView, Locales } from '@learn-em/react/internal';
import { activityIdOf } from './activity-id';
import { fillPage } from './fill-page';
import { PageLook } from './PageLook';
import type { PlayerProps } from './player-props';
import { ProblemPage } from './ProblemPage';

type PageSetup = {
  decoded: DecodedActivity;
  viewOf: (game: GameName) => GameView;
  locales: Locales;
  Player: ComponentType<PlayerProps>;
  handInUrl?: string;
};

/** Fills the page's `main` with a link's activity, or with the reason that it cannot be opened. */
export function openPage({ decoded, viewOf, Player, ...props }: PageSetup): void {
  if (!decoded.ok) return fillPage(<ProblemPage problem={decoded.error} locales={props.locales} />);
  const { activity } = decoded;
  fillPage(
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
