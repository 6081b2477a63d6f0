// @vitest-environment happy-dom
import { beforeEach, expect, it } from 'vitest';
import { recordAttempt } from '@learn-em/core';
import { emptyGardenRecord, newWork } from '@learn-em/core/internal';
import { addGarden } from './gardens';
import { keyOf, KINDS, type StoredKind } from './keys';
import { keepLesson } from './lesson-keeper';
import { listLesson } from './lessons';
import { memoryStorage } from './memory-storage';
import { changeRoster } from './roster';
import { settingsKeeper } from './settings';
import { keeperFor } from './shared-keepers';
import { openSlot } from './slot';
import type { ProgressStorage } from './storage';

const empty = newWork({ list: { language: 'en', words: [{ word: 'sun' }] }, steps: [{ game: 'test' }] });
const address = { learnerId: 'fox', name: empty.listId };
const newer = (kind: StoredKind): string => JSON.stringify({ version: KINDS[kind].version + 1, until: 1 });

beforeEach(() => localStorage.clear());

it.each(Object.keys(KINDS) as StoredKind[])("a newer release's %s stays as it is in the browser", (kind) => {
  localStorage.setItem(keyOf(kind, address), newer(kind));
  const slot = openSlot(kind, address);
  expect([slot.read(), slot.change(() => ({})), slot.change(() => undefined)]).toEqual([
    undefined,
    false,
    false,
  ]);
  expect(localStorage.getItem(keyOf(kind, address))).toBe(newer(kind));
});

const SUN = {
  word: 'sun',
  language: 'en',
  correct: true,
  source: 'recall',
  day: '2026-03-02',
  at: 0,
} as const;

/** Every way of writing to a host's storage. */
const WRITES: [StoredKind, (storage: ProgressStorage) => Promise<unknown>][] = [
  ['progress', (storage) => keeperFor(storage, 'fox').update((progress) => recordAttempt(progress, SUN))],
  ['garden', (storage) => addGarden(storage, 'fox', { ...emptyGardenRecord(), welcomed: 1 })],
  ['settings', (storage) => settingsKeeper(storage, 'fox').change({ sounds: true })],
  ['lessons', (storage) => listLesson(storage, 'fox', empty.listId)],
  [
    'lesson',
    (storage) =>
      keepLesson({ storage, learnerId: 'fox', empty, start: empty, onChange() {} }).update({
        ...empty,
        at: 1,
      }),
  ],
  [
    'learners',
    (storage) =>
      changeRoster(storage, () => ({ current: 'fox', learners: [{ id: 'fox', name: 'Fox', picture: '' }] })),
  ],
];

it.each(WRITES)("a newer release's %s stays as it is in a host's storage", async (kind, write) => {
  const key = keyOf(kind, address);
  const [unused, storage] = [memoryStorage(), memoryStorage()];
  await write(unused);
  expect(unused.getItem(key)).toContain(`"version":${KINDS[kind].version}`);

  storage.setItem(key, newer(kind));
  await Promise.allSettled([write(storage)]);
  expect(storage.getItem(key)).toBe(newer(kind));
});
