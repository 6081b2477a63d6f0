// The rest of a link: the components that its first screen does without. build/later-parts.mjs lists them.
import type { ComponentType } from 'react';
import type { GameName } from '@learn-em/core';
import type { GameView } from '@learn-em/react/internal';
import { LENT_PREACT } from '../folder/lent-preact';
import { fetchValue } from '../folder/script-value';
import { addStyles } from '../player/styles';

/** What a link's second script hands over. Only a lesson's has `views`. */
export type Rest = {
  parts: Record<string, ComponentType<object>>;
  views: Record<GameName, GameView>;
  css: string;
};

let script = '';
let arrived: Rest | undefined;
let request: Promise<Rest> | undefined;
const watchers = /* @__PURE__ */ new Set<() => void>();

export const restNow = (): Rest | undefined => arrived;

export function watchRest(onArrival: () => void): () => void {
  watchers.add(onArrival);
  return () => void watchers.delete(onArrival);
}

async function requestRest(): Promise<Rest> {
  const rest = await fetchValue<Rest>(script, location.href, LENT_PREACT);
  if (!arrived) addStyles(document, rest.css);
  arrived ??= rest;
  watchers.forEach((watcher) => watcher());
  return arrived;
}

/** Shares a request that is under way. `afresh` is for a child who has waited too long for that one. */
export function fetchRest(afresh = false): Promise<Rest> {
  if (arrived) return Promise.resolve(arrived);
  if (afresh || !request) {
    request = requestRest();
    request.catch(() => (request = undefined));
  }
  return request;
}

/** Names the script, and asks for it once the first screen has been painted. */
export function followWithRest(name: string): void {
  script = name;
  const ask = (): void => void fetchRest();
  requestAnimationFrame(() => setTimeout(ask));
  addEventListener('online', ask);
}
