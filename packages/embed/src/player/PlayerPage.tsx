import { useMemo, type ComponentType, type ReactElement } from 'react';
import type { Activity } from '@learn-em/core';
import { pupilsTitle } from '@learn-em/core/internal';
import { useLocale, type GameView, type Locales } from '@learn-em/react/internal';
import { activityIdOf } from './activity-id';
import type { PlayerProps } from './player-props';
import { usePageTitle } from './usePageTitle';

type PlayerPageProps = {
  activity: Activity;
  View: GameView;
  locales: Locales;
  Player: ComponentType<PlayerProps>;
  handInUrl?: string;
};

/** An activity as a page of its own, which it names and whose language it sets. */
export function PlayerPage({ activity, View, locales, Player, handInUrl }: PlayerPageProps): ReactElement {
  const messages = useLocale(activity.options?.interfaceLanguage, locales);
  usePageTitle(
    useMemo(() => pupilsTitle(activity), [activity]),
    messages,
  );

  return (
    <Player
      {...{ activity, View, messages, handInUrl }}
      activityId={activityIdOf(activity)}
      // A frame leaves focus with its host.
      autoFocus={window.parent === window}
    />
  );
}
