import type { RoundResult } from '../words/round-result';
import { placeIn } from './place';
import { NOTHING_DONE, type GameSave, type Scorecard, type Retry, type Run, type RunRecord } from './state';
import { inListOrder } from './step';

/**
 * A run to come back to, as JSON. Store it as it is, and treat it as opaque: every later release reads it. `size`
 * is how many words the list has.
 */
export type SavedRun = RunRecord & { readonly version: 1; readonly size?: number };

export function saveRun({ words, ...record }: Run): SavedRun {
  return { version: 1, size: words.length, ...record };
}

export function hasAllResults({ size, results }: SavedRun): boolean {
  return results.length === size;
}

const isText = (value: unknown): value is string => typeof value === 'string';
const isResult = (value: unknown): value is RoundResult => isText((value as RoundResult | null)?.word);
const isDay = (value: unknown): value is string => isText(value) && /^\d{4}-\d\d-\d\d$/.test(value);
const countOf = (value: unknown): number => (Number.isInteger(value) ? (value as number) : 0);

/** The array, if every item passes. Part of a damaged list is not trusted. */
function listOf<Item>(value: unknown, isItem: (item: unknown) => item is Item): Item[] {
  return Array.isArray(value) && value.every(isItem) ? value : [];
}

function readScorecard(stored: unknown): Scorecard {
  const { results, mended } = Object(stored) as Partial<Scorecard>;
  return { results: listOf(results, isResult), mended: listOf(mended, isText) };
}

/**
 * Stored data as a run, with nothing done where it is damaged or from a newer release. Every field but `results`
 * is optional, so it also reads a bare `{ results }`, and `{ results, round }`, where `round` is the game's save
 * for the first word with no result.
 */
export function readRun(stored: unknown): SavedRun {
  const run = Object(stored) as Partial<SavedRun> & { round?: unknown };
  if ((run.version ?? 1) !== 1) return { version: 1, ...NOTHING_DONE };
  const retry = Object(run.retry) as Partial<Retry>;
  const game = Object(run.game ?? { data: run.round }) as Partial<GameSave>;
  const [count, saves] = [countOf(retry.count), countOf(game.saves)];
  return {
    version: 1,
    ...(run.size !== undefined && { size: countOf(run.size) }),
    ...(run.isTest === true && { isTest: true }),
    ...readScorecard(run),
    restarts: countOf(run.restarts),
    ...(count > 0 && {
      retry: { count, words: listOf(retry.words, isText), ended: listOf(retry.ended, isText) },
    }),
    showing: listOf(run.showing, isText),
    ...(game.data !== undefined && { game: { word: game.word, saves, data: game.data } }),
    isHandedIn: run.isHandedIn === true,
    earlier: Array.isArray(run.earlier) ? run.earlier.map(readScorecard) : [],
    ...(run.first && { first: listOf(run.first, isResult) }),
    ...(run.days && { days: listOf(run.days, isDay) }),
    ...(isText(run.guestId) && { guestId: run.guestId }),
  };
}

/** A run of `words`, resumed from `stored` unless that names a word of some other list. */
export function startRun(words: readonly string[], stored?: unknown, isTest = false): Run {
  const { version, size, game, isTest: wasTest, ...record } = readRun(stored);
  const start = { words, ...(isTest && { isTest }) };
  const known = new Set(words);
  const named = [
    ...[...record.results, ...(record.first ?? [])].map(({ word }) => word),
    ...(record.retry?.words ?? []),
  ];
  if (!named.every((word) => known.has(word))) return { ...NOTHING_DONE, ...start };

  const run = { ...record, ...start, results: inListOrder(words, record.results) };
  const { word } = placeIn(run);
  return game && word && (game.word ?? word) === word ? { ...run, game: { ...game, word } } : run;
}
