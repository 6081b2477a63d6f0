import { expect, type Page } from '@playwright/test';
import type { Activity } from '../packages/core/src/activity/activity';
import { part, type Scope } from './embed-play';

/** `ho[pp]ing:double it` is a word with its focus and its group. */
export function sortOf(text: string, rule?: string): Activity {
  const words = text.split(', ').map((item) => {
    const [focus, group] = item.split(':');
    return { word: focus.replace(/[[\]]/g, ''), focus, group };
  });
  return { game: 'sort', list: { title: 'Week 3', language: 'en-GB', rule, words } };
}

export const SORT = sortOf(
  'ho[pp]ing:double it, si[tt]ing:double it, ju[mp]ing:just add, he[lp]ing:just add',
  'After a short vowel, double the last letter before you add -ing. If the word ends in two consonants, just add it.',
);

/** The bed of `SORT` for the word on show, or the other one. */
export async function bedFor(scope: Scope, isRight = true) {
  const isDoubled = /(.)\1/.test((await part(scope, 'word').textContent())!);
  return part(scope, 'group').nth(isDoubled === isRight ? 0 : 1);
}

export const TEST: Activity = {
  game: 'test',
  list: {
    title: 'Friday',
    language: 'en-GB',
    words: [
      { word: 'hopping', sentence: 'The rabbit is hopping across the grass.', emoji: '🐇' },
      { word: 'knife', clue: 'You cut bread with it.' },
      { word: 'said' },
    ],
  },
};

export async function answer(scope: Scope, ...answers: string[]) {
  for (const text of answers) {
    await part(scope, 'answer').fill(text);
    await part(scope, 'answer').press('Enter');
  }
}

export async function expectNoScrolling(page: Page, message: string) {
  await page.evaluate(() => document.fonts.ready);
  const { width, height } = page.viewportSize()!;
  const size = () =>
    page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
  await expect.soft.poll(size, message).toEqual([width, height]);
}

export const SCREENS = [
  { width: 320, height: 568 },
  { width: 714, height: 666 },
  { width: 1366, height: 650 },
];

export const THEMES = ['garden', 'dark', 'high-contrast', 'retro'] as const;
