import type { Page } from '@playwright/test';
import type { Activity } from '../packages/core/src/activity/activity';
import { encodeActivity } from '../packages/core/src/activity/encode';
import { guess, part } from './embed-play';

/** A link to the site's own player, which shares the site's storage. */
export const siteLink = async (activity: Activity) => `./embed/play.html#${await encodeActivity(activity)}`;

/** Starts every child on Easy, with all the keys, as on a device where that was chosen. Call it before `goto`. */
export const startOnEasy = (page: Page) =>
  page.addInitScript(() => {
    localStorage['learn-em:choice'] ??= '{"version":1,"pack":"dictionary","level":"easy"}';
  });

export const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }) as Record<string, string>);

export async function spell(page: Page, text: string) {
  await part(page, 'answer').fill(text);
  await part(page, 'check').click();
}

/** The page hides the answer, so it is read from the saved round. */
export async function savedRound(page: Page): Promise<{ word: string; played: string[]; moves: unknown[] }> {
  await part(page, 'word').or(part(page, 'answer')).waitFor();
  const round = await page.waitForFunction(() => {
    const key = Object.keys(localStorage).find((name) => name.startsWith('learn-em:round:'));
    return key && JSON.parse(localStorage[key]);
  });
  return round.jsonValue();
}

/** Guesses the word of the site's flower game, and covers it for spelling. */
export async function guessAndCover(page: Page, word: string) {
  if (await part(page, 'guesses-left').isVisible()) await guess(page, word.toLowerCase());
  await part(page, 'next').click();
}

export async function playSiteFlower(page: Page) {
  const { word } = await savedRound(page);
  await guessAndCover(page, word);
  await spell(page, word);
  await part(page, 'next').click();
  await part(page, 'word').waitFor();
}
