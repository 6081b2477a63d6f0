import { deckAt, spellingAt, type ArcadePlace } from '../../arcade/saved-round';
import { wantedLetter } from '../../arcade/spelling';
import { resumeRandom } from '../../random/random';
import { MAX_WORDS } from '../../words/limits';
import { dealPads } from './pads';
import type { FrogState } from './state';
import { speedAfterCrossing } from './traffic';

/** A new road that carries on from a place, with the traffic as fast as it had become. */
export function resumeFrog(fresh: FrogState, place: ArcadePlace): FrogState {
  let { speed } = fresh.opaque;
  for (let crossing = 0; crossing < Math.min(place.points, MAX_WORDS); crossing++)
    speed = speedAfterCrossing(speed);
  const lives = Math.min(fresh.lives, place.lives || (place.ending === 'lost' ? 0 : fresh.lives));
  const state = { ...fresh, saved: place.points, lives, opaque: { ...fresh.opaque, speed } };
  if (!fresh.opaque.spelling) return state;

  const random = resumeRandom(fresh.opaque.random);
  const dealt = dealPads(deckAt(fresh.opaque.spelling, place), random);
  const saved = spellingAt(dealt.spelling, place);
  const pads = dealt.pads.map(({ x }, index) => ({ x, letter: String(place.pads?.[index]) }));
  // The gap and its pads go together, so if either is damaged both are dealt again.
  const isWhole =
    saved.missing.length === 1 &&
    place.pads?.length === pads.length &&
    place.pads.includes(wantedLetter(saved));
  const spelling = isWhole ? saved : { ...saved, missing: dealt.spelling.missing };
  return {
    ...state,
    pads: isWhole ? pads : dealt.pads,
    opaque: { ...state.opaque, spelling, random: random.state() },
  };
}
