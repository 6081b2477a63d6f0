import { readRun } from '../run/saved-run';
import type { FirstRound, SavedLesson, StepPlace } from './work';

const isText = (value: unknown): value is string => typeof value === 'string';
const isDay = (value: unknown): boolean => isText(value) && /^\d{4}-\d\d-\d\d$/.test(value);
const isEach = <Item>(items: readonly Item[] | undefined, isItem: (item: Item) => boolean): boolean =>
  Array.isArray(items) && items.every(isItem);

const isRound = (round: FirstRound | null): boolean =>
  isText(round?.step) && Number.isFinite(round.at) && isText(round.result?.word);

function readPlace(stored: unknown): StepPlace {
  const { run, review } = Object(stored) as StepPlace;
  return {
    ...(run && { run: readRun(run) }),
    ...(isEach(review, (entry) => isText(entry?.word)) && { review }),
  };
}

/** Stored data as a child's work, or `undefined` if it is damaged or from a newer release. */
export function readWork(stored: unknown): SavedLesson | undefined {
  const work = Object(stored) as SavedLesson;
  const { version, listId, title, language, testWords, rounds, days, places, open, at, handedInAs } = work;
  const isWhole =
    version === 1 &&
    [listId, title, language].every(isText) &&
    isEach(testWords, isText) &&
    isEach(rounds, isRound) &&
    isEach(days, isDay) &&
    Number.isFinite(at);
  if (!isWhole) return undefined;
  return {
    ...{ version, listId, title, language, testWords, rounds, days, at },
    places: Object.fromEntries(Object.entries(places ?? {}).map(([id, place]) => [id, readPlace(place)])),
    ...(isText(open) && { open }),
    ...(isText(handedInAs?.learnerId) && isText(handedInAs.name) && { handedInAs }),
  };
}
