import { emptyProgress, recordAttempt, type Progress } from '@learn-em/core';
import { countPlanted, withOtherWords } from '@learn-em/core/internal';
import { attempt } from '../frame/problem';
import { readGarden } from '../store/gardens';
import { hasGuestWeek, storedLessons } from '../store/lessons';
import { guestResults } from '../store/runs';
import { browserStorage, type ProgressStorage } from '../store/storage';
import { dayOf } from './today';

/** A guest's progress lasts only as long as the page. Her runs and lessons last longer, and give back the words of other links. */
export function guestProgress(storage: ProgressStorage, inMemory = emptyProgress(), since = 0): Progress {
  if (storage !== browserStorage) return inMemory;
  const rounds = storedLessons().flatMap(({ at, rounds }) => (at >= since ? rounds : []));
  const fromRuns = [...guestResults(since), ...rounds].reduce(
    (known, { result, at }) =>
      attempt(() => recordAttempt(known, { ...result, at, day: dayOf(at) })).value ?? known,
    emptyProgress(),
  );
  return withOtherWords(inMemory, fromRuns);
}

/** How many words the guest has played. Her garden's record counts those that went with an earlier page. */
export function countGuestWords(storage: ProgressStorage, inMemory?: Progress, since = 0): number {
  // The record has no date, so it goes with a week that this learner has said is not hers.
  const garden = storage === browserStorage && !(since > 0 && hasGuestWeek()) && readGarden(undefined);
  return Math.max(guestProgress(storage, inMemory, since).words.length, garden ? countPlanted(garden) : 0);
}
