import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromSuspendData, toSuspendData } from './suspend-data';

const frozen: { listId: string; data: string; marks: boolean[] }[] = JSON.parse(
  readFileSync(new URL('fixtures/suspend-data-v1.json', import.meta.url), 'utf8'),
);

test.each(frozen)('frozen data $data still resumes', ({ listId, data, marks }) => {
  expect(fromSuspendData(listId, data)).toEqual(marks);
});

test('any marks come back', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { maxLength: 40 }), (marks) => {
      expect(fromSuspendData('id', toSuspendData('id', marks))).toEqual(marks);
    }),
    { seed: 4 },
  );
});

test('the longest list fits the smallest runtime, in plain characters', () => {
  const marks = Array.from({ length: 10_000 }, (_, at) => at % 3 > 0);
  const data = toSuspendData('0abc123', marks);
  expect(data).toMatch(/^[\w.]{1,4000}$/);
  expect(fromSuspendData('0abc123', data)).toEqual(marks);
});

test.each(['', 'null', 'v1.other.3.5', 'v1.id.9.5', 'v2.id.3.5', 'v1.id.99999999999.5'])(
  '%j starts afresh',
  (data) => {
    expect(fromSuspendData('id', data)).toEqual([]);
  },
);
