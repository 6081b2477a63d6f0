import { expect, test, vi } from 'vitest';
import { newWork } from '@learn-em/core/internal';
import { keepLesson } from './lesson-keeper';
import { memoryStorage } from './memory-storage';

const empty = newWork({ list: { language: 'en', words: [{ word: 'cat' }] }, steps: [] });

test('a move is drawn once, and again only if storing it finds another tab’s work', async () => {
  const options = { storage: memoryStorage(), learnerId: undefined, empty, start: empty };
  const onChange = vi.fn();
  const keeper = keepLesson({ ...options, onChange });
  await keeper.update({ ...empty, at: 1 });

  onChange.mockClear();
  const work = { ...keeper.now().work, at: 2 };
  await keeper.update(work);
  expect(onChange).toHaveBeenCalledTimes(1);
  expect(keeper.now().work).toBe(work);

  await keepLesson({ ...options, onChange() {} }).update({ ...work, at: 3, testWords: ['cat'] });
  onChange.mockClear();
  await keeper.update({ ...work, at: 4 });
  expect(onChange).toHaveBeenCalledTimes(2);
  expect(keeper.now().work.testWords).toEqual(['cat']);
});
