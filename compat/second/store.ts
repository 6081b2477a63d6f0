// What a whole site keeps in a browser, with a map standing in for `localStorage`.
import assert from 'node:assert/strict';
import {
  browserStore,
  emptyProgress,
  type BrowserStore,
  type CuedWord,
  type HandIn,
  type StorageRisk,
  type StorageSlot,
  type StoredKind,
} from '@learn-em/react';
import { garden } from './documents.js';

const texts = new Map<string, string>();
const storage = {
  get length() {
    return texts.size;
  },
  key: (index: number) => [...texts.keys()][index] ?? null,
  getItem: (key: string) => texts.get(key) ?? null,
  setItem: (key: string, text: string) => texts.set(key, text),
  removeItem: (key: string) => texts.delete(key),
};
Object.defineProperty(globalThis, 'localStorage', { value: storage, configurable: true });

export const kinds: StoredKind[] = [
  'learners',
  'progress',
  'garden',
  'runs',
  'lesson',
  'lessons',
  'not-guest',
  'scheme',
  'cues',
  'round',
  'arcade-round',
  'tiles-round',
  'practice-rounds',
  'settings',
  'animals',
  'choice',
  'arcade',
  'list',
  'deleted-list',
  'list-maker',
  'plan',
];

const store: BrowserStore = browserStore;
const slot: StorageSlot<{ word: string }> = store.open('round', { learnerId: '7', name: 'mine' });
assert.equal(
  slot.change(() => ({ word: 'rain' })),
  true,
);
assert.equal(slot.read()?.word, 'rain');
assert.deepEqual(store.names('round', '7'), ['mine']);
assert.deepEqual([...texts.keys()], ['learn-em:round:7:mine']);

const cue: CuedWord = {
  word: 'rain',
  language: 'en',
  sentence: 'The rain fell.',
  clue: 'Wet weather',
  emoji: '🌧️',
};
assert.equal(store.addCues('7', [cue]), true);
assert.deepEqual(store.cues('7'), [cue]);

assert.equal(await store.addGarden('7', garden), true);
assert.deepEqual(store.garden('7')?.plants, garden.plants);

assert.deepEqual(store.guestProgress(emptyProgress()), emptyProgress());

const handIns: HandIn[] = store.handIns();
assert.deepEqual(handIns, []);
assert.equal(store.eraseChildren(), true);
assert.equal(texts.size, 0);

// These need a browser.
export const risks: StorageRisk[] = ['frame', 'idle'];
export const risk: () => StorageRisk | undefined = store.risk;
export const watch: (onChange: () => void) => () => void = store.watch;
export const persist: () => void = store.persist;
