import { useState, useSyncExternalStore } from 'react';
import { loadSetting, saveSetting, watchLists } from '../draft/shelf';
import { ownPlayer } from './reach';
import { usableForm } from './settings';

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

/** A stored setting, which follows other tabs. One that the browser would not store lasts as long as the screen. */
function useSetting(name: 'playerUrl' | 'formUrl'): [string, (value: string) => boolean] {
  const stored = useSyncExternalStore(watchLists, () => loadSetting(name));
  const [last, setLast] = useState({ value: '', isKept: true });
  function set(value: string): boolean {
    const isKept = saveSetting(name, value);
    setLast({ value, isKept });
    return isKept;
  }
  return [last.isKept ? stored : last.value, set];
}

export function useShareSettings(): Settings {
  const [address, setAddress] = useSetting('playerUrl');
  const [form, setForm] = useSetting('formUrl');
  return {
    address,
    playerUrl: address.trim() || ownPlayer(),
    formUrl: usableForm(form),
    setAddress,
    setFormUrl: (url) => setForm(url ?? ''),
  };
}
