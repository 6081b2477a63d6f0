import { blankWord, type WordList } from '@learn-em/core';
import { toCsv } from '@learn-em/core/classroom';

/** The list as a spreadsheet. `readWordList` knows these headings, and takes what is under them as written. */
export function listToCsv({ words, language }: WordList): string {
  const hasMore = words.some(({ focus, group }) => focus || group);
  const hasTranslations = words.some(({ translation }) => translation);
  return toCsv([
    [
      'Word',
      'Clue',
      'Sentence',
      'Level',
      'Emoji',
      'Language',
      ...(hasMore ? ['Focus', 'Sort group'] : []),
      ...(hasTranslations ? ['Translation'] : []),
    ],
    ...words.map(
      ({
        word,
        clue = '',
        sentence = '',
        level = '',
        emoji = '',
        focus = '',
        group = '',
        translation = '',
      }) => [
        word,
        clue,
        sentence,
        level,
        emoji,
        language,
        ...(hasMore ? [focus, group] : []),
        ...(hasTranslations ? [translation] : []),
      ],
    ),
  ]);
}

/** Four digits that follow from the words. Unlike a tier's name or a word, they tell a child nothing. */
function checksumOf({ words }: WordList): number {
  const letters = [...words.map(({ word }) => word).join()];
  return 1000 + letters.reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 8999, 0);
}

type Naming = {
  /** Other lists have the same title. */
  hasTiers?: boolean;
  /** The name must not give away a word. */
  isTest?: boolean;
};

/** A name that every system accepts. */
export function fileName(list: WordList, ending: string, { hasTiers, isTest }: Naming = {}): string {
  const { title = '', words } = list;
  const isHidden = isTest && words.some(({ word }) => blankWord(title, word) !== title.normalize());
  const name = isHidden ? undefined : title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-');
  const mark = hasTiers || isHidden ? `-${checksumOf(list)}` : '';
  return `${[...(name ?? 'spelling')].slice(0, 50).join('')}${mark}${ending}`;
}
