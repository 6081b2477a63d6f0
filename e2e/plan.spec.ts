import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { button, cell, chooseFile, downloadBy, pasteBox, printedPages } from './list-maker-page';
import { fillHalfTerm, lessonIn, linkOf, weeks } from './plan-page';
import { tapTwice } from './tap-twice';

test.use({
  locale: 'en-GB',
  timezoneId: 'America/Los_Angeles',
  permissions: ['clipboard-read', 'clipboard-write'],
});

const titles = (page: Page) => weeks(page).getByRole('heading').allTextContents();
const action = (page: Page, week: number, name: string) =>
  weeks(page)
    .nth(week)
    .getByRole('button', { name: new RegExp(`^${name}`) });
const testFrom = async (page: Page, week: number) => (await lessonIn(await linkOf(page, week))).testFrom;
const copied = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

test('a half-term for three groups is filled, reordered by keys, copied and restored', async ({
  page,
  browser,
}, info) => {
  await fillHalfTerm(page);
  await expect(weeks(page).first()).toContainText(/4 Jan.*This week/);
  await action(page, 0, 'Copy link: Support').press('Enter');
  await expect.poll(() => copied(page)).toBe(await linkOf(page, 0));
  expect(JSON.stringify(await lessonIn(await copied(page)))).not.toMatch(/support/i);
  await page.getByRole('button', { name: /^Copy all links/ }).press('Enter');
  await expect.poll(async () => new Set((await copied(page)).match(/http\S+/g)).size).toBe(18);

  await button(page, 'Add a holiday').press('Enter');
  await page.keyboard.type('Ski trip');
  await page.getByLabel('First week off').fill('2027-01-20');
  await button(page, 'Add this holiday').press('Enter');
  await expect(page.getByText('4 weeks have a new test day')).toBeVisible();

  const [a, b, c, ...rest] = await titles(page);
  await action(page, 0, 'Move later').press('Enter');
  await page.keyboard.press('Enter');
  expect(await titles(page)).toEqual([b, c, a, ...rest]);
  await expect(action(page, 2, 'Move later')).toBeFocused();
  await expect.poll(() => testFrom(page, 2)).toBe('2027-01-29');

  await action(page, 1, 'Remove').press('Enter');
  await expect(weeks(page)).toHaveCount(5);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(weeks(page)).toHaveCount(6);
  await page.reload();
  await expect.poll(() => titles(page)).toEqual([b, c, a, ...rest]);

  const csv = await downloadBy(page, 'Download links: 4 Jan to 15 Jan 2027', info.outputDir);
  expect(readFileSync(csv, 'utf8')).toContain(await linkOf(page, 1, 2));
  const backup = await downloadBy(page, 'Back up to a file', info.outputDir);
  const other = await browser.newPage();
  await other.goto(page.url());
  await chooseFile(other, 'backup.json', readFileSync(backup), 'Restore from a file');
  expect(await linkOf(other, 2, 1)).toBe(await linkOf(page, 2, 1));
  await other.close();
});

