import { afterEach, expect, test, vi } from 'vitest';
import { formatDay } from './dates';

const WHOLE = { day: 'numeric', month: 'long', year: 'numeric' } as const;

afterEach(() => void vi.unstubAllGlobals());

test("a day is in her language, whatever the browser's", () => {
  vi.stubGlobal('navigator', { languages: ['fr-FR', 'en-GB'] });
  expect(formatDay('2027-01-08', 'de', WHOLE)).toBe('8. Januar 2027');
  expect(formatDay('2027-01-08', 'en', WHOLE)).toBe('8 January 2027');
});

test("it keeps the school's calendar and digits", () => {
  vi.stubGlobal('navigator', { languages: ['ar-SA'] });
  expect(formatDay('2027-01-08', 'ar', WHOLE)).toBe('8 يناير 2027');
});

test.each(['tlh', 'not a language'])('with no names for it in %s, it is in figures', (language) => {
  expect(formatDay('2027-01-08', language, { weekday: 'long' })).toMatch(/^[\d\W]+$/);
});
