// The build puts this in place of the React package's `sounds/load-sounds.ts`.
import type { Sounds } from '@learn-em/react/internal';
import { ownFolder } from './own-folder';
import { fetchValue } from './script-value';

export function loadSounds(): Promise<Sounds> {
  return fetchValue('learn-em-sounds.js', ownFolder());
}
