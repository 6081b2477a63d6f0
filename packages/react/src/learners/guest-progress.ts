import { emptyProgress, recordAttempt, type Progress } from '@learn-em/core';
import { withOtherWords } from '@learn-em/core/internal';
import { attempt } from '../frame/problem';
import { storedLessons } from '../store/lessons';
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
