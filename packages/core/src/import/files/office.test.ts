import { strFromU8, unzipSync, zipSync, strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { docxOf, paragraph, xlsxOf, zipOf } from '../../../test/office';
import { problems, read, sectionSummary, summary } from '../../../test/outcome';

/** A file with some of its parts rewritten or added. */
function edited(file: Uint8Array, edits: Record<string, (xml: string) => string>): Uint8Array {
  const parts = Object.fromEntries(
    Object.entries(unzipSync(file)).map(([name, bytes]) => [name, strFromU8(bytes)]),
  );
  for (const [name, edit] of Object.entries(edits)) parts[name] = edit(parts[name] ?? '');
  return zipOf(parts);
}

const SHEET = 'xl/worksheets/sheet0.xml';
const PETS = [['cat'], ['dog'], ['hen']];

describe('Excel', () => {
  it('passes over a chart sheet', async () => {
    const file = edited(xlsxOf({ Chart: [], Words: PETS }), {
      'xl/_rels/workbook.xml.rels': (xml) => xml.replace('/worksheet"', '/chartsheet"'),
      [SHEET]: () => '<chartsheet/>',
    });
    expect(await summary(file)).toBe('cat|dog|hen');
  });

  it.each(['hidden', 'veryHidden'])('skips a %s sheet, and says so', async (state) => {
    const file = edited(xlsxOf({ Old: [['ant'], ['bee'], ['fly']], New: PETS }), {
      'xl/workbook.xml': (xml) => xml.replace('name="Old"', `name="Old" state="${state}"`),
    });
    expect(await summary(file)).toBe('cat|dog|hen');
    expect(await problems(file)).toEqual(['hidden-sheet']);
  });

  it('skips filtered rows and hidden columns, with one warning', async () => {
    const file = edited(
      xlsxOf({
        A: [
          ['ant', 'cat'],
          ['bee', 'dog'],
          ['fly', 'hen'],
        ],
      }),
      {
        [SHEET]: (xml) =>
          xml
            .replace('<row r="2"', '$& hidden="1"')
            .replace('<sheetData>', '<cols><col min="1" max="1" hidden="true"/></cols>$&'),
      },
    );
    expect(await read(file)).toMatchObject({
      list: { words: [{ word: 'cat' }, { word: 'hen' }] },
      warnings: [{ code: 'hidden', dropped: 'ant, bee, dog, fly' }],
    });
  });

  it('skips a struck cell, and the struck part of a shared string', async () => {
    const file = edited(xlsxOf({ A: PETS }), {
      [SHEET]: (xml) =>
        xml.replace('r="A2"', '$& s="1"').replace(/<c r="A3".*<\/c>/, '<c r="A3" t="s"><v>0</v></c>'),
      'xl/sharedStrings.xml': () =>
        '<sst><si><r><rPr><strike/></rPr><t>henn</t></r><r><t>hen</t></r><rPh><t>x</t></rPh></si></sst>',
      'xl/styles.xml': () =>
        '<styleSheet><fonts><font/><font><strike/></font></fonts><cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs></styleSheet>',
    });
    expect(await summary(file)).toBe('cat|hen');
    expect(await problems(file)).toEqual(['struck@2', 'struck@3']);
  });

  it('places cells and rows that have no reference', async () => {
    const file = edited(
      xlsxOf({
        A: [
          ['Word', 'Clue'],
          ['cat', 'it purrs'],
        ],
      }),
      { [SHEET]: (xml) => xml.replace(/ r="\w+"/g, '') },
    );
    expect(await summary(file)).toBe('cat=it purrs');
  });

  it('honours cells merged across and down', async () => {
    const rows = [
      ['Week', 'Word', '', 'Clue'],
      [1, 1, 'cat', 'a pet'],
      ['', 2, 'dog', ''],
      [2, 1, 'hen', 'it clucks'],
    ];
    const merges = ['B1:C1', 'A2:A3', 'D2:D3'].map((range) => `<mergeCell ref="${range}"/>`).join('');
    const file = edited(xlsxOf({ A: rows }), {
      [SHEET]: (xml) => xml.replace('</sheetData>', `$&<mergeCells>${merges}</mergeCells>`),
    });
    expect(await summary(file)).toBe('cat=a pet|dog=a pet|hen=it clucks');
    expect(await sectionSummary(file)).toEqual(['Week 1: cat dog', 'Week 2: hen']);
  });

  it('takes 500 sheets and refuses more', async () => {
    const workbook = (count: number) =>
      xlsxOf(Object.fromEntries(Array.from({ length: count }, (_, index) => [`S${index}`, PETS])));
    expect((await read(workbook(500))).sections).toHaveLength(500);
    expect(await problems(workbook(501))).toEqual(['too-many-sheets']);
  });
});

describe('Word', () => {
  const piece = (text: string, format = ''): string =>
    `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;
  const cell = (text: string, format = ''): string =>
    `<w:tc><w:tcPr>${format}</w:tcPr>${paragraph(text)}</w:tc>`;

  it.each([
    ['<w:vanish/>', 'hidden'],
    ['<w:strike/>', 'struck'],
    ['<w:dstrike w:val="true"/>', 'struck'],
    ['<w:rStyle w:val="Answer"/>', 'hidden'],
  ])('skips text with %s, and says so', async (format, code) => {
    const file = edited(
      docxOf(
        `${paragraph('cat')}<w:p>${piece('dogg', format)}${piece('dog', '<w:strike w:val="0"/>')}</w:p>`,
      ),
      {
        'word/styles.xml': () =>
          '<w:styles><w:style w:styleId="Answer"><w:rPr><w:vanish/></w:rPr></w:style></w:styles>',
      },
    );
    expect(await summary(file)).toBe('cat|dog');
    expect((await read(file)).warnings).toMatchObject([{ code, line: 2, dropped: 'dogg' }]);
  });

  it('joins two paragraphs whose break was deleted', async () => {
    const deleted = '<w:rPr><w:del w:id="1"/></w:rPr>';
    expect(
      await summary(docxOf(paragraph('rab', deleted) + paragraph('bit') + paragraph('hen', deleted))),
    ).toBe('rabbit|hen');
  });

  it('honours cells merged across and down', async () => {
    const rows = [
      cell('Word', '<w:gridSpan w:val="2"/>') + cell('Clue'),
      cell('1.') + cell('cat') + cell('a pet', '<w:vMerge w:val="restart"/>'),
      cell('2.') + cell('dog') + cell('', '<w:vMerge/>'),
      `<w:trPr><w:gridBefore w:val="1"/></w:trPr>${cell('hen')}${cell('it clucks')}`,
    ];
    expect(await summary(docxOf(`<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join('')}</w:tbl>`))).toBe(
      'cat=a pet|dog=a pet|hen=it clucks',
    );
  });

  it('takes a list made with a style as the words of a letter', async () => {
    const listed = ['Cat', 'Dog'].map((word) => paragraph(word, '<w:pStyle w:val="ListNumber"/>')).join('');
    expect(await summary(docxOf(`${paragraph('Oak Class')}${listed}${paragraph('Sam')}`))).toBe('Cat|Dog');
  });
});

it('refuses a zip in which one letter has changed', async () => {
  const file = zipSync(
    { 'word/document.xml': strToU8(`<w:body>${paragraph('cat')}</w:body>`) },
    { level: 0 },
  );
  expect(await summary(file)).toBe('cat');
  file[Buffer.from(file).indexOf('cat')] = 'b'.charCodeAt(0);
  expect(await problems(file)).toEqual(['damaged-file']);
});
