import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { docxOf, paragraph, table, xlsxOf, zipOf } from '../../../test/office';
import { encodeActivity } from '../../activity/encode';
import { filledForm } from '../../activity/form-url';
import { seal } from '../../activity/seal';
import { encodeLesson } from '../../lesson/encode';
import { HAND_IN_KIND, type HandIn } from '../../lesson/hand-in';
import { checkHandIn } from './check-hand-in';
import { toDocument } from './document';
import scripts from './fixtures/v1-scripts.json';
import week from './fixtures/v1-week.json';
import { readHandIns } from './read-hand-ins';

const [AVA, ZOE] = [week.code, scripts.code];
const BOTH = { handIns: [week.handIn, scripts.handIn], problems: [] };
const linkOf = (code: string): string => `https://school.example/spelling/#/class/${code}`;
const safeLink = (code: string): string =>
  `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(linkOf(code))}&data=05%7C02&reserved=0`;
const wrapped = (text: string, width: number, end: string): string =>
  text.replace(new RegExp(`.{${width}}`, 'g'), `$&${end}`);
const forged = (bytes: Uint8Array): string => seal(HAND_IN_KIND, deflateSync(bytes));
const faultsIn = async (source: string | Uint8Array): Promise<unknown[]> =>
  (await readHandIns(source)).problems.map(({ code, line }) => [code, line]);

describe('in text', () => {
  test.each<[string, (code: string) => string]>([
    ['bare', (code) => code],
    ['in a sentence', (code) => `Here it is (${linkOf(code)}).`],
    ['in a quoted cell', (code) => `"15/01/2027","Ava ""A"" O","${code}"`],
    ['in a Safe Link', safeLink],
    ['in a Safe Link twice over', (code) => encodeURIComponent(safeLink(code))],
    ['with its dashes escaped', (code) => code.replace(/-/g, '%2D').replace(/_/g, '%5f')],
    [
      'in a form’s link',
      (code) =>
        filledForm('https://docs.google.com/forms/d/e/x/viewform?entry.1=CODE', { code, name: '' }) as string,
    ],
    ['in HTML', (code) => `<a href="${linkOf(code)}">${wrapped(linkOf(code), 20, '<wbr>')}</a>`],
    ['shortened beside its address', (code) => `${linkOf(code).slice(0, 75)}… <${linkOf(code)}>`],
    ['in Markdown', (code) => `*${code.replace(/_/g, '\\_')}*`],
    ['with a capital', (code) => code.replace('v', 'V')],
    ['with a word processor’s dashes', (code) => code.replace(/--/g, '—').replace(/-/g, '\u2011')],
  ])('it finds codes %s', async (_, write) => {
    for (const between of ['\n', ' ', '\t', ',', '']) {
      expect(await readHandIns(write(AVA) + between + write(ZOE))).toEqual(BOTH);
    }
  });

  test.each(['\n', '\r\n', '\r\n> ', '\n>> ', '\n > > ', '=\r\n', ' ', '\u200b'])(
    'it finds codes that are wrapped with %j at any width',
    async (end) => {
      for (let width = 5; width < 100; width++) {
        const mail = `Dear Miss\n${wrapped(linkOf(AVA), width, end)}\nand\n${wrapped(safeLink(ZOE), width, end)}\nbye`;
        expect(await readHandIns(mail)).toEqual(BOTH);
      }
    },
  );

  test('a code that is there twice is read once', async () => {
    expect(await readHandIns([AVA, ZOE, linkOf(AVA)].join('\n'))).toEqual(BOTH);
  });

  test('other text is neither a hand-in nor a problem', async () => {
    const text = 'See v2-beta-3-final, handin-2-notes.docx, 100% and https://school.example/#/class/ today';
    expect(await readHandIns(text)).toEqual({ handIns: [], problems: [] });
  });

  test('each bad code is listed with its line, and the rest are read', async () => {
    const list = { language: 'en', words: [{ word: 'cat' }] };
    const lines = [
      'Name,Code%0A',
      AVA.slice(0, 90),
      AVA,
      AVA.replace(/.{9}$/, (end) => (end.startsWith('A') ? 'B' : 'A') + end.slice(1)),
      'v2-handin-anything',
      `play.html#${await encodeLesson({ list, steps: [{ game: 'flower' }] })}`,
      `play.html#${await encodeActivity({ game: 'snake', list })}`,
      linkOf(AVA.slice(14)),
      AVA.slice(3),
      AVA.toLowerCase(),
      forged(new Uint8Array(5_000_000)),
      'v1-handin-zzzzzz-abc',
      `${AVA.slice(0, 50)}?${AVA.slice(51)}`,
      ZOE,
    ];
    const { handIns, problems } = await readHandIns(lines.join('\r\n'));
    expect(handIns).toEqual(BOTH.handIns);
    expect(problems.map(({ line, code }) => `${line} ${code}`)).toEqual([
      '2 cut-short',
      '4 damaged',
      '5 newer-version',
      '6 lesson-link',
      '7 activity-link',
      '8 damaged',
      '9 damaged',
      '10 damaged',
      '11 too-large',
      '12 too-large',
      '13 damaged',
    ]);
    expect(problems[0]?.message).toBe('This code was cut short. Ask the child to hand in again.');
  });

  test('a code cut anywhere is named, and does not take the next one with it', async () => {
    for (let length = 'v1-handin'.length; length < AVA.length; length++) {
      const { handIns, problems } = await readHandIns(`${AVA.slice(0, length)}\n${ZOE}`);
      expect(handIns).toEqual([scripts.handIn]);
      expect(problems).toMatchObject([{ line: 1, code: expect.stringMatching(/cut-short|damaged/) }]);
      expect(await faultsIn(AVA.slice(0, length))).toEqual([['cut-short', 1]]);
    }
  });

  test('a code with any one character changed is a problem', async () => {
    for (let at = 0; at < AVA.length; at++) {
      const changed = AVA.slice(0, at) + (AVA[at] === 'x' ? 'y' : 'x') + AVA.slice(at + 1);
      expect(await readHandIns(changed)).toMatchObject({ handIns: [], problems: [{ line: 1 }] });
    }
  });
});

