import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toPlayableList } from '../words/word-list';
import { docxOf, paragraph, table, xlsxOf } from '../../test/office';
import { read } from '../../test/outcome';
import { readWordList } from './read-word-list';

const RUNS = { seed: 5, numRuns: 400 };

/** Either a list that every game accepts, or an error in words. */
async function expectSound(source: string | Uint8Array): Promise<void> {
  const result = await readWordList(source);
  if (result.ok) expect(toPlayableList(result.list).entries).toEqual(result.list.words);
  else expect(result.error.message).toMatch(/\w+ \w+/);
}

const PIECES = [
  'cat',
  'ice cream',
  'Week 3',
  'word',
  'Clue',
  'Dear all',
  'The dog ran.',
  'é',
  'кот',
  '1.',
  'and',
  '\n',
  '\n',
  '\r',
  '\t',
  ' ',
  '   ',
  ',',
  ', ',
  ';',
  ':',
  ' - ',
  '"',
  '(',
  ')',
  '[',
  '{',
  '|',
  '/',
  '•',
  '#separator:',
  'sep=',
  '\ufeff',
  '\u0301',
  '<kvtml>',
  '<e><o>',
  '__proto__',
];
const mess = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' })
  .map((pieces) => pieces.join(''));
const words = fc.uniqueArray(fc.stringMatching(/^[bdfgkz][aeioué][bgkz]{2}[aeiou]{1,3}$/), {
  minLength: 3,
  maxLength: 12,
});

describe('readWordList', () => {
  it('copes with any text, bytes or JSON', async () => {
    const anything = fc.oneof(
      mess,
      mess,
      mess,
      fc.string({ unit: 'binary' }),
      fc.uint8Array({ maxLength: 200 }),
      fc.json(),
    );
    await fc.assert(fc.asyncProperty(anything, expectSound), { ...RUNS, numRuns: 1500 });
  });

  it('copes with damaged and shortened files', async () => {
    const files = [
      docxOf(paragraph('Week 1') + table([['cat', 'a pet']])),
      xlsxOf({ A: [['Word'], ['cat']] }),
      Buffer.from(
        '<kvtml><entries><entry><translation id="0"><text>cat</text></translation></entry></entries></kvtml>',
      ),
      Buffer.from('\ufeffword,clue\ncat,"a pet"', 'utf16le'),
    ];
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...files),
        changes,
        fc.option(fc.nat(900), { freq: 2 }),
        (file, edits, cut) => {
          const bytes = Uint8Array.from(file);
          for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
          return expectSound(bytes.subarray(0, cut ?? undefined));
        },
      ),
      RUNS,
    );
  });

  it('gives the same words however they are dressed', async () => {
    const top = fc.constantFrom(
      '',
      '\ufeff',
      'Week 3 spellings\n',
      'Name: ______\n\n',
      'Dear all,\nHere are the words:\n',
    );
    const marker = fc.constantFrom('', '• ', '\uf0b7\t', 'N. ', 'N)\t', ' \u200b');
    const between = fc.constantFrom('\n', '\r\n', '\r', '\n\n', ' \n', ', ', ';', '\t');
    await fc.assert(
      fc.asyncProperty(words, top, marker, between, async (list, above, mark, gap) => {
        const text = above + list.map((word, index) => mark.replace('N', `${index + 1}`) + word).join(gap);
        expect((await read(text)).list.words).toEqual(list.map((word) => ({ word })));
      }),
      RUNS,
    );
  });

  it('never loses a word without a warning', async () => {
    await fc.assert(
      fc.asyncProperty(
        words,
        fc.array(
          fc.constantFrom('\n', '\n', '\n\n', ', ', '\t', ' - ', ': ', ' ', '; ', '\nWeek 2\n', '. '),
          { minLength: 12 },
        ),
        async (list, gaps) => {
          const result = await readWordList(list.map((word, index) => word + gaps[index]).join(''));
          if (!result.ok || result.warnings.some(({ code }) => code === 'unused-columns')) return;
          const told = JSON.stringify([result.list, result.warnings]);
          for (const word of list) expect(told).toContain(word);
        },
      ),
      RUNS,
    );
  });
});
