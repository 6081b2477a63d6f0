import { hasAllResults, readRun, sharedLanguage, wordKey, type SavedRun } from '@learn-em/core/internal';
import { attempt } from '../frame/problem';
import { DAY_MS } from './keys';
import { storedLessons } from './lessons';
import type { StoredRuns } from './runs';
import { openSlot } from './slot';

function runsSince(learnerId: string | undefined, since: number): SavedRun[] {
  const ofLinks = Object.values(openSlot<StoredRuns>('runs', { learnerId }).read()?.runs ?? {})
    .filter((run) => (run?.savedAt ?? 0) >= since)
    .map((run) => readRun(run));
  const ofLessons = storedLessons(learnerId)
    .filter(({ at }) => at >= since)
    .flatMap(({ places }) => Object.values(places).flatMap(({ run }) => run ?? []));
  return [...ofLinks, ...ofLessons];
}

/**
 * The keys of the words that a child has answered in this browser's unfinished tests, or `undefined` if she has none.
 * One that she has left for a day does not count, or a test that she never finishes would hold up her garden for weeks.
 */
export function answeredInOpenTests(learnerId: string | undefined): string[] | undefined {
  return attempt(() => {
    const open = runsSince(learnerId, Date.now() - DAY_MS).filter(
      (run) => run.isTest && (run.results.length > 0 || !!run.game) && !hasAllResults(run),
    );
    if (open.length === 0) return undefined;
    return open.flatMap(({ results }) =>
      results.map(({ language, word }) => wordKey(sharedLanguage(language), word)),
    );
  }).value;
}
