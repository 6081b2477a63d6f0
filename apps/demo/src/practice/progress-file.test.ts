import { expect, it } from 'vitest';
import { wordStandings } from '@learn-em/core';
import withCues from './fixtures/progress-file-v1-cues.json';
import withGarden from './fixtures/progress-file-v1-garden.json';
import frozen from './fixtures/progress-file-v1.json';
import { readProgressFile, writeProgressFile } from './progress-file';

const TEXT = JSON.stringify(frozen);
const withLearner = (change: object): string =>
  JSON.stringify({ ...frozen, learners: [...frozen.learners, { ...frozen.learners[0], ...change }] });

it('opens version 1, and writes it back the same', () => {
  const file = readProgressFile(`\ufeff${TEXT}`);
  if (!file.ok) throw new Error(file.error.message);
  expect(file.gardens).toMatchObject([{ id: 'k3f9a1xq', name: 'Fox', picture: '🦊' }]);
  expect(wordStandings(file.gardens[0]!.progress, '2026-01-08')[1]).toMatchObject({
    word: 'because',
    tries: 4,
  });
  expect(writeProgressFile(file.gardens)).toBe(TEXT);
});

it('opens a file with cues and other ids, and writes it back the same', () => {
  const file = readProgressFile(JSON.stringify(withCues));
  if (!file.ok) throw new Error(file.error.message);
  expect(file.gardens).toMatchObject([
    { otherIds: ['k3f9a1xq'], cues: [{ sentence: 'My pen ran out of ink.' }] },
  ]);
  expect(writeProgressFile(file.gardens)).toBe(JSON.stringify(withCues));
});

it('opens a file with a garden, and writes it back the same', () => {
  const file = readProgressFile(JSON.stringify(withGarden));
  if (!file.ok) throw new Error(file.error.message);
  expect(file.gardens).toMatchObject([{ garden: { plants: { tulip: [4, 1] } } }]);
  expect(writeProgressFile(file.gardens)).toBe(JSON.stringify(withGarden));
});

it.each([
  ['a damaged garden', withLearner({ garden: { version: 1 } }), 'damaged'],
  ['a newer garden', withLearner({ garden: { version: 2 } }), 'newer-version'],
  ['an empty file', '', 'not-progress'],
  ['a word list', '["rain"]', 'not-progress'],
  ['a file cut short', TEXT.slice(0, -20), 'not-progress'],
  ['a newer file', JSON.stringify({ ...frozen, version: 2 }), 'newer-version'],
  ['newer progress', withLearner({ progress: { version: 2 } }), 'newer-version'],
  ['damaged progress', withLearner({ progress: { version: 1, words: ['x'] } }), 'damaged'],
  ['a name that is not text', withLearner({ name: {} }), 'damaged'],
  ['no progress', withLearner({ progress: undefined }), 'damaged'],
  ['other ids that are not a list', withLearner({ otherIds: 'a' }), 'damaged'],
  [
    'an endless clue',
    withLearner({ cues: [{ language: 'en', word: 'a', clue: 'a'.repeat(301) }] }),
    'damaged',
  ],
  ['a missing learner', JSON.stringify({ ...frozen, learners: [null] }), 'damaged'],
])('refuses %s', (_, text, code) => {
  expect(readProgressFile(text)).toMatchObject({ ok: false, error: { code } });
});
