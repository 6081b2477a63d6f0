import { useEffect } from 'react';
import { loadGarden } from '../garden/load-garden';
import { loadHandIn } from '../hand-in/load-hand-in';
import { loadSettings } from '../settings/load-settings';
import { fetchSounds } from '../sounds/sounds-store';
import { useIsAwaitingVoices } from '../speech/useIsAwaitingVoices';

/** Long enough for the first screen to be painted, and shorter than a child takes to choose a step. */
const PAUSE_MS = 300;

/**
 * Gets all that the rest of a lesson needs while she looks at its first screen, so that nothing waits for it and the
 * connection may drop. It is a component so that a link can keep it in the script of the games that it fetches for.
 */
export function FetchAhead({ hideHandIn }: { hideHandIn?: boolean }): null {
  // A device with no voices is found out only by waiting, which would otherwise hold up her first word.
  useIsAwaitingVoices(true);
  useEffect(() => {
    const loads = [fetchSounds, ...(hideHandIn ? [] : [loadHandIn]), loadGarden, loadSettings];
    const timer = setTimeout(() => {
      // A part that fails here asks again, and says so, when she opens it.
      for (const load of loads) load().catch(() => {});
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [hideHandIn]);
  return null;
}
