import { loadSounds, type Sounds } from './load-sounds';

export type SoundsState = {
  sounds?: Sounds;
  /** False once the sounds have arrived, failed, or taken too long. After taking too long they may still arrive. */
  isComing: boolean;
};

/** A school's filter may hold a request open for ever. */
const PATIENCE_MS = 3000;

export const COMING: SoundsState = { isComing: true };

let state = COMING;
let request: Promise<void> | undefined;
const listeners = /* @__PURE__ */ new Set<() => void>();

export const soundsState = (): SoundsState => state;

export function watchSounds(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function settle(sounds?: Sounds): void {
  state = { sounds, isComing: false };
  listeners.forEach((listener) => listener());
}

async function requestSounds(): Promise<void> {
  const timer = setTimeout(() => settle(), PATIENCE_MS);
  const sounds = await loadSounds().catch(() => undefined);
  clearTimeout(timer);
  settle(sounds);
  if (!sounds) addEventListener('online', () => void requestSounds(), { once: true });
}

/** Asks for the sounds once a page, however many games it has, and again when a lost connection is back. It never rejects. */
export function fetchSounds(): Promise<void> {
  return (request ??= requestSounds());
}
