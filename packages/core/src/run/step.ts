import type { RoundResult } from '../words/round-result';
import { firstResults } from './first-results';
import { endedWords, missedWords, placeIn, union } from './place';
import { NOTHING_DONE, type Run, type RunMove, type RunStep } from './state';

/** Makes one move. A move that does not apply, such as a second result for one word, gives the same state. */
export function stepRun(run: Run, move: RunMove): RunStep {
  const state = after(run, move);
  const hasEnded = move.kind === 'result' && state !== run;
  return { state, events: hasEnded ? [{ kind: 'round-end', result: move.result }] : [] };
}

function after(run: Run, move: RunMove): Run {
  const { word } = placeIn(run);
  switch (move.kind) {
    case 'result':
      return withResult(run, move.result, move.day);
    case 'save':
      return word ? { ...run, game: { word, saves: (run.game?.saves ?? 0) + 1, data: move.data } } : run;
    case 'move-on':
      return word ? movedOn(run, move.carried) : run;
    case 'retry':
      return word || run.isTest ? run : retried(run);
    case 'restart':
      return run.isTest && !move.forget ? run : restarted(run, !!move.forget);
    case 'hand-in':
      return word || run.isHandedIn ? run : { ...run, isHandedIn: true };
    case 'sign':
      return run.guestId ? run : { ...run, guestId: move.guestId };
  }
}

export function inListOrder(words: readonly string[], results: readonly RoundResult[]): RoundResult[] {
  const byWord = new Map(results.map((result) => [result.word, result]));
  return words.flatMap((word) => byWord.get(word) ?? []);
}

/** An unfinished round only holds the word's place, until a finished one gives the word its mark. */
function withResult(run: Run, result: RoundResult, day?: string): Run {
  const { word, correct, unfinished } = result;
  const { retry, words, results, mended } = run;
  const first = results.find((other) => other.word === word);
  const isUnmarked = !first || first.unfinished;
  const isOpen = retry ? !retry.ended.includes(word) : !first || (isUnmarked && run.showing.includes(word));
  if (!isOpen || !(retry?.words ?? words).includes(word)) return run;
  return {
    ...run,
    ...(day && { days: union([run.days ?? [], [day]]) }),
    // A test has no mark to show, so its result also moves on, and no reload can come between the two.
    showing: run.isTest ? [] : union([run.showing, [word]]),
    // What was handed in does not have this mark.
    isHandedIn: run.isHandedIn && !(isUnmarked && !unfinished),
    ...(isUnmarked
      ? { results: inListOrder(words, [...results, result]) }
      : correct && { mended: [...mended, word] }),
    ...(retry && !unfinished && { retry: { ...retry, ended: [...retry.ended, word] } }),
  };
}

function movedOn({ game, ...run }: Run, carried: unknown): Run {
  const { retry } = run;
  const next = { ...run, showing: [], ...(retry && { retry: { ...retry, ended: endedWords(run) } }) };
  const { word } = placeIn(next);
  return word && carried !== undefined ? { ...next, game: { word, saves: 0, data: carried } } : next;
}

function retried(run: Run): Run {
  const words = missedWords(run);
  return words.length > 0 ? { ...run, retry: { count: (run.retry?.count ?? 0) + 1, words, ended: [] } } : run;
}

function restarted(run: Run, forget: boolean): Run {
  const { words, results, mended, isTest, days, guestId } = run;
  const finished = results.length === words.length ? [{ results, mended }] : [];
  const earlier = forget || run.isHandedIn ? [] : [...run.earlier, ...finished];
  const kept = !forget && { first: firstResults(run), ...(days && { days }), ...(guestId && { guestId }) };
  return { ...NOTHING_DONE, words, ...(isTest && { isTest }), restarts: run.restarts + 1, earlier, ...kept };
}
