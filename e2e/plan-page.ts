import { expect, type Page } from '@playwright/test';
import { decodeLesson } from '../packages/core/src/lesson/decode';
import { button } from './list-maker-page';

export const weeks = (page: Page) => page.locator('.plan-week');
export const linkOf = (page: Page, week: number, group = 0) =>
  weeks(page).nth(week).getByRole('link').nth(group).getAttribute('href').then(String);

/** A new teacher's first half-term for three groups, from Monday 4 January 2027. */
export async function fillHalfTerm(page: Page, year = 'England Year 2') {
  await page.clock.setFixedTime(new Date('2027-01-04T12:00:00'));
  await page.goto('./#/teachers');
  await page.getByRole('link', { name: 'Plan', exact: true }).click();
  // Until the plan has loaded, two of the lesson maker's fields answer to that label.
  await button(page, 'Add 6 weeks').waitFor();
  await page.getByLabel('Year').selectOption({ label: year });
  await button(page, 'Add 6 weeks').click();
  await expect(page.getByRole('button', { name: /^Copy link/ })).toHaveCount(18);
}

export async function lessonIn(link: string) {
  const decoded = await decodeLesson(link);
  if (!decoded.ok) throw new Error(decoded.error.message);
  return decoded.lesson;
}
