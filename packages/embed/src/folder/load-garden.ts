// The build puts this in place of the React package's `garden/load-garden.ts`.
import type { LazyGarden } from '@learn-em/react/internal';
import { fetchStyledPart } from './late-styles';

export function loadGarden(): Promise<LazyGarden> {
  return fetchStyledPart('learn-em-garden.js');
}
