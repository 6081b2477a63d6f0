import { expect, test } from 'vitest';
import { duration, timestamp } from './time';

test.each([
  [5123, '00:00:05', 'PT5.12S'],
  [59_996, '00:01:00', 'PT60S'],
  [3_725_070, '01:02:05', 'PT3725.07S'],
  [-4000, '00:00:00', 'PT0S'],
  [4e10, '9999:59:59', 'PT40000000S'],
])('%i ms is %s and %s', (milliseconds, old, current) => {
  expect([duration(milliseconds, '1.2'), duration(milliseconds, '2004')]).toEqual([old, current]);
});

test('a timestamp is local, with no fraction or zone', () => {
  const at = new Date(2027, 0, 4, 9, 30, 0, 250).getTime();
  expect([timestamp(at, '1.2'), timestamp(at, '2004')]).toEqual(['09:30:00', '2027-01-04T09:30:00']);
});
