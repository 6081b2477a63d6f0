import type { Problem } from '../errors';
import { progressFrom, type Progress } from './progress';
import { fromLine } from './stored-line';

export type ReadProgressResult = { ok: true; progress: Progress } | { ok: false; error: Problem };

/** Opens the JSON text of some progress, from storage or a file. Text that fails should not be overwritten. */
export function readProgress(text: string): ReadProgressResult {
  try {
    const { version, words } = JSON.parse(text.trim()) as { version?: unknown; words?: unknown };
    if (typeof version === 'number' && version > 1) {
      const message = "This progress is from a newer version of Learn 'Em.";
      return { ok: false, error: { code: 'newer-version', message } };
    }
    if (version === 1 && Array.isArray(words)) {
      words.forEach(fromLine);
      return { ok: true, progress: progressFrom(words) };
    }
  } catch {
    // Whatever failed, the answer is the same.
  }
  return {
    ok: false,
    error: { code: 'damaged', message: "This is not Learn 'Em progress, or it is damaged." },
  };
}
