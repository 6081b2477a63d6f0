import { LearnEmError } from '../errors';
import { compareText, mergeHistories } from './history';
import { fromLine, keyOfLine, toLine } from './stored-line';

/** One learner's progress: a versioned JSON document. Store it as it is, and treat `words` as opaque. */
export type Progress = { readonly version: 1; readonly words: readonly string[] };

export function emptyProgress(): Progress {
  return { version: 1, words: [] };
}

/** A line for each word, in order of key. The order makes equal progress equal text. */
export function linesOf(progress: Progress): readonly string[] {
  if (progress?.version === 1 && Array.isArray(progress.words)) return progress.words;
  throw new LearnEmError('invalid-progress', 'Progress must come from emptyProgress or readProgress.');
}

/** The progress that some lines add up to, in any order and with any repeats. */
export function progressFrom(lines: readonly string[]): Progress {
  const byKey = new Map<string, string>();
  for (const line of new Set(lines)) {
    const key = keyOfLine(line);
    const other = byKey.get(key);
    byKey.set(key, other ? toLine(mergeHistories(fromLine(other), fromLine(line))) : line);
  }
  return { version: 1, words: [...byKey].sort(([a], [b]) => compareText(a, b)).map(([, line]) => line) };
}

/** Everything that either knows. Order and repetition make no difference, so merge whenever in doubt. */
export function mergeProgress(a: Progress, b: Progress): Progress {
  return progressFrom([...linesOf(a), ...linesOf(b)]);
}

/** `progress`, with only those words of `other` that it has never met. */
export function withOtherWords(progress: Progress, other: Progress): Progress {
  const known = new Set(linesOf(progress).map(keyOfLine));
  return progressFrom([
    ...linesOf(progress),
    ...linesOf(other).filter((line) => !known.has(keyOfLine(line))),
  ]);
}
