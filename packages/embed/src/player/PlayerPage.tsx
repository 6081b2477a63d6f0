import { useLayoutEffect, type ComponentType, type ReactElement } from 'react';
import type { Activity } from '@learn-em/core';
import { fingerprint } from '@learn-em/core/internal';
import {
  activityMessages,
  languageAttributes,
  useLocale,
  type GameView,
  type Locales,
} from '@learn-em/react/internal';
import type { PlayerProps } from './player-props';

type PlayerPageProps = {
  activity: Activity;
  View: GameView;
  locales: Locales;
  Player: ComponentType<PlayerProps>;
};

/** An activity as a page of its own, which it names and whose language it sets. */
export function PlayerPage({ activity, View, locales, Player }: PlayerPageProps): ReactElement {
  const messages = useLocale(activity.options?.interfaceLanguage, locales);
  useLayoutEffect(() => {
    document.title = activity.list.title?.trim() || (messages ?? activityMessages).activityTitle;
    Object.assign(document.documentElement, languageAttributes(messages?.language));
  }, [activity, messages]);

  return (
    <Player
      {...{ activity, View, messages }}
      // From the activity and not the link's code, which mail may have altered.
      activityId={fingerprint(JSON.stringify(activity))}
      // A frame leaves focus with its host.
      autoFocus={window.parent === window}
    />
  );
}
