import { mergeRuns } from '../run/merge';
import { union } from '../run/place';
import type { FirstRound, SavedLesson, StepPlace } from './work';

/** Everything that two tabs have done on one lesson. A round of `first` stands, so pass what was stored first. */
export function mergeWork(first: SavedLesson, second: SavedLesson): SavedLesson {
  const [earlier, later] = first.at > second.at ? [second, first] : [first, second];
  const steps = union([Object.keys(first.places), Object.keys(second.places)]);
  const handedInAs = later.handedInAs ?? earlier.handedInAs;
  return {
    ...later,
    testWords: union([first.testWords, second.testWords]),
    rounds: firstRounds([...first.rounds, ...second.rounds]),
    days: union([first.days, second.days]).sort(),
    places: Object.fromEntries(steps.map((id) => [id, mergePlaces(first.places[id], second.places[id])])),
    ...(handedInAs && { handedInAs }),
  };
}

/** One round for each word in each step: the first in the array, unless that was left unfinished. */
export function firstRounds(rounds: readonly FirstRound[]): FirstRound[] {
  const kept = new Map<string, FirstRound>();
  for (const round of rounds) {
    const key = `${round.step} ${round.result.word}`;
    const known = kept.get(key);
    if (!known || (known.result.unfinished && !round.result.unfinished)) kept.set(key, round);
  }
  return [...kept.values()].sort((a, b) => a.at - b.at);
}

function mergePlaces(first: StepPlace = {}, second: StepPlace = {}): StepPlace {
  const lead = (first.run?.restarts ?? 0) - (second.run?.restarts ?? 0);
  if (lead !== 0) return lead > 0 ? first : second;
  const run = first.run && second.run ? mergeRuns(first.run, second.run) : (first.run ?? second.run);
  const review = first.review ?? second.review;
  return { ...(run && { run }), ...(review && { review }) };
}
