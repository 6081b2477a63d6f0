import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { docxOf, paragraph, table, xlsxOf, zipOf } from '../../../test/office';
import { problems, read, summary } from '../../../test/outcome';
import { readWordList } from '../read-word-list';

const bytesOf = (text: string): Uint8Array => Uint8Array.from(text, (char) => char.charCodeAt(0));

describe('JSON', () => {
  it.each([
    ['["cat", "ice cream"]', 'cat|ice cream'],
    ['["cat", {"word": "dog", "hint": "barks"}]', 'cat|dog=barks'],
    ['[{"id": 1, "term": "cat", "definition": "a pet"}]', 'cat=a pet'],
    ['[["cat", "a furry pet"], ["dog", "it barks"]]', 'cat=a furry pet|dog=it barks'],
    ['{"cat": "a pet", "dog": "barks"}', 'cat=a pet|dog=barks'],
    ['{"cat": {"clue": "a pet"}}', 'cat=a pet'],
    ['// mine\n["cat"]', 'cat'],
    ['{"week1": ["cat"], "week2": ["dog"]}', 'cat|dog'],
    ['{"lists": [{"name": "One", "words": ["cat"]}, {"name": "Two", "words": ["dog"]}]}', 'cat|dog'],
    ['{"word": "cat"}\n{"word": "dog"}\n', 'cat|dog'],
  ])('reads %s', async (text, expected) => {
    expect(await summary(text)).toBe(expected);
  });

  it('gives a word list back as it was', async () => {
    const list = {
      title: 'Pets',
      language: 'fr',
      words: [{ word: 'chat', level: 'easy', clue: 'miaou', sentence: 'Le chat dort.', emoji: '🐈' }],
    };
    expect(await readWordList(JSON.stringify(list))).toMatchObject({ list, warnings: [] });
  });

  it('reports what is broken or is not a word', async () => {
    expect(await problems('["cat", "dog"')).toEqual(['invalid-json']);
    expect(await problems('["cat", null, 3]')).toEqual(['no-word@2', 'no-letters@3']);
  });
});

describe('KVTML', () => {
  it('reads version 2, and not the text of its conjugations', async () => {
    const { list } =
      await read(`<?xml version="1.0"?><!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "x"><kvtml version="2.0">
      <information><title>Pets &amp; more</title></information>
      <identifiers><identifier id="0"><locale>en_GB</locale></identifier></identifiers>
      <entries><entry id="0"><translation id="0"><text>cat</text><!-- note --><comment>a pet</comment>
      <example>A cat sat.</example><conjugation><text>no</text></conjugation></translation></entry></entries>
      <lessons><container><entry id="0"/></container></lessons></kvtml>`);
    expect(list).toEqual({
      title: 'Pets & more',
      language: 'en-GB',
      words: [{ word: 'cat', clue: 'a pet', sentence: 'A cat sat.' }],
    });
  });

  it('reads version 1 from either side, in its declared encoding', async () => {
    const file = bytesOf(
      '<?xml version="1.0" encoding="ISO-8859-1"?>\n<kvtml>\n<e><o l="fr">été</o><t l="en">summer</t></e></kvtml>',
    );
    expect(await summary(file)).toBe('été=summer');
    expect((await read(file, { column: 1 })).list).toEqual({
      language: 'en',
      words: [{ word: 'summer', clue: 'été' }],
    });
  });

  it('refuses one that is cut short', async () => {
    expect(await problems('<kvtml><e><o>cat</o></e>')).toEqual(['damaged-file']);
  });
});

describe('Word', () => {
  it('reads paragraphs, with their headings, lists and tracked changes', async () => {
    const listed = '<w:numPr/><w:tabs><w:tab w:pos="1"/></w:tabs>';
    const edited =
      '<w:p><w:r><w:t>sn</w:t></w:r><w:del><w:r><w:delText>x</w:delText></w:r></w:del><w:r><w:t>ail</w:t><w:br/><w:t>well</w:t><w:noBreakHyphen/><w:t>known</w:t></w:r></w:p>';
    const file = docxOf(
      paragraph('weather', '<w:pStyle w:val="Heading1"/>') +
        paragraph('rain - wet', listed) +
        paragraph('train', listed) +
        edited,
    );
    expect(await summary(file)).toBe('rain=wet|train|snail|well-known');
    expect((await read(file)).list.title).toBe('weather');
  });

  it.each([
    [
      table([
        ['Word', 'Meaning'],
        ['cat', 'a pet\nthat purrs'],
      ]),
      'cat=a pet that purrs',
    ],
    [
      paragraph('Pets') +
        table([
          ['1', 'cat', ''],
          ['2', 'dog', ''],
        ]),
      'cat|dog',
    ],
    [
      table([['Name:', 'Date:']]) +
        table([
          ['cat', 'dog', 'fox'],
          ['hen', 'pig', 'cow'],
        ]),
      'cat|dog|fox|hen|pig|cow',
    ],
    [table([['1.cat\n2.dog', '1. кот\n2. пёс']]), 'cat=кот|dog=пёс'],
    [
      table([
        ['Week 1', 'Week 2'],
        ['cat\ndog', 'hen\npig'],
      ]),
      'cat|dog|hen|pig',
    ],
    [
      table([
        ['Week 1', 'cat, dog, fox'],
        ['Week 2', 'hen, pig'],
      ]),
      'cat|dog|fox|hen|pig',
    ],
    [
      table([
        ['Spellings', '1st try', '2nd try'],
        ['cat', '', ''],
        ['dog', '', ''],
      ]) + paragraph('Test on Friday.'),
      'cat|dog',
    ],
  ])('reads table %#', async (body, expected) => {
    expect(await summary(docxOf(body))).toBe(expected);
  });
});

