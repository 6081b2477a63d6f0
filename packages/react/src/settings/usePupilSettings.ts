import { useMemo, useState, useSyncExternalStore } from 'react';
import type { PupilSettings } from '@learn-em/core';
import { useBrowserLayoutEffect } from '../frame/browser';
import { useLayered } from '../provider/useSettings';
import type { KeepingStatus } from '../store/keeping';
import { settingsKeeper, type KeptSettings } from '../store/settings';
import { browserStorage, type ProgressStorage } from '../store/storage';
import { watchStorage } from '../store/watch';

export type UsePupilSettingsResult = {
  /** What is in force: her own choices over the defaults. Pass it as `settings`. */
  settings: PupilSettings;
  /** Her own choices alone. */
  chosen: PupilSettings;
  /** Makes each setting that differs from what is in force her own. Pass it as `onSettingsChange`. */
  change: (settings: PupilSettings) => void;
  /** Goes back to the defaults, apart from her language. Pass it as `onReset`. */
  reset: () => void;
  /** When it is `failed`, her choices still apply until the page closes. */
  status: KeepingStatus;
};

const UNREAD: KeptSettings = { chosen: {}, status: 'loading' };

/**
 * One child's settings, kept in `storage` if there is one. With no id she is the guest, whose choices go with her when
 * `useLearners` gives her a name. Another id starts afresh; another `storage` object does not.
 */
export function usePupilSettings(
  storage: ProgressStorage | undefined,
  learnerId?: string,
  defaults?: PupilSettings,
): UsePupilSettingsResult {
  const id = `${!storage} ${learnerId}`;
  const [held, setHeld] = useState(() => ({ id, keeper: settingsKeeper(storage, learnerId) }));
  const keeper = held.id === id ? held.keeper : settingsKeeper(storage, learnerId);
  if (held.id !== id) setHeld({ id, keeper });

  const isInBrowser = storage === browserStorage;
  // Read before the first render, so that a game does not start by speaking to a child who has turned that off.
  useMemo(() => isInBrowser && keeper.readIfUnwatched(), [keeper, isInBrowser]);
  const { chosen, status } = useSyncExternalStore(
    keeper.subscribe,
    keeper.now,
    storage ? () => UNREAD : keeper.now,
  );
  useBrowserLayoutEffect(() => {
    const catchUp = (): void => void keeper.catchUp();
    catchUp();
    return watchStorage(catchUp);
  }, [keeper]);

  // Her On must not make a guessing game give its word away, unless the defaults do that already.
  const isByGame = chosen.speak && defaults?.speak !== true;
  const settings = useLayered(defaults, chosen, isByGame ? { speak: 'by-game' } : undefined);
  return {
    settings,
    chosen,
    status,
    change(wanted) {
      const changes = Object.entries(wanted)
        .filter(([name, value]) => value !== settings[name as keyof PupilSettings])
        .map(([name, value]) => [name, value === 'by-game' || value]);
      if (changes.length > 0) void keeper.change(Object.fromEntries(changes));
    },
    reset() {
      // Without her language she might not find her way back to it.
      const { interfaceLanguage, ...others } = chosen;
      void keeper.change(Object.fromEntries(Object.keys(others).map((name) => [name, undefined])));
    },
  };
}
