import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resumeRun, suspendRun, type Mark, type Step } from './suspended-run';

const frozen: { listId: string; data: string; marks: (Mark | null)[]; step?: Step }[] = ['v1', 'v2'].flatMap(
  (name) => JSON.parse(readFileSync(new URL(`fixtures/suspend-data-${name}.json`, import.meta.url), 'utf8')),
);

test.each(frozen)(
  'frozen data $data resumes, and is written the same',
  ({ listId, data, marks, step = {} }) => {
    const run = resumeRun(listId, data);
    expect(run).toEqual({ marks: marks.map((mark) => mark ?? undefined), step });
    expect(suspendRun(listId, run)).toBe(data);
  },
);

test('any marks and step come back, in plain characters', () => {
  const anyMarks = fc.array(fc.constantFrom<Mark>(undefined, true, false, 'unfinished'), { maxLength: 40 });
  fc.assert(
    fc.property(anyMarks, fc.string({ unit: 'grapheme' }), (marks, word) => {
      const step = { showing: [word], mended: [] };
      const data = suspendRun('id', { marks, step });
      const run = resumeRun('id', data);
      expect([marks.map((_, at) => run.marks[at]), run.step]).toEqual([marks, step]);
      expect(data).toMatch(/^[\w.+/=-]+$/);
    }),
    { seed: 4 },
  );
});

test('the longest list keeps its marks in any order, and drops a step that would not fit', () => {
  const marks = Array.from({ length: 10_000 }, (_, at) => (at % 2 ? at % 3 > 0 : undefined));
  const data = suspendRun('0abc123', { marks, step: { mended: Array(500).fill('word') } });
  expect(data.length).toBeLessThan(4000);
  expect(resumeRun('0abc123', data)).toEqual({ marks, step: {} });
});

test.each(['v2.other.2.5.', 'v2.id.9.5.', 'v2.id.2.5', 'v3.id.2.5.'])('%j starts afresh', (data) => {
  expect(resumeRun('id', data)).toEqual({ marks: [], step: {} });
});

test('a damaged step loses no mark', () => {
  expect(resumeRun('id', 'v2.id.2.5.eyJzaG93')).toEqual({ marks: [false, false], step: {} });
});
