import { expect, test } from 'vitest';
import { findLms, type Frame } from './lms';

const API = { LMSInitialize: () => true, LMSGetValue: () => 'old' };
const API_1484_11 = { Initialize: () => 'true', GetValue: () => 'new' };

function top(fields: Partial<Frame>): Frame {
  const frame: Frame = { parent: null, ...fields };
  return Object.assign(frame, { parent: frame });
}

test('finds its own version among the parents, past a frame from another site', () => {
  const foreign = new Proxy({ parent: top({ API, API_1484_11 }) } as Frame, {
    get(frame, name) {
      if (name === 'parent') return frame.parent;
      throw new Error('Blocked a frame');
    },
  });
  expect(findLms({ parent: foreign }, '1.2')?.get('x')).toBe('old');
  expect(findLms({ parent: foreign }, '2004')?.get('x')).toBe('new');
});

test("finds it among the opener's parents", () => {
  const popup = top({ opener: { parent: top({ API }) } });
  expect(findLms({ parent: popup }, '1.2')?.start()).toBe(true);
});

test('finds nothing in an unrelated global, or a loop of openers', () => {
  const loop = top({ API: {} });
  loop.opener = loop;
  expect(findLms(loop, '1.2')).toBeUndefined();
});

test('a runtime that throws is one that refuses', () => {
  const LMSSetValue = () => {
    throw new Error('Offline');
  };
  expect(findLms(top({ API: { ...API, LMSSetValue } }), '1.2')?.set('a', 'b')).toBe(false);
});
