import * as v from 'valibot';
import {
  readGardenRecord,
  readProgress,
  type GardenRecord,
  type Problem,
  type Progress,
} from '@learn-em/core';
import type { CuedWord, Learner } from '@learn-em/react';

/** One child in a progress file. */
export type Garden = Learner & { progress: Progress; cues?: CuedWord[]; garden?: GardenRecord };

export type ProgressFile = { ok: true; gardens: Garden[] } | { ok: false; error: Problem };

const FORMAT = 'learn-em-progress';

/** A large class with full gardens, and their sentences in a script of three bytes a letter. */
export const MAX_FILE_BYTES = 10_000_000;

const ADVICE = {
  'too-large': 'This file is over 10 MB, so it is not a progress file.',
  'not-progress': 'This is not a progress file, or it was cut short. Choose one made by “Save to a file”.',
  'newer-version': "This file is from a newer version of Learn 'Em. Reload this page, then try again.",
  damaged: 'This progress file is damaged. Save it again on the other device.',
};

/** No longer than a list allows, or it could not be practised. */
const Text = v.pipe(
  v.string(),
  v.check((text) => [...text].length <= 300),
);

const Cue = v.object({
  language: Text,
  word: Text,
  sentence: v.optional(Text),
  clue: v.optional(Text),
  emoji: v.optional(Text),
});

const Child = v.object({
  id: Text,
  name: Text,
  picture: Text,
  otherIds: v.optional(v.array(Text)),
  progress: v.unknown(),
  cues: v.optional(v.array(Cue)),
  garden: v.optional(v.unknown()),
});

const AnyVersion = v.pipe(v.string(), v.trim(), v.parseJson(), v.looseObject({ format: v.literal(FORMAT) }));
const Newer = v.object({ version: v.pipe(v.number(), v.gtValue(1)) });
const Version1 = v.object({ version: v.literal(1), learners: v.pipe(v.array(Child), v.nonEmpty()) });

export function refuse(code: keyof typeof ADVICE): ProgressFile {
  return { ok: false, error: { code, message: ADVICE[code] } };
}

const refuseFor = ({ code }: Problem): ProgressFile => refuse(code === 'newer-version' ? code : 'damaged');

export function writeProgressFile(gardens: readonly Garden[]): string {
  const learners = gardens.map(({ id, name, picture, otherIds, progress, cues, garden }) => ({
    ...{ id, name, picture, otherIds, progress, garden },
    ...(cues?.length && { cues }),
  }));
  return JSON.stringify({ format: FORMAT, version: 1, learners });
}

/** Reads all of a file or none of it. */
export function readProgressFile(text: string): ProgressFile {
  const ours = v.safeParse(AnyVersion, text);
  if (!ours.success) return refuse('not-progress');
  if (v.is(Newer, ours.output)) return refuse('newer-version');
  const file = v.safeParse(Version1, ours.output, { abortEarly: true });
  if (!file.success) return refuse('damaged');

  const gardens: Garden[] = [];
  for (const { garden, ...child } of file.output.learners) {
    const read = readProgress(JSON.stringify(child.progress));
    if (!read.ok) return refuseFor(read.error);
    const earned = garden === undefined ? undefined : readGardenRecord(JSON.stringify(garden));
    if (earned && !earned.ok) return refuseFor(earned.error);
    gardens.push({ ...child, progress: read.progress, ...(earned && { garden: earned.record }) });
  }
  return { ok: true, gardens };
}
