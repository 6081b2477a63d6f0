import { expect, it } from 'vitest';
import frozen from './fixtures/lessons-v1.json';
import { lessonKeys } from './lessons';
import { memoryStorage } from './memory-storage';

it("finds a child's lessons in a host's storage by version 1 of their list", async () => {
  const storage = memoryStorage();
  storage.setItem('learn-em:lessons:7', JSON.stringify(frozen));
  expect(await lessonKeys(storage, '7')).toEqual([
    'learn-em:lesson:7:154iyjc',
    'learn-em:lesson:7:0k2mq7x',
    'learn-em:lessons:7',
  ]);
});
