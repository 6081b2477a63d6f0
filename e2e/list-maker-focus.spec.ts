import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import {
  activityIn,
  button,
  cell,
  chooseFile,
  downloadBy,
  expectWords,
  linkOf,
  openWith,
  pasteBox,
  showMyLists,
} from './list-maker-page';

test.use({ reducedMotion: 'reduce' });

const focusButton = (page: Page, number: number) =>
  page.getByRole('button', { name: new RegExp(`^Focus ${number},`) });
const letters = (page: Page) => page.getByRole('toolbar', { name: /^Letters to teach/ }).getByRole('button');
const group = (page: Page, number: number) => page.getByLabel(`Group ${number}`, { exact: true });

async function expectEntries(page: Page, entries: object[]) {
  await expect.poll(async () => (await activityIn(page)).list.words).toEqual(entries);
}

test('a focus and a group are set by keyboard', async ({ page }) => {
  await openWith(page, 'hopping\ncake');
  await focusButton(page, 1).press('Enter');
  for (const key of ['ArrowRight', 'ArrowRight', 'Space', 'ArrowRight', 'Enter', 'Escape'])
    await page.keyboard.press(key);
  await expect(focusButton(page, 1)).toBeFocused();
  await expect(focusButton(page, 1)).toHaveAccessibleName('Focus 1, hopping: pp');
  await button(page, 'Add groups for a sort').press('Enter');
  await page.keyboard.type('double it');
  await expectEntries(page, [{ word: 'hopping', focus: 'ho[pp]ing', group: 'double it' }, { word: 'cake' }]);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 568 } });

  test('a focus is set by tapping letters', async ({ page }) => {
    await openWith(page, 'cake\nuncharacteristically');
    await focusButton(page, 1).tap();
    for (const at of [1, 3]) await letters(page).nth(at).tap();
    await focusButton(page, 2).tap();
    await expect(letters(page)).toHaveCount(20);
    await button(page, 'Add groups for a sort').tap();
    await expectNoAxeViolations(page);
    await expectNoSidewaysScroll(page);
    await expectEntries(page, [{ word: 'cake', focus: 'c[a]k[e]' }, { word: 'uncharacteristically' }]);
  });
});

test('they last through a reload, the link, the CSV and the backup', async ({ page }, { outputDir }) => {
  const entries = [
    { word: 'hopping', focus: 'ho[pp]ing', group: 'double it' },
    { word: 'hoping', focus: 'ho[p]ing', group: '-e goes' },
  ];
  await openWith(page, 'ho[pp]ing\nho[p]ing');
  await expect(page.getByRole('toolbar', { name: 'Your text' }).locator('[aria-pressed=true]')).toHaveCount(
    2,
  );
  await button(page, 'Add groups for a sort').click();
  for (const [index, entry] of entries.entries()) await group(page, index + 1).fill(entry.group);
  await page.reload();
  await expectEntries(page, entries);

  const link = await linkOf(page);
  const csv = readFileSync(await downloadBy(page, 'Download CSV', outputDir));
  await showMyLists(page);
  const backup = readFileSync(await downloadBy(page, 'Save all my lists to a file', outputDir));
  for (const bringIn of [
    () => pasteBox(page).fill(link),
    () => chooseFile(page, 'list.csv', csv),
    async () => {
      await chooseFile(page, 'lists.json', backup);
      await showMyLists(page);
      await button(page, 'hopping, hoping…').click();
    },
  ]) {
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await bringIn();
    await expectEntries(page, entries);
    await expect(group(page, 2)).toHaveValue('-e goes');
  }
});

test('a focus goes with its word, and brackets typed in the table give one', async ({ page }) => {
  await openWith(page, 'r[ai]n\nd[ay]');
  await cell(page, 'Word 1').fill('snow');
  await cell(page, 'Word 2').fill('pl[ay]');
  await page.keyboard.press('Tab');
  await expectWords(page, ['snow', 'play']);
  await expectEntries(page, [{ word: 'snow' }, { word: 'play', focus: 'pl[ay]' }]);
});

test('a suggestion is shown, and is in the link only once it is kept', async ({ page }) => {
  await openWith(page, 'knee\nnigh[t]');
  await expect(focusButton(page, 1)).toHaveAccessibleName('Focus 1, knee: kn, suggested');
  await expectEntries(page, [{ word: 'knee' }, { word: 'night', focus: 'nigh[t]' }]);
  await button(page, 'Keep the suggestions').press('Enter');
  await expect(focusButton(page, 1)).toBeFocused();
  await expectEntries(page, [
    { word: 'knee', focus: '[kn]ee' },
    { word: 'night', focus: 'nigh[t]' },
  ]);
});
