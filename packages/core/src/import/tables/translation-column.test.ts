import { describe, expect, it } from 'vitest';
import { readWordList } from '../read-word-list';

async function read(text: string) {
  const result = await readWordList(text);
  if (!result.ok) throw new Error(result.error.message);
  return result;
}
const first = async (text: string) => (await read(text)).list.words[0];

describe('a column of translations', () => {
  it.each([
    ...['Translation', 'translations', 'Polish translation', 'Translation (Polish)', 'Tłumaczenie'],
    ...['Meaning in Polish', 'Meaning (Polish)', 'In Polish', 'Home language', 'First language'],
    ...['Polish', 'Polski', 'Somali', 'Farsi'],
  ])('is known by the heading %s, and is no clue to English words', async (heading) => {
    const { list, warnings } = await read(`Word,${heading}\ncat,kot\ndog,pies\nhouse,dom`);
    expect(list.words).toEqual([
      { word: 'cat', translation: 'kot' },
      { word: 'dog', translation: 'pies' },
      { word: 'house', translation: 'dom' },
    ]);
    expect(warnings.filter(({ minor }) => !minor)).toEqual([]);
  });

  it.each(['Meaning', 'English meaning', 'Meaning in context', 'Simple meaning'])(
    'is not one headed %s',
    async (heading) => {
      expect(await first(`Word,${heading}\ncat,it says meow\ndog,it says woof`)).toEqual({
        word: 'cat',
        clue: 'it says meow',
      });
    },
  );

  it.each([
    'Word,Translation,Clue\ncat,кіт,it says meow\ndog,пес,it says woof',
    'Word,Clue,Ukrainian\ncat,it says meow,кіт\ndog,it says woof,пес',
    'cat\tit says meow\tкіт\ndog\tit says woof\tпес',
    '[{"word":"cat","clue":"it says meow","translation":"кіт"}]',
  ])('stands beside the clues: %j', async (text) => {
    expect(await first(text)).toEqual({ word: 'cat', clue: 'it says meow', translation: 'кіт' });
  });

  it('needs no heading beside sentences, in another script', async () => {
    expect(await first('cat\tThe cat sat.\tقطة\ndog\tThe dog ran.\tكلب')).toEqual({
      word: 'cat',
      sentence: 'The cat sat.',
      translation: 'قطة',
    });
  });

  it.each([
    ['English,Spanish\ncow,vaca\nduck,pato', 'cow', 'vaca'],
    ['French,English\nchat,cat\nchien,dog', 'chat', 'cat'],
    ['Word,Translation\nкіт,cat\nпес,dog', 'кіт', 'cat'],
    ['cat\tкіт\ndog\tпес\nhen\tкурка', 'cat', 'кіт'],
  ])('is still the clue in a vocabulary list: %j', async (text, word, meaning) => {
    expect(await first(text)).toEqual({ word, clue: meaning, translation: meaning });
  });

  it('may have gaps, and reaches each section', async () => {
    const { sections } = await read('Week,Word,Urdu\n1,cat,بلی\n1,dog,\n2,hen,مرغی\n2,pig,');
    expect(sections?.map(({ list }) => list.words)).toEqual([
      [{ word: 'cat', translation: 'بلی' }, { word: 'dog' }],
      [{ word: 'hen', translation: 'مرغی' }, { word: 'pig' }],
    ]);
  });
});