describe('a forged code', () => {
  test('is a valid hand-in or a problem, whatever its bytes', async () => {
    const bytes = toDocument(week.handIn as HandIn);
    const changes = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(changes, async (changed) => {
        const copy = bytes.slice();
        for (const [at, byte] of changed) copy[at] = byte;
        const { handIns, problems } = await readHandIns(forged(copy));
        expect(handIns.length + problems.length).toBe(1);
        handIns.forEach(checkHandIn);
      }),
      { seed: 18, numRuns: 500 },
    );
  });

  test.each<[string, Partial<HandIn>]>([
    ['damaged', { name: ' ' }],
    ['too-large', { title: 'x'.repeat(301) }],
    ['too-large', { results: Array(10_001).fill(week.handIn.results[0]) }],
  ])('that breaks a limit is %s', async (code, change) => {
    expect(await faultsIn(forged(toDocument({ ...(week.handIn as HandIn), ...change })))).toEqual([
      [code, 1],
    ]);
  });

  test('may have fields from a later release at its end', async () => {
    const code = forged(Uint8Array.from([...toDocument(week.handIn as HandIn), 1, 2, 3]));
    expect((await readHandIns(code)).handIns).toEqual([week.handIn]);
  });
});

describe('in a file', () => {
  const csv = `Name;Code\r\nAva;"${AVA}"\r\nZoë;${linkOf(ZOE)}\r\n`;
  const utf16 = (text: string): Uint8Array =>
    new Uint8Array(Uint16Array.from(text, (char) => char.charCodeAt(0)).buffer);

  test.each<[string, Uint8Array | ArrayBuffer | Blob]>([
    ['UTF-8', strToU8(`\ufeff${csv}`)],
    ['Windows-1252', strToU8(csv, true)],
    ['UTF-16', utf16(`\ufeff${csv}`)],
    ['UTF-16 with no mark', utf16(csv).buffer as ArrayBuffer],
    ['a Blob', new Blob([csv])],
    ['Word', docxOf(paragraph(AVA.slice(0, 70)) + paragraph(AVA.slice(70)) + table([['Zoë', ZOE]]))],
  ])('it reads %s', async (_, file) => {
    expect(await readHandIns(file)).toEqual(BOTH);
  });

  test('it reads every sheet and hidden row, and names the sheet and row of a problem', async () => {
    const hidden = `<row r="4" hidden="1"><c r="B4" t="inlineStr"><is><t>${ZOE}</t></is></c></row>`;
    const book = xlsxOf({
      Oak: [['Name', 'Code'], ['Ava', AVA], [], ['Tom', AVA.slice(0, 60)]],
      Elm: hidden,
    });
    expect(await readHandIns(book)).toMatchObject({
      handIns: BOTH.handIns,
      problems: [{ code: 'cut-short', line: 4, sheet: 'Oak' }],
    });
  });

  test('it reads the link behind a cell', async () => {
    const book = xlsxOf({ Oak: `<hyperlink ref="A2" location="/class/${AVA}"/>` });
    expect((await readHandIns(book)).handIns).toEqual([week.handIn]);
  });

  test.each<[string, Uint8Array | string]>([
    ['pdf', strToU8('%PDF-1.7')],
    ['picture', strToU8('\x89PNG\r\n', true)],
    ['old-office-file', strToU8('\xd0\xcf\x11\xe0\0\0', true)],
    ['unsupported-file', zipOf({ 'content.xml': '' })],
    ['damaged-file', xlsxOf({ Oak: [[AVA]] }).slice(0, 300)],
    ['file-too-large', 'x'.repeat(10_000_001)],
    ['file-too-large', xlsxOf({ Oak: '<row r="9000000"><c r="Z9" t="str"><v>x</v></c></row>' })],
  ])('it says why a file is %s', async (code, file) => {
    const { handIns, problems } = await readHandIns(file);
    expect([handIns, problems]).toEqual([[], [{ code, message: expect.stringMatching(/code/) }]]);
  });

  test('a source of another type is a wrong call', async () => {
    await expect(readHandIns(null as never)).rejects.toMatchObject({ code: 'invalid-source' });
  });
});
