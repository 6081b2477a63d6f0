import type { RoundResult, WordEntry } from '@learn-em/core';

/** One mounting of a game: the list from the first word not yet played, or a retry of the missed words. */
type Pass = { id: number; words: readonly WordEntry[]; isRetry: boolean };

/** How far a child is through an activity. */
export type ActivityRun = {
  /** Each word's first round so far. */
  results: readonly RoundResult[];
  /** The missed words that were right on a retry. */
  mended: readonly string[];
  pass: Pass;
  /** How many rounds of the pass have ended, and how many of those the child has moved on from. */
  ended: number;
  left: number;
};

function withPass(run: Pick<ActivityRun, 'results' | 'mended'>, pass: Pass): ActivityRun {
  return { ...run, pass, ended: 0, left: 0 };
}

/** Resumes after `earlier`, unless those are not the results of this list's first words. */
export function startRun(
  words: readonly WordEntry[],
  earlier: readonly RoundResult[] = [],
  id = 0,
): ActivityRun {
  const fits =
    Array.isArray(earlier) && earlier.every((result, at) => words[at] && result?.word === words[at].word);
  const results = fits ? earlier : [];
  return withPass({ results, mended: [] }, { id, words: words.slice(results.length), isRetry: false });
}

/** The same run if the word has been reported already, as it is when a changed option restarts its round. */
export function endRound(run: ActivityRun, result: RoundResult): ActivityRun {
  const { pass, ended, results, mended } = run;
  if (result.word !== pass.words[ended]?.word) return run;
  const next = { ...run, ended: ended + 1, left: ended };
  if (!pass.isRetry) return { ...next, results: [...results, result] };
  return result.correct ? { ...next, mended: [...mended, result.word] } : next;
}

/** Leads to the summary. A word with no result, as after a reload at the moment that it ended, is played first. */
export function endPass(run: ActivityRun): ActivityRun {
  const { id, words, isRetry } = run.pass;
  return withPass(run, { id: id + 1, words: words.slice(run.ended), isRetry });
}

export function missedWords({ results, mended }: ActivityRun, words: readonly WordEntry[]): WordEntry[] {
  return words.filter(({ word }, at) => !results[at]?.correct && !mended.includes(word));
}

export function startRetry(run: ActivityRun, words: readonly WordEntry[]): ActivityRun {
  return withPass(run, { id: run.pass.id + 1, words: missedWords(run, words), isRetry: true });
}
