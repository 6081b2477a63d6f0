import { useEffect, useState } from 'react';
import { loadSetting, saveSetting, watchLists } from '../draft/shelf';
import { ownPlayer } from './reach';
import { savedFormUrl } from './settings';

/** What the teacher sets once, for every link that she makes. */
export type Settings = {
  /** What she typed as the player's address, and the player that links lead to. */
  address: string;
  playerUrl: string;
  formUrl: string | undefined;
  setAddress: (address: string) => void;
  /** False if the browser would not keep it. It is used on this page even so. */
  setFormUrl: (url: string | undefined) => boolean;
};

export function useShareSettings(): Settings {
  const [address, setAddress] = useState(() => loadSetting('playerUrl'));
  const [formUrl, setFormUrl] = useState(savedFormUrl);
  useEffect(
    () =>
      watchLists(() => {
        setAddress(loadSetting('playerUrl'));
        setFormUrl(savedFormUrl());
      }),
    [],
  );
  return {
    address,
    playerUrl: address.trim() || ownPlayer(),
    formUrl,
    setAddress(next) {
      saveSetting('playerUrl', next);
      setAddress(next);
    },
    setFormUrl(next) {
      const isKept = saveSetting('formUrl', next ?? '');
      setFormUrl(next);
      return isKept;
    },
  };
}