test('a week has the same link in the lesson maker, and changes only when she says so', async ({ page }) => {
  await fillHalfTerm(page);
  const link = await linkOf(page, 1);
  await action(page, 1, 'Change').press('Enter');
  const fields = page.locator('input[readonly]');
  await expect
    .poll(() => fields.evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => value)))
    .toContain(link);
  await expect(page.getByRole('heading', { name: 'Check or change the words' })).toBeFocused();
  await expect(page.getByText('You are changing the week of 11 Jan.')).toBeInViewport();
  const firstWord = async () => (await lessonIn(await linkOf(page, 1))).list.words[0]?.word;
  const toPlan = page.getByRole('link', { name: 'Plan', exact: true });
  await cell(page, 'Word 1').fill('pencil');
  await page.getByLabel('The test opens on').fill('2027-01-14');
  await toPlan.press('Enter');
  await expect(weeks(page).nth(1).getByRole('heading')).toBeFocused();
  expect([await firstWord(), await testFrom(page, 1)]).toEqual(['pencil', '2027-01-14']);
  await expect(page.getByText('Its saved list')).toHaveCount(0);

  // An edit that did not begin in the plan is asked about.
  await page.goto('./#/teachers');
  await cell(page, 'Word 1').fill('icicle');
  await toPlan.press('Enter');
  await button(page, 'Go to that week').press('Enter');
  expect(await firstWord()).toBe('pencil');
  await action(page, 1, 'Use the changes').press('Enter');
  await expect.poll(firstWord).toBe('icicle');

  await action(page, 1, 'Change').press('Enter');
  await pasteBox(page).fill('rain\ntrain\npaint');
  await expect(page.getByText('3 words are ready.')).toBeVisible();
  await button(page, 'Use it for the week of 11 Jan').press('Enter');
  await expect.poll(firstWord).toBe('rain');
  expect(await testFrom(page, 1)).toBe('2027-01-14');
  await expect(page.getByText('Its saved list')).toHaveCount(0);
});

test('a week goes on the board and on paper from the plan, for the chosen group', async ({ page }) => {
  await fillHalfTerm(page);
  await page.getByRole('button', { name: 'Show or print: When c sounds like s' }).click();
  await page.getByLabel('Show or print for').selectOption('Stretch');
  await button(page, 'Show on the board').click();
  await expect(page.getByRole('region', { name: 'The board' })).toContainText('princess');
  await page.goBack();
  await expect(button(page, 'Show on the board')).toBeFocused();
  await button(page, 'Show dictation script').press('Enter');
  await expect(page.locator('.sheet')).toContainText(/Stretch.*princess/);
  await button(page, 'Back to the plan').press('Enter');
  await button(page, 'Show QR code').press('Enter');
  await expect(page.locator('.maker-qr')).toContainText('When c sounds like s');
});

test('the plan prints on one page, from a half-term to a year', async ({ page }, info) => {
  await fillHalfTerm(page, 'England Year 6');
  for (const start of ['2027-02-22', '2027-04-19', '2027-06-07', '2027-09-06', '']) {
    await button(page, 'Print the whole plan').press('Enter');
    const pages = await printedPages(page, info.outputPath('plan.pdf'), { format: 'Letter' });
    expect(pages).toEqual([expect.stringMatching(/^Spelling plan(?![^]*Copy link)/)]);
    await page.keyboard.press('Escape');
    if (!start) break;
    const count = await weeks(page).count();
    await button(page, 'Fill a half-term').press('Enter');
    await page.getByLabel('Starting').fill(start);
    await button(page, 'Add 6 weeks').press('Enter');
    await expect(page.getByRole('button', { name: /^Copy link/ })).toHaveCount((count + 6) * 3);
  }
  expect(new Set(await titles(page)).size).toBe(30);
});

test('the guide is offered to a new teacher, fits a phone, and leads to the plan and back', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./#/teachers');
  await page.getByRole('link', { name: 'Read the short guide to a week' }).click();
  await page.getByRole('link', { name: 'Next week', exact: true }).press('Enter');
  const chapter = page.getByRole('heading', { name: 'Next week' });
  await expect(chapter).toBeFocused();
  await expectNoSidewaysScroll(page);
  await expectNoAxeViolations(page);
  await page.getByRole('link', { name: 'your plan', exact: true }).press('Enter');
  await expect(page.getByRole('heading', { name: 'Plan', exact: true })).toBeInViewport();
  await page.goBack();
  await expect(chapter).toBeInViewport();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test('it fits, passes axe, and a double tap removes one week', async ({ page }) => {
    await fillHalfTerm(page);
    await tapTwice(page, action(page, 1, 'Remove'));
    await expect(weeks(page)).toHaveCount(5);
    for (const control of [button(page, 'Fill a half-term'), action(page, 0, 'Homework slips')]) {
      await control.press('Enter');
      await expectNoSidewaysScroll(page);
      await expectNoAxeViolations(page);
    }
  });
});
