import { expect, test } from 'vitest';
import { edgeOf, pathThrough, spineOf } from './body';

const along = (...xs: number[]) => xs.map((x) => ({ x, y: 2 }));

test('a spine runs from the head to the tail, each part of the way through its move', () => {
  const spine = spineOf(along(3, 2, 1), along(4, 3, 2), 0.5);
  expect(pathThrough([spine[0]!, spine[spine.length - 1]!])).toBe('M210 111,90 111');
});

test('a body is whole at the head and comes to a point at the tail', () => {
  const spine = [180, 120, 60, 24, 0].map((x) => ({ x, y: 0 }));
  expect(pathThrough(edgeOf(spine))).toBe(
    'M180 10,120 10,60 8.3,24 3.3,0 0,0 0,24 -3.3,60 -8.3,120 -10,180 -10',
  );
});

test.each([0, 1e-9, 0.5, 1])('a snake that is still or growing has a body at phase %d', (phase) => {
  for (const to of [along(3, 2, 1), along(4, 3, 2, 1)]) {
    const edge = edgeOf(spineOf(along(3, 2, 1), to, phase));
    expect(edge.length).toBeGreaterThan(20);
    expect(pathThrough(edge)).toMatch(/^M[\d. ,]+$/);
  }
});
