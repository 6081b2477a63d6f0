import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { decodeLesson } from '../packages/core/src/lesson/decode';
import { loadWeek, schemeCatalog } from '../packages/core/src/scheme';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import {
  activityIn,
  button,
  cell,
  downloadBy,
  expectLists,
  expectWords,
  openWith,
  pasteBox,
} from './list-maker-page';

test.use({ reducedMotion: 'reduce' });

const YEAR = schemeCatalog.find(({ id }) => id === 'england-year-2')!;
const GROUPS = 'Week 3\n\nRed group\ncat\nship\n\nBlue group\nship\nfetch';
const FORM = 'https://docs.google.com/forms/d/e/abc/viewform?entry.1=CODE';

const unfold = (page: Page, hasText: RegExp) => page.locator('summary', { hasText }).press('Enter');

async function lessonLink(page: Page, group?: string) {
  const field = cell(page, group ? `The link for ${group}` : 'The link');
  await expect(field).not.toHaveValue('');
  return field.inputValue();
}

async function lessonIn(page: Page, group?: string) {
  const decoded = await decodeLesson(await lessonLink(page, group));
  if (!decoded.ok) throw new Error(decoded.error.message);
  return decoded.lesson;
}

test('a ready-made week gives three groups their links, on screen', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.goto('./#/teachers');
  await expect(pasteBox(page)).toBeInViewport();
  await page.getByLabel('ready-made week').selectOption(YEAR.id);
  await page.getByRole('radio', { name: 'All three' }).check();
  await button(page, 'Use this week').click();
  const lines = [];
  for (const [group, tier] of [
    ['Support', 'support'],
    ['Core', 'core'],
    ['Stretch', 'stretch'],
  ] as const) {
    await expect(button(page, `Copy link for ${group}`)).toBeInViewport();
    const week = await loadWeek(YEAR.weeks[0]!.id, { tier });
    expect(await lessonIn(page, group)).toEqual({ ...week, settings: { ...week.settings, sounds: true } });
    lines.push(`${group}: ${await lessonLink(page, group)}`);
  }
  await button(page, 'Copy all the links').press('Enter');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(lines.join('\n\n'));
});

test("a pasted group's words are changed alone, and its name reaches no pupil", async ({ page }, {
  outputDir,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openWith(page, GROUPS);
  await page.getByLabel('Show the words of').selectOption('Blue group');
  await button(page, 'Remove ship').press('Enter');
  await button(page, 'Add a word').press('Enter');
  await page.keyboard.type('itch');
  await expectWords(page, ['fetch', 'itch']);
  await page.reload();
  expect((await lessonIn(page, 'Red group')).list).toMatchObject({
    title: 'Week 3',
    words: [{ word: 'cat' }, { word: 'ship' }],
  });
  expect((await lessonIn(page, 'Blue group')).list).toMatchObject({
    title: 'Week 3',
    words: [{ word: 'fetch' }, { word: 'itch' }],
  });

  for (const name of [/^Offline file, SCORM/, /^Collect work/, /^Unseen words/]) await unfold(page, name);
  await button(page, 'Options: step 3, Flower').press('Enter');
  await expectNoAxeViolations(page);
  await expectNoSidewaysScroll(page);
  await expect(cell(page, 'The iframe code')).toHaveValue(/title="[^"]*Week 3[^"]*"/);
  await expect(cell(page, 'The iframe code')).not.toHaveValue(/group/);
  const file = await downloadBy(page, 'Download offline file', outputDir);
  expect(file).toMatch(/\/Week-3-\d{4}-lesson\.html$/);
  expect(readFileSync(file, 'utf8')).toMatch(/data-hand-in-url="[^"]+#\/class\/"/);
  expect(readFileSync(file, 'utf8')).not.toContain('Red group');
  await button(page, 'Show writing sheet').press('Enter');
  await expect(page.locator('.maker-stage')).not.toContainText('group');
});

test('the steps and the test are changed, previewed, and opened again from the link', async ({ page }) => {
  await openWith(page, 'Week 1\nrain\ntrain');
  await expect(page.getByText(/The sort is left out/)).toBeVisible();
  await button(page, 'Remove: step 2, Tiles').press('Enter');
  await button(page, 'Up: step 3, Practice').press('Enter');
  await expect(button(page, 'Up: step 2, Practice')).toBeFocused();
  await page.getByLabel('Another step').selectOption('snake');
  await button(page, 'Add the step').press('Enter');
  await button(page, 'Options: step 4, Snake').press('Enter');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('fast');
  await page.getByLabel('The test opens on').fill('2999-01-08');
  await unfold(page, /^Unseen words/);
  await button(page, 'Add a test word').press('Enter');
  await page.keyboard.type('snail');
  expect(await lessonIn(page)).toMatchObject({
    steps: [
      { game: 'practice' },
      { game: 'flower' },
      { game: 'snake', options: { speed: 'fast' } },
      { game: 'test' },
    ],
    testWords: [{ word: 'snail' }],
    testFrom: '2999-01-08',
  });
  const link = await lessonLink(page);

  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  const step = page.locator('[data-part=step][data-step=test]');
  await button(page, 'Preview as a pupil').press('Enter');
  await expect(step).toHaveAttribute('data-state', 'locked');
  await page.getByLabel('Pretend that').press('Space');
  await step.press('Enter');
  await page.locator('[data-part=answer]').fill('rain');
  await page.locator('[data-part=check]').press('Enter');
  await page.goBack();
  await expect(pasteBox(page)).toBeVisible();
  expect(await stored()).toBe(before);

  await pasteBox(page).fill('Week 2\nboat\ncoat');
  await expectWords(page, ['boat', 'coat']);
  expect((await lessonIn(page)).testFrom).toBeUndefined();
  await expectLists(page, ['Week 1', 'Week 2']);
  await button(page, 'Delete Week 1').press('Enter');
  await page.goto(`./#/teachers/lesson/${link.split('#')[1]}`);
  await expectWords(page, ['rain', 'train']);
  await expect(page).toHaveURL(/#\/teachers$/);
  expect(await lessonLink(page)).toBe(link);
  await expectLists(page, ['Week 1', 'Week 2']);
});

test("the school's form is set once, goes into every link, and can be removed", async ({ page }) => {
  await openWith(page, 'rain\ntrain');
  await unfold(page, /^Collect work/);
  const field = page.getByLabel('pre-filled link');
  await field.fill('https://forms.gle/abc');
  await field.press('Enter');
  await expect(page.getByRole('alert').filter({ hasText: 'short link' })).toBeVisible();
  await field.fill(FORM);
  await field.press('Enter');
  await page.reload();
  expect((await lessonIn(page)).formUrl).toBe(FORM);
  expect((await activityIn(page)).formUrl).toBe(FORM);
  await unfold(page, /^Collect work/);
  await button(page, 'Remove the form').press('Enter');
  await expect.poll(async () => (await activityIn(page)).formUrl).toBeUndefined();
});
