// The build puts this in place of the React package's `hand-in/load-hand-in.ts`.
import type { LazyHandIn } from '@learn-em/react/internal';
import { LENT_PREACT } from './lent-preact';
import { ownFolder } from './own-folder';
import { fetchValue } from './script-value';

export function loadHandIn(): Promise<LazyHandIn> {
  return fetchValue('learn-em-hand-in.js', ownFolder(), LENT_PREACT);
}