describe('Excel', () => {
  it('finds a table below a title and away from the corner', async () => {
    const file = xlsxOf({
      A: [
        ['Spring spellings'],
        [],
        ['', 'No', 'Word', 'Clue'],
        ['', 1, 'cat', 'a pet'],
        ['', 2, true, 'not false'],
      ],
    });
    expect(await summary(file)).toBe('cat=a pet|true=not false');
    expect(await problems(file)).toEqual(['heading@1']);
  });

  it('reads one column like a typed list', async () => {
    expect(await summary(xlsxOf({ A: [['Animals'], ['cat'], ['ice cream'], ['dog - barks']] }))).toBe(
      'cat|ice cream|dog=barks',
    );
  });

  it('reads one sheet, names the others, and takes another when asked', async () => {
    const file = xlsxOf({ Empty: [], One: [['cat']], Two: [['dog']] });
    expect(await read(file)).toMatchObject({
      sheets: { names: ['One', 'Two'], chosen: 'One' },
      warnings: [{ code: 'other-sheets' }],
    });
    expect(await summary(file, { sheet: 'Two' })).toBe('dog');
    expect(await problems(file, { sheet: 'Six' })).toEqual(['no-such-sheet']);
  });
});

describe('refusals', () => {
  const bomb = zipSync({ 'word/document.xml': new Uint8Array(21_000_000) }, { level: 1 });
  const liar = bomb.slice();
  const view = new DataView(liar.buffer);
  view.setUint32(22, 100, true);
  view.setUint32(view.getUint32(liar.length - 6, true) + 24, 100, true);
  const words = (count: number): string =>
    Array.from(
      { length: count },
      (_, n) => `w${n.toString(26).replace(/\d/g, (d) => 'qrstuvwxyz'[+d]!)}`,
    ).join('\n');

  it.each<[string, string | Uint8Array, RegExp]>([
    ['pdf', bytesOf('%PDF-1.7\n'), /copy the words/],
    ['picture', bytesOf('\x89PNG\r\n'), /Type or paste/],
    ['picture', bytesOf('\xff\xd8\xff\xe0'), /picture/],
    ['old-office-file', bytesOf('\xd0\xcf\x11\xe0\xa1\xb1'), /\.docx/],
    ['damaged-file', docxOf(paragraph('cat')).slice(0, 90), /again/],
    ['damaged-file', zipOf({ 'xl/workbook.xml': '<a' }), /again/],
    ['unsupported-file', zipOf({ 'content.xml': '' }), /OpenDocument/],
    ['unsupported-file', '{\\rtf1 cat}', /rich text/],
    ['unsupported-file', '<!DOCTYPE html><p>cat', /web page/],
    ['unsupported-file', bytesOf('\x7fELF\x02\x01\x01\0\0\0\0\0'), /not a text file/],
    ['unzipped-too-large', bomb, /20 MB/],
    ['unzipped-too-large', liar, /20 MB/],
    ['sheet-too-large', xlsxOf({ A: '<row r="900000"><c r="XFD900000"><v>1</v></c></row>' }), /cells/],
    ['file-too-large', new Uint8Array(5_000_001), /5 MB/],
    ['file-too-large', 'é'.repeat(2_500_001), /5 MB/],
    ['too-many-words', words(10_001), /10,000/],
    ['word-too-long', 'a'.repeat(61), /60/],
    ['no-words', ' \n', /one word on each line/],
    ['no-words', '1\n2', /Line 1/],
  ])('gives %s, and says what to do (%#)', async (code, source, message) => {
    expect(await readWordList(source)).toEqual({
      ok: false,
      error: { code, message: expect.stringMatching(message) },
    });
  });

  it('takes a list at the limits, and reports a line past them', async () => {
    expect((await read(words(10_000))).list.words).toHaveLength(10_000);
    const { list, warnings } = await read(`${'a'.repeat(60)}\n${'b'.repeat(61)}\ncat - ${'c'.repeat(301)}`);
    expect(warnings.map(({ code }) => code)).toEqual(['word-too-long', 'text-too-long']);
    expect(list.words[1]?.clue).toHaveLength(300);
  });

  it("throws for a programmer's mistake", async () => {
    await expect(readWordList(7 as never)).rejects.toMatchObject({ code: 'invalid-source' });
    await expect(readWordList('cat', { column: -1 })).rejects.toMatchObject({ code: 'invalid-option' });
  });

  it('takes a File and an ArrayBuffer', async () => {
    expect(await summary(new Blob(['cat']))).toBe('cat');
    expect(await summary(await new Blob(['cat']).arrayBuffer())).toBe('cat');
  });
});
