import { earliestOf, firstResults } from './first-results';
import { countUnfinished } from './outcome';
import { leftWords, union } from './place';
import { hasAllResults, type SavedRun } from './saved-run';
import { NOTHING_DONE } from './state';

/**
 * Everything that two tabs have done in one run. A restart outranks whatever came before it. Where both have a
 * result for one word, that of `first` stands unless it is unfinished, so pass what was stored first.
 */
export function mergeRuns(first: SavedRun, second: SavedRun): SavedRun {
  if (first.restarts !== second.restarts) return first.restarts > second.restarts ? first : second;
  const { retry, game, ...shared } = second;
  const merged = earliestOf(first.results, second.results);
  const hasEveryMark = (run: SavedRun): boolean => countUnfinished(run.results) <= countUnfinished(merged);
  const days = union([first.days ?? [], second.days ?? []]).sort();
  return {
    ...shared,
    ...(first.first && { first: first.first }),
    ...(first.guestId && { guestId: first.guestId }),
    ...(days.length > 0 && { days }),
    results: merged,
    mended: union([first.mended, second.mended]),
    isHandedIn: [first, second].some((run) => run.isHandedIn && hasEveryMark(run)),
    earlier: first.earlier.length > second.earlier.length ? first.earlier : second.earlier,
    ...furthestPlace(first, second),
  };
}

function furthestPlace(...both: [SavedRun, SavedRun]): Pick<SavedRun, 'retry' | 'showing' | 'game'> {
  const count = Math.max(...both.map(({ retry }) => retry?.count ?? 0));
  const runs = both.filter(({ retry }) => (retry?.count ?? 0) === count);
  const left = new Set(runs.flatMap((run) => [...leftWords(run)]));
  const retries = runs.flatMap(({ retry }) => retry ?? []);
  const game = runs
    .flatMap(({ game }) => (game?.word && !left.has(game.word) ? game : []))
    .sort((a, b) => a.saves - b.saves)
    .pop();
  return {
    showing: union(runs.map(({ showing }) => showing)).filter((word) => !left.has(word)),
    ...(game && { game }),
    ...(count > 0 && {
      retry: {
        count,
        words: union(retries.map(({ words }) => words)),
        ended: union(retries.map(({ ended }) => ended)),
      },
    }),
  };
}

/**
 * A child's own run with what she did as a guest. If she had finished the list already, the guest's run is her
 * next time through it. Otherwise they are two parts of one run, as they always are in a test.
 */
export function adoptRun(own: SavedRun, guest: SavedRun): SavedRun {
  const { results, mended, restarts, isHandedIn } = own;
  if (own.isTest) return mergeRuns(own, { ...guest, restarts, isHandedIn: false });
  const isFinished = hasAllResults(own);
  const unsent = isFinished ? [...own.earlier, { results, mended }] : own.earlier;
  const shared = {
    restarts: restarts + Number(isFinished),
    earlier: [...(isHandedIn ? [] : unsent), ...guest.earlier],
    ...((isFinished || guest.first) && { first: earliestOf(firstResults(own), guest.first ?? []) }),
  };
  return mergeRuns(
    { ...(isFinished ? { version: 1, ...NOTHING_DONE, days: own.days } : own), ...shared },
    { ...guest, ...shared },
  );
}
