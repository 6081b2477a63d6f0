import { readProgress, type Problem, type Progress } from '@learn-em/core';
import type { Learner } from '@learn-em/react';

/** One child in a progress file. */
export type Garden = Learner & { progress: Progress };

export type ProgressFile = { ok: true; gardens: Garden[] } | { ok: false; error: Problem };

const FORMAT = 'learn-em-progress';

export const MAX_FILE_BYTES = 5_000_000;

const ADVICE = {
  'too-large': 'This file is over 5 MB, so it is not a progress file.',
  'not-progress': 'This is not a progress file, or it was cut short. Choose one made by “Save to a file”.',
  'newer-version': "This file is from a newer version of Learn 'Em. Reload this page, then try again.",
  damaged: 'This progress file is damaged. Save it again on the other device.',
};

export function refuse(code: keyof typeof ADVICE): ProgressFile {
  return { ok: false, error: { code, message: ADVICE[code] } };
}

export function writeProgressFile(gardens: readonly Garden[]): string {
  const learners = gardens.map(({ id, name, picture, progress }) => ({ id, name, picture, progress }));
  return JSON.stringify({ format: FORMAT, version: 1, learners });
}

function parse(text: string): { format?: unknown; version?: unknown; learners?: unknown } | null {
  try {
    return JSON.parse(text.trim());
  } catch {
    return null;
  }
}

/** Reads all of a file or none of it. */
export function readProgressFile(text: string): ProgressFile {
  const file = parse(text);
  if (file?.format !== FORMAT) return refuse('not-progress');
  if (typeof file.version === 'number' && file.version > 1) return refuse('newer-version');
  if (file.version !== 1 || !Array.isArray(file.learners) || file.learners.length === 0)
    return refuse('damaged');

  const gardens: Garden[] = [];
  for (const learner of file.learners as (Partial<Garden> | null)[]) {
    const { id, name, picture, progress } = learner ?? {};
    const read = readProgress(JSON.stringify(progress ?? null));
    if (!read.ok) return refuse(read.error.code === 'newer-version' ? 'newer-version' : 'damaged');
    if (typeof id !== 'string' || typeof name !== 'string' || typeof picture !== 'string')
      return refuse('damaged');
    gardens.push({ id, name, picture, progress: read.progress });
  }
  return { ok: true, gardens };
}
