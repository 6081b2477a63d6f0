import { expect, it } from 'vitest';
import { KINDS } from './generated/kinds';
import { emojiIn, findPictures, pictureFor } from './search';

const found = (query: string) => findPictures(KINDS, query).map(([emoji]) => emoji);

it.each([
  ['cat', '🐈'],
  [' Foxes ', '🦊'],
  ['hedgeh', '🦔'],
  ['red apple', '🍎'],
])('puts the closest picture first for %j', (query, emoji) => {
  expect(found(query)[0]).toBe(emoji);
});

it.each(['', '?', 'zzxq', 'beaver'])('finds nothing for %j, nor a picture that old tablets lack', (query) => {
  expect(found(query)).toEqual([]);
});

it.each(['👩🏽‍🚀', '❤️', '3️⃣', '🇵🇱', '👨‍👩‍👧'])('takes the pasted %s whole, from among other text', (emoji) => {
  expect(emojiIn(`my 2 ${emoji}🐱`)).toBe(emoji);
});

it('knows which pasted emoji are old enough', () => {
  expect(pictureFor(KINDS, '👍🏽')?.[1]).toBe('thumbs up');
  expect(pictureFor(KINDS, '🪱')).toBeUndefined();
});
