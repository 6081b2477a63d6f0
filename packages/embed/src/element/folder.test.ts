import { expect, test } from 'vitest';
import { loadLevel as loadWholeLevel } from '@learn-em/core/internal';
import { loadLevel } from './folder';

test('the script gives each easy word its own sentence and picture', async () => {
  expect(new Set(await loadLevel('easy'))).toEqual(new Set(await loadWholeLevel('easy')));
});
