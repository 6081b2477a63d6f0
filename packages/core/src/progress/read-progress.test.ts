import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import frozen from './fixtures/progress-v1.json';
import withAddenda from './fixtures/progress-v1-addenda.json';
import { mergeProgress } from './progress';
import { readProgress } from './read-progress';
import { wordStandings } from './standings';

const TEXT = JSON.stringify(frozen);

describe('readProgress', () => {
  it('opens version 1 as it always has', () => {
    const result = readProgress(`\ufeff${TEXT}`);
    if (!result.ok) throw new Error(result.error.message);
    expect(wordStandings(result.progress, '2026-01-08').map(Object.values)).toEqual([
      ['__proto__', 'en', 0, 1, 'missed', '2026-01-06', ['a|b 100%'], '2026-01-06', 1, false, 0, 'missed'],
      // One of its three right days also had a miss.
      ['because', 'en', 2, 4, 'right', '2026-01-07', ['becuase'], '2026-01-10', 1, false, 0],
      ['February', 'en', 0, 2, 'missed', '2026-01-05', ['febuary'], '2026-01-05', 2, false, 0, 'missed'],
      ['rain', 'en', 0, 0, 'game-lost', '2026-01-06', [], '2026-01-06', 0, false, 0],
      ['sun', 'en', 0, 0, 'game-won', '2026-01-06', [], '2026-01-08', 0, false, 0],
      ['niño', 'es', 1, 1, 'right', '2026-01-07', [], '2026-01-08', 0, false, 0],
    ]);
  });

  it('opens lines with an addendum', () => {
    const result = readProgress(JSON.stringify(withAddenda));
    if (!result.ok) throw new Error(result.error.message);
    expect(wordStandings(result.progress, '2026-01-10')).toMatchObject([
      { word: 'ink', growth: 0, tries: 10, misses: 5, mayHaveMoreMisses: false, helps: 0, trouble: 'missed' },
      { word: 'said', growth: 1, tries: 2, misses: 0, helps: 1, trouble: 'helped', dueDay: '2026-01-07' },
    ]);
  });

  it('puts shuffled and repeated lines in order', () => {
    const words = [...frozen.words, ...frozen.words].reverse();
    expect(readProgress(JSON.stringify({ version: 1, words }))).toEqual({ ok: true, progress: frozen });
  });

  it.each([
    '',
    'null',
    '[]',
    '{}',
    TEXT.slice(0, -9),
    '{"version":1,"words":[1]}',
    '{"version":1,"words":["en|a|?"]}',
    '{"version":1,"words":["en|sun|o5zFgsqgppuzBA|AA"]}',
    '{"version":1,"words":["en|sun|o5zFgsqgppuzBA|AAAA|AAAA"]}',
    '{"version":1,"words":["en|sun|o5zFgsqgppuzBA|AAAA_____B"]}',
  ])('calls %j damaged', (text) =>
    expect(readProgress(text)).toMatchObject({ ok: false, error: { code: 'damaged' } }),
  );

  it('tells a newer version from damage', () => {
    expect(readProgress('{"version":2}')).toMatchObject({ ok: false, error: { code: 'newer-version' } });
  });

  it('returns only progress that can be used, whatever is done to the text', () => {
    const property = fc.property(
      fc.nat(TEXT.length),
      fc.nat(3),
      fc.stringMatching(/^[\w|%-]{0,12}$/),
      (at, cut, put) => {
        const result = readProgress(TEXT.slice(0, at) + put + TEXT.slice(at + cut));
        if (!result.ok) return;
        const merged = mergeProgress(result.progress, frozen as never);
        expect(readProgress(JSON.stringify(merged)).ok).toBe(true);
        expect(wordStandings(merged, '2026-01-08').length).toBeGreaterThanOrEqual(frozen.words.length);
      },
    );
    fc.assert(property, { seed: 6, numRuns: 1000 });
  });
});
