import type { Chime } from '../speech/useChime';
import type { ArcadeEvent } from './arcade-game';

/** The one sound for all that a tick has brought. */
export function chimeFor(events: readonly ArcadeEvent[]): Chime | undefined {
  const has = (...kinds: ArcadeEvent['kind'][]): boolean => events.some(({ kind }) => kinds.includes(kind));
  if (has('wrong', 'hit', 'lost')) return 'wrong';
  if (has('round-end')) return 'win';
  return has('correct', 'saved', 'treasure') ? 'right' : undefined;
}
