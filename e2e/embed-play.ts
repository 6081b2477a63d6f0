import { expect, type FrameLocator, type Locator, type Page } from '@playwright/test';
import type { Activity } from '../packages/core/src/activity/activity';

/** Wherever a game is: a page, a frame or an element. */
export type Scope = Page | FrameLocator | Locator;

export const part = (scope: Scope, name: string) => scope.locator(`[data-part="${name}"]`);

export const key = (scope: Scope, letter: string) => scope.locator(`[data-letter="${letter}"]`);

export function activityOf(words: string[], fields: Partial<Activity> = {}): Activity {
  return {
    game: 'flower',
    list: { title: 'Week 3', language: 'en', words: words.map((word) => ({ word })) },
    ...fields,
  };
}

export const RAIN = activityOf(['rain', 'train', 'paint']);

/** Text that would run, fetch or break out if it were ever taken for markup. */
export const MARKUP = `</script></title><img src="/fetched" onerror="throw 1"> "Tom" & Ann's`;

export const WITH_MARKUP: Activity = {
  game: 'flower',
  list: { title: MARKUP, language: 'en', words: [{ word: '<b>a&b</b>', clue: MARKUP }] },
};

export async function guess(scope: Scope, letters: string) {
  for (const letter of new Set(letters.match(/\p{L}/gu))) await key(scope, letter).click();
}

export async function win(scope: Scope, word: string) {
  await guess(scope, word);
  await part(scope, 'next').click();
}

export async function lose(scope: Scope) {
  await win(scope, 'zqxjvk');
}

/** Plays `RAIN` to its summary, missing the second word. */
export async function playRain(scope: Scope) {
  await win(scope, 'rain');
  await lose(scope);
  await win(scope, 'paint');
  await expect(part(scope, 'outcome')).toContainText('2 of 3 right (67%)');
}

/** Plays `WITH_MARKUP`, and checks that all of it stays text. */
export async function playMarkup(scope: Scope) {
  await expect(part(scope, 'progress')).toContainText(MARKUP);
  await expect(part(scope, 'clue')).toContainText(MARKUP);
  await win(scope, 'ab');
  await expect(part(scope, 'result')).toContainText('<b>a&b</b>');
  await expect(scope.locator('img, b')).toHaveCount(0);
}
