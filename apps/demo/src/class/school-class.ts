import * as v from 'valibot';

export const CLASS_VERSION = 1;

const time = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(8.64e15));
const pupil = v.object({ id: v.string(), name: v.string(), group: v.optional(v.string()) });
const answer = v.object({ name: v.string(), learnerId: v.string(), pupilId: v.string() });
const miss = v.object({ word: v.string(), typed: v.string() });
const script = v.object({ pupilId: v.string(), isAbsent: v.boolean(), misses: v.array(miss) });
const paper = v.object({
  id: v.string(),
  listId: v.string(),
  title: v.string(),
  language: v.string(),
  words: v.array(v.string()),
  testWords: v.array(v.string()),
  at: time,
  isFinished: v.boolean(),
  scripts: v.array(script),
  /** Whether it counts in place of a test of the same list that its pupils took on a device. */
  replacesDevice: v.optional(v.boolean()),
});

/** The stored form, in IndexedDB and in a backup. Hand-ins stay as codes, which are small and have a version. */
export const schoolClass = v.object({
  version: v.literal(CLASS_VERSION),
  id: v.string(),
  name: v.string(),
  pupils: v.array(pupil),
  answers: v.array(answer),
  codes: v.array(v.string()),
  papers: v.array(paper),
  openedAt: time,
  needsBackup: v.boolean(),
});

export type SchoolClass = v.InferOutput<typeof schoolClass>;
export type Pupil = v.InferOutput<typeof pupil>;
/** Which pupil is meant by a name (as `nameKey` gives it) from one `learnerId`. */
export type Answer = v.InferOutput<typeof answer>;
/** A test that was taken on paper. It counts once its marking is finished. */
export type Paper = v.InferOutput<typeof paper>;
/** One pupil's part of a paper test. */
export type Script = v.InferOutput<typeof script>;

/** An edit may be run several times, on what another tab has changed since, so it makes no ids and reads no clock. */
export type Edit = (before: SchoolClass) => SchoolClass;

export function newClass(id: string, name: string, openedAt: number): SchoolClass {
  const empty = { pupils: [], answers: [], codes: [], papers: [] };
  return { version: CLASS_VERSION, id, name, ...empty, openedAt, needsBackup: false };
}

export function groupsOf(pupils: readonly Pupil[]): string[] {
  return [...new Set(pupils.flatMap(({ group }) => group?.trim() || []))];
}

/** A group's name as these pupils already spell it, so that Red and red are one group. */
export function groupAmong(pupils: readonly { group?: string }[], typed: string): string {
  return pupils.find(({ group }) => group?.toLowerCase() === typed.toLowerCase())?.group ?? typed;
}

export function inOrder(pupils: readonly Pupil[]): Pupil[] {
  return [...pupils].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
