import { expect, it } from 'vitest';
import { emptyProgress } from '@learn-em/core';
import type { Learner } from '@learn-em/react';
import { matchArrivals } from './arrivals';
import { freeName } from './names';

/** `a:Sam:x` is Sam, with the id a, who has been x on another device. */
const children = (text: string): Learner[] =>
  text.split(',').map((one) => {
    const [id = '', name = '', ...otherIds] = one.split(':');
    return { id, name, picture: '', otherIds };
  });

it.each([
  ['the only child of that name', 'x:sam', 'a:Sam,b:Jo', ['a']],
  ['the child made the first time, before a namesake', 'x:Sam', 'a:Sam,b:Sam 2:x', ['b']],
  ['a child who has been renamed', 'a:Sam', 'b:Sam,a:Samuel', ['a']],
  ['a child coming back to her first device', 'b:Sam 2:x', 'y:Sam 2,x:Sam', ['x']],
  ['nobody, if two here have the name', 'x:Sam', 'a:Sam,b:Sam', ['']],
  ['nobody, if two in the file have the name', 'x:Sam,y:Sam', 'a:Sam', ['', '']],
  ['nobody who is already another child of the file', 'a:Sam,b:Sam 2:x', 'x:Sam', ['', 'x']],
])('suggests %s', (_, file, here, expected) => {
  const gardens = children(file).map((child) => ({ ...child, progress: emptyProgress() }));
  expect(matchArrivals(gardens, children(here)).map(({ into }) => into)).toEqual(expected);
});

it('numbers a name that is taken, within the longest that is kept', () => {
  const long = 'n'.repeat(20);
  const here = children(`a:Sam,b:sam 2,c:${long}`);
  expect(['Jo', 'Sam', `${long}n`].map((name) => freeName({ name, picture: '' }, here))).toEqual([
    'Jo',
    'Sam 3',
    `${'n'.repeat(18)} 2`,
  ]);
});
