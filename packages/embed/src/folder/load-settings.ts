// The build puts this in place of the React package's `settings/load-settings.ts`.
import type { LazySettings } from '@learn-em/react/internal';
import { fetchStyledPart } from './late-styles';

export function loadSettings(): Promise<LazySettings> {
  return fetchStyledPart('learn-em-settings.js');
}
