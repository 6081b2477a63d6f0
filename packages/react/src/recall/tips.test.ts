import { expect, it } from 'vitest';
import { checkSpelling } from '@learn-em/core';
import { recallMessages } from './messages';
import { tipsFor } from './tips';

it.each([
  ['necessary', 'necesary', ['one more “s”']],
  ['until', 'untill', ['only one “l”']],
  ['bell', 'belll', ['take out “l”']],
  ['because', 'becuase', ['swap “ua” to “au”']],
  ['February', 'febuary', ['a capital “F”', 'add “r”']],
  ['café', 'cafe', ['“é”, not “e”']],
  ['ice cream', 'icecream', ['add space']],
  ['I', 'i', ['a capital “I”']],
  ['cat', 'dog', []],
  ['a', '', []],
])('for %s written as %j gives %j', (word, typed, tips) => {
  expect(tipsFor(checkSpelling(word, typed).marks, 'en', recallMessages)).toEqual(tips);
});
