import { expect, test, type Page } from '@playwright/test';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { activityIn, button, cell, expectLists, expectWords, openWith } from './list-maker-page';

test.use({ reducedMotion: 'reduce' });

const EMAIL = `Dear parents,

Here are the spellings for Friday.

1. the
2. rain
3. ice cream
4. snail

Have a great week,
Ms Hill`;

const TERM =
  'Week 1\nrain\ntrain\nsnail\n\nWeek 2\nRule: Write oa in the middle.\nboat\ncoat\ngoat\n\nWeek 3\nnight\nlight\nright';

const marks = (page: Page) => page.getByRole('toolbar', { name: 'Your text' });
const mark = (page: Page, name: string) => marks(page).getByRole('button', { name, exact: true });

test('a tap on the pasted text adds a word or takes one out', async ({ page }) => {
  await openWith(page, EMAIL);
  await expect(marks(page).getByRole('button', { pressed: true })).toHaveText([
    'the',
    'rain',
    'ice cream',
    'snail',
  ]);
  await expect(mark(page, 'the').first()).toHaveAttribute('aria-pressed', 'false');
  await cell(page, 'Clue 2').fill('it is wet');
  await mark(page, 'rain').click();
  await mark(page, 'Friday').click();
  await expect(page.getByRole('status').filter({ hasText: 'Added “Friday”.' })).toBeVisible();
  await expectWords(page, ['the', 'ice cream', 'snail', 'Friday']);
  await mark(page, 'rain').click();
  await expect(cell(page, 'Clue 2')).toHaveValue('it is wet');
  await mark(page, 'ice cream').click();
  await page.reload();
  await expectWords(page, ['the', 'rain', 'snail', 'Friday']);
  await mark(page, 'ice cream').click();
  await expectWords(page, ['the', 'rain', 'ice cream', 'snail', 'Friday']);
});

test('the marked text is one stop for Tab, and the arrows move through it', async ({ page }) => {
  await openWith(page, EMAIL);
  await page.getByText('Your text, with its words marked').focus();
  for (const key of ['Tab', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await expect(mark(page, 'parents')).toHaveAttribute('aria-pressed', 'true');
  for (const key of ['End', 'ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(mark(page, 'snail')).toBeFocused();
  await expectWords(page, ['the', 'rain', 'ice cream', 'parents']);
  await page.keyboard.press('Tab');
  await expect(marks(page).locator(':focus')).toHaveCount(0);
});

test('a paste of ten thousand words is marked a part at a time', async ({ page }) => {
  const word = (index: number) => `z${index}`.replace(/\d/g, (digit) => 'bdfgaeiouk'[+digit]!);
  await page.goto('./#/teachers');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const text = Array.from({ length: 10_000 }, (_, index) => word(index)).join('\n');
  await page.evaluate((all) => navigator.clipboard.writeText(all), text);
  await page.getByLabel('Paste or type').press('ControlOrMeta+V');
  await expect(page.getByText('10,000 words are ready.')).toBeVisible();
  await expect(marks(page).getByRole('button')).toHaveCount(300);
  await button(page, 'Previous part of your text').click();
  await mark(page, word(9999)).click();
  await expect(page.getByText('9,999 words are ready.')).toBeVisible();
});

test('an email that was read correctly raises no alarm', async ({ page }) => {
  await openWith(page, EMAIL);
  await expect(page.getByText(/words are ready/)).toHaveText('4 words are ready.');
  await expect(page.locator('section', { hasText: 'Check them' }).locator('.maker-note')).toHaveCount(0);
  await expect(button(page, 'Put back Ms Hill')).toBeHidden();
});

test('sections can be ticked, or made into a list each', async ({ page }) => {
  await openWith(page, TERM);
  await expect(page.getByText('9 words are ready.')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Week 1' }).uncheck();
  await page.getByRole('checkbox', { name: 'Week 3' }).uncheck();
  await expectWords(page, ['boat', 'coat', 'goat']);
  await page.reload();
  await expect(page.getByRole('checkbox', { name: 'Week 1' })).not.toBeChecked();
  expect((await activityIn(page)).list).toMatchObject({ title: 'Week 2', rule: 'Write oa in the middle.' });
  await button(page, 'Make a list of each').click();
  await expectLists(page, ['Week 1', 'Week 2', 'Week 3']);
  await button(page, 'Week 3').click();
  await expectWords(page, ['night', 'light', 'right']);
});

test('the ticks and the focus stay when unticking leaves a section that is already saved', async ({
  page,
}) => {
  await openWith(page, TERM);
  await cell(page, 'Clue 1').fill('it is wet');
  await button(page, 'Make a list of each').press('Enter');
  const week = (number: number) => page.getByRole('checkbox', { name: `Week ${number}` });
  await week(3).press('Space');
  await expect(week(3)).not.toBeChecked();
  await week(2).press('Space');
  await expectWords(page, ['rain', 'train', 'snail']);
  await expect(week(2)).toBeFocused();
  await page.reload();
  await expect(week(1)).toBeChecked();
  await expect(cell(page, 'Clue 1')).toHaveValue('it is wet');
});

test('ten words can be ticked from a pack', async ({ page }) => {
  await page.goto('./#/teachers');
  await page.getByLabel('start from a pack').selectOption('england-years-5-6');
  await button(page, 'Tick some words').click();
  const boxes = page.getByRole('group', { name: /^Tick words from/ }).getByRole('checkbox');
  for (let index = 0; index < 9; index++) await boxes.nth(index).check();
  await page.getByLabel('Find words').fill('YACH');
  await page.getByRole('checkbox', { name: 'yacht' }).check();
  await button(page, 'Use 10 words').click();
  await expect(page.getByText('10 words are ready.')).toBeVisible();
  await expect(cell(page, 'Sentence 10')).toHaveValue(/yacht/);
});

test('sections, marks, a pack and the saved lists are accessible at 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openWith(page, TERM);
  await button(page, 'Remove rain').click();
  await button(page, 'My lists').click();
  await page.getByText(/^Deleted lists and earlier versions/).click();
  await button(page, 'Erase them now').click();
  await page.getByLabel('start from a pack').selectOption('england-years-5-6');
  await button(page, 'Tick some words').click();
  await expect(page.getByLabel('Find words')).toBeVisible();
  await expectNoAxeViolations(page);
  await expectNoSidewaysScroll(page);
});
