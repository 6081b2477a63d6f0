import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkSpelling, type SpellingOptions } from './check-spelling';

const slips = (word: string, attempt: string, options?: SpellingOptions): string[] =>
  checkSpelling(word, attempt, options)
    .marks.filter(({ kind }) => kind !== 'right')
    .map(({ kind, expected, typed }) => `${kind} ${expected}/${typed}`);

/** Tries every way of editing, with no table, so that it shares no idea with the code under test. */
function fewestEdits(a: string, b: string): number {
  if (!a || !b) return a.length + b.length;
  const swap = a[0] === b[1] && a[1] === b[0] ? 1 + fewestEdits(a.slice(2), b.slice(2)) : Infinity;
  const pair = +(a[0] !== b[0]) + fewestEdits(a.slice(1), b.slice(1));
  return Math.min(swap, pair, 1 + fewestEdits(a.slice(1), b), 1 + fewestEdits(a, b.slice(1)));
}

describe('checkSpelling', () => {
  it.each([
    ['because', 'becuase', ['swapped au/ua']],
    ['necessary', 'necesary', ['missing s/']],
    ['until', 'untill', ['extra /l']],
    ['cat', 'kat', ['wrong c/k']],
    ['café', 'cafe', ['wrong é/e']],
    ["don't", 'dont', ["missing '/"]],
    ['ice cream', 'icecream', ['missing  /']],
    ['February', 'february', ['wrong F/f']],
    ['rain', 'rane', ['missing i/', 'extra /e']],
    ["l'élève", 'lelève', ["missing '/", 'wrong é/e']],
    ['at', '', ['missing a/', 'missing t/']],
    ['οδός', 'οδόσ', ['wrong ς/σ']],
    ['שלום', 'שלומ', ['wrong ם/מ']],
  ])('marks %s written as %s', (word, attempt, expected) => {
    expect(slips(word, attempt)).toEqual(expected);
    expect(checkSpelling(word, attempt).correct).toBe(false);
  });

  it.each<[string, string, SpellingOptions?]>([
    ["don't", 'don’t'],
    ['м’яч', 'мʼяч'],
    ['café', 'cafe\u0301'],
    ['rain', '  RAIN\n'],
    ['February', 'FEBruary'],
    ['ice\u00a0cream', 'ice cream'],
    ['well\u2011known', 'well-known'],
    ['rain\u00adbow', '\u200erainbow'],
    ['οδός', 'ΟΔΌΣ'],
    ['ılık', 'ILIK', { language: 'tr' }],
    ['RAIN', 'rain', { ignoreCase: true }],
    ['İKİ', 'iki', { language: 'tr', ignoreCase: true }],
    ['Llan', 'LLAN', { language: 'cy' }],
    ['__proto__', '__proto__'],
  ])('accepts %s written as %s', (word, attempt, options) => {
    expect(checkSpelling(word, attempt, options).correct).toBe(true);
  });

  it("follows the language's own letters", () => {
    expect(slips('llan', 'lan', { language: 'cy' })).toEqual(['wrong ll/l']);
    expect(slips('iki', 'IKI', { language: 'tr' })).toEqual(['wrong i/I', 'wrong i/I']);
  });

  it('marks the second of a double letter as the missing one', () => {
    expect(checkSpelling('miss', 'mis').marks.map(({ kind }) => kind)).toEqual([
      'right',
      'right',
      'right',
      'missing',
    ]);
  });

  it('throws for what is not text', () => {
    expect(() => checkSpelling('cat', null as never)).toThrow(
      expect.objectContaining({ code: 'invalid-word' }),
    );
  });

  it('uses the fewest edits', () => {
    const text = fc.string({ unit: fc.constantFrom(...'abcé'), maxLength: 6 });
    const property = fc.property(text, text, (word, attempt) => {
      expect(slips(word, attempt)).toHaveLength(fewestEdits(word, attempt));
      for (const { kind, expected, typed } of checkSpelling(word, attempt).marks) {
        const lengths = { right: [1, 1], wrong: [1, 1], missing: [1, 0], extra: [0, 1], swapped: [2, 2] }[
          kind
        ];
        expect([expected.length, typed.length]).toEqual(lengths);
        expect(expected === typed).toBe(kind === 'right');
      }
    });
    fc.assert(property, { seed: 6, numRuns: 1000 });
  });

  it('rebuilds both strings, whatever they hold', () => {
    const awkward = fc.string({ unit: fc.constantFrom(...'lLdIİıΣς ’\u0301\u200d\u00adक्षि😀') });
    const text = fc.oneof(awkward, fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }));
    const property = fc.property(text, text, fc.constantFrom('en', 'cy', 'tr'), (word, attempt, language) => {
      const { marks } = checkSpelling(word, attempt, { language });
      expect(marks.map(({ expected }) => expected).join('')).toBe(word.trim().normalize());
      expect(marks.map(({ typed }) => typed).join('')).toBe(attempt.trim().normalize());
      expect(checkSpelling(word, word.normalize('NFD'), { language }).correct).toBe(true);
    });
    fc.assert(property, { seed: 6, numRuns: 500 });
  });
});
