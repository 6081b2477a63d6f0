import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SETTING_VALUES } from '@learn-em/core/internal';

// axe cannot judge text on a gradient or a drawing, so the pairs that the games use are checked here.
const rulesOf = (file: string) =>
  readFileSync(new URL(file, import.meta.url), 'utf8').split(/(?=\.learn-em\[)/);

const [withTints, ...others] = rulesOf('theme.css');

/** The garden's colours, under the rule for a tint or under none. */
const gardenIn = (tint = '') =>
  withTints.replace(
    /var\((--le-tint[\w-]*), (#\w+)\)/g,
    (_, name, own) => new RegExp(`${name}: (#\\w+)`).exec(tint)?.[1] ?? own,
  );

const tinted = rulesOf('settings.css').flatMap((css) => {
  const tint = /^[^{]*tint='(\w+)'/.exec(css)?.[1];
  return tint ? [[tint, gardenIn(css)]] : [];
});

function luminance(hex: string) {
  const pairs = hex.length === 3 ? [...hex].map((digit) => digit + digit) : hex.match(/../g)!;
  const [red, green, blue] = pairs
    .map((pair) => parseInt(pair, 16) / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

describe.each([
  ['garden', gardenIn()],
  ...tinted,
  ...others.map((css) => [/theme='(.*)'/.exec(css)![1], css]),
])('%s', (_, css) => {
  const colour = (name: string) => luminance(new RegExp(`--le-t-${name}[:,] #(\\w+)`).exec(css)![1]);

  test.each([
    ['ink', 'paper', 4.5],
    ['ink', 'sky', 4.5],
    ['ink', 'horizon', 4.5],
    ['ink', 'hill', 4.5],
    ['ink', 'grass', 4.5],
    ['accent', 'paper', 4.5],
    ['on-accent', 'accent', 4.5],
    ['correct', 'paper', 4.5],
    ['wrong', 'paper', 4.5],
    // The word is large text.
    ['wrong', 'sky', 3],
    ['wrong', 'horizon', 3],
    ['wrong', 'hill', 3],
  ])('%s on %s has a contrast of %d', (front, back, least) => {
    const [dark, light] = [colour(front), colour(back)].sort((a, b) => a - b);
    expect((light + 0.05) / (dark + 0.05)).toBeGreaterThanOrEqual(least);
  });
});

test('every tint is checked', () => {
  expect(tinted.map(([tint]) => tint)).toEqual(SETTING_VALUES.tint.slice(1));
});

test('the system theme has the very colours of the dark one', () => {
  const colours = (name: string) => others.find((css) => css.includes(`'${name}'`))!.match(/--le-t-.*/g);
  expect(colours('system')).toEqual(colours('dark'));
});
