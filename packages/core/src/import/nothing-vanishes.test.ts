import fc from 'fast-check';
import { expect, it } from 'vitest';
import { docxOf, paragraph } from '../../test/office';
import { read } from '../../test/outcome';

/** Kinds of line. Each @ becomes a made-up word that is used nowhere else, and each % a capitalised one. */
const LINES = [
  ['', '@', '%', '@ @ @', '@, @, @', '@ (@)', '@ ____ @', '@ - @ @', '@ + @ = @', '@ "% @."'],
  ['2. @', '2. Question - % me a @.', '3. % - % is a @.', '- @', '- % the @ @', ': % @.', 'Sentence: % @.'],
  ['# %', 'Week 2 @', 'Rule: @ @', '% words: @ @', '%: @, @ and @.', 'Tips for @', 'Name: %'],
  ['Dear %,', 'Thanks,', '% is a @ of @.', 'The words are @, @ and @ for the @, thanks @.'],
].flat();

function madeUpWord(index: number): string {
  return `zu${[...index.toString(5).padStart(3, '0')].map((digit) => 'bdgkv'[Number(digit)]).join('o')}ix`;
}

/** Lines of a few kinds, so that each kind is often the habit of the document, round a list that must be read. */
const documents = fc
  .array(fc.constantFrom(...LINES), { minLength: 2, maxLength: 5 })
  .chain((kinds) => fc.tuple(...[0, 1].map(() => fc.array(fc.constantFrom(...kinds), { maxLength: 6 }))))
  .map(([above = [], below = []]) => {
    const words: string[] = [];
    const text = [...above, '', 'Spellings', '1. boat', '2. coat', '3. toad', '', ...below]
      .join('\n')
      .replace(/[@%]/g, (mark) => {
        const word = madeUpWord(words.length);
        words.push(word);
        return mark === '%' ? `Z${word.slice(1)}` : word;
      });
    return { text, words: [...words, 'boat', 'coat', 'toad'] };
  });

it.each([
  ['pasted text', (text: string) => text],
  [
    'a Word file',
    (text: string) =>
      docxOf(
        text
          .split('\n')
          .map((line) => paragraph(line))
          .join(''),
      ),
  ],
])('every word of %s is in the list, a section or a warning', async (_, sourceOf) => {
  await fc.assert(
    fc.asyncProperty(documents, async ({ text, words }) => {
      // `read` throws on a refusal, so refusing cannot pass this test.
      const { list, sections, warnings } = await read(sourceOf(text));
      const told = JSON.stringify([list, sections, warnings]).toLowerCase();
      expect(words.filter((word) => !told.includes(word))).toEqual([]);
    }),
    { seed: 13, numRuns: 600 },
  );
});

it('keeps no more accents in a row than can be normalised quickly, however they were written', async () => {
  for (const text of [
    `["cat", {"word": "dog", "clue": "a${'\\u0301\\u0323'.repeat(5000)}"}]`,
    `<kvtml><e><o>dog</o><t>a${'&#769;&#803;'.repeat(5000)}</t></e></kvtml>`,
  ]) {
    const clue = (await read(text)).list.words.find(({ word }) => word === 'dog')?.clue;
    expect(clue?.length).toBeLessThan(125);
  }
});
