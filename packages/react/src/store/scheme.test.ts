// @vitest-environment happy-dom
import { beforeEach, expect, it } from 'vitest';
import { adoptGuest, eraseChild } from './children';
import { openSlot } from './slot';
import { browserStorage } from './storage';

const [guest, fox] = [openSlot('scheme'), openSlot('scheme', { learnerId: 'fox' })];

beforeEach(() => localStorage.clear());

it('joins a guest’s weeks to a learner’s own, and erases them with the learner', async () => {
  fox.change(() => ({ year: 'one', reached: { one: 'one-b', two: 'two-a' }, finished: ['one-a', 'one-b'] }));
  guest.change(() => ({ year: 'two', reached: { two: 'two-c' }, finished: ['one-a', 'two-b'] }));
  adoptGuest(browserStorage, 'fox');
  expect(fox.read()).toEqual({
    version: 1,
    year: 'two',
    reached: { one: 'one-b', two: 'two-c' },
    finished: ['one-a', 'one-b', 'two-b'],
  });
  await eraseChild(browserStorage, 'fox');
  expect(localStorage.length).toBe(0);
});

it('leaves both as they are when the learner’s is from a newer release', () => {
  localStorage.setItem('learn-em:scheme:fox', '{"version":2}');
  guest.change(() => ({ finished: ['one-a'] }));
  adoptGuest(browserStorage, 'fox');
  expect(localStorage.getItem('learn-em:scheme:fox')).toBe('{"version":2}');
  expect(guest.read()).toEqual({ version: 1, finished: ['one-a'] });
});
