import type { Activity } from '@learn-em/core';
import { gameNamed, languageFor, readRun, type SavedRun } from '@learn-em/core/internal';
import type { Step, SuspendedRun } from './suspended-run';

/** Of each result, suspend_data has right or wrong, and a test's misspelling. The rest is in the interactions sent. */
export function runFromMarks(
  { game, list, options = {} }: Activity,
  words: readonly string[],
  { marks, step }: SuspendedRun,
): SavedRun {
  const source = gameNamed(game)?.source(options) ?? 'game';
  const results = words.flatMap((word, at) => {
    const mark = marks[at];
    if (mark === undefined) return [];
    const verdict = mark === 'unfinished' ? { correct: false, unfinished: true } : { correct: mark };
    const typed = step.misspelt?.[at];
    return {
      game,
      word,
      language: languageFor(word, list.language),
      source,
      mistakes: 0,
      hints: 0,
      ...verdict,
      ...(mark === false && typeof typed === 'string' && { typed }),
    };
  });
  return readRun({ ...step, results });
}

/** A test explains its misses at the end, which may come in a later launch. Its words are answered in order. */
export function stepOf(run: SavedRun): Step {
  if (!run.isTest) return run;
  return { misspelt: run.results.map(({ correct, typed }) => (correct ? 0 : (typed ?? 0))) };
}
