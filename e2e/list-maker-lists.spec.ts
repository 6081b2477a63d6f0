import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { xlsxOf } from '../packages/core/test/office';
import {
  activityIn,
  button,
  cell,
  chooseFile,
  downloadBy,
  expectLists,
  expectWords,
  linkOf,
  openWith,
  pasteBox,
  showMyLists,
} from './list-maker-page';

test.use({ reducedMotion: 'reduce' });

const WEEK_1 = 'Week 1\nrain\ntrain\nsnail';
const WEEK_2 = 'Week 2\nrain\nboat\ncoat';
const WEEK_3 = 'Week 3\nboat\nnight\nlight';

test('three weeks pasted over one another are three lists, though they share words', async ({ page }) => {
  await openWith(page, WEEK_1);
  await expectWords(page, ['rain', 'train', 'snail']);
  await pasteBox(page).fill(WEEK_2);
  await expect(page.getByText('This is a new list. “Week 1” is kept under My lists.')).toBeVisible();
  await expectWords(page, ['rain', 'boat', 'coat']);
  await pasteBox(page).fill(WEEK_3);
  await expectWords(page, ['boat', 'night', 'light']);
  await page.reload();
  await expectLists(page, ['Week 1', 'Week 2', 'Week 3']);
  await button(page, 'Week 1').click();
  await expectWords(page, ['rain', 'train', 'snail']);
});

test('clearing the box and typing keeps the old list', async ({ page }) => {
  await openWith(page, 'Week 1\nthe\nsaid\nwas');
  await expectWords(page, ['the', 'said', 'was']);
  await pasteBox(page).clear();
  await page.keyboard.type('the');
  await expectWords(page, ['the']);
  await page.keyboard.type('re');
  await expectWords(page, ['there']);
  await expectLists(page, ['Week 1', 'there…']);
  await button(page, 'Week 1').click();
  await expectWords(page, ['the', 'said', 'was']);
});

for (const [choice, value, words, name] of [
  ['Sheet', 'Two', ['hen', 'owl'], 'Mine (Two)'],
  ['Column of words', '1', ['cat', 'dog'], 'Mine (column 2)'],
] as const) {
  test(`changing ${choice} keeps a list that was corrected and named`, async ({ page }) => {
    await page.goto('./#/teachers');
    const One = [
      ['French', 'English'],
      ['chta', 'cat'],
      ['chien', 'dog'],
    ];
    await chooseFile(page, 'pets.xlsx', xlsxOf({ One, Two: [['hen'], ['owl']] }));
    await cell(page, 'Word 1').fill('chat');
    await page.getByLabel('Name of the list').fill('Mine');
    await page.getByLabel('Spelling rule').fill('Say it slowly.');
    const select = page.getByRole('combobox', { name: choice });
    await select.focus();
    await select.selectOption(value);
    await expectWords(page, [...words]);
    await expect(select).toBeFocused();
    await expect(page.getByLabel('Name of the list')).toHaveValue(name);
    await expect(page.getByLabel('Spelling rule')).toHaveValue('Say it slowly.');
    await showMyLists(page);
    await button(page, 'Mine').click();
    await expectWords(page, ['chat', 'chien']);
  });
}

test('Undo brings back two rows, and two lists', async ({ page }) => {
  await openWith(page, WEEK_1);
  await button(page, 'Remove rain').press('Enter');
  await button(page, 'Remove snail').press('Enter');
  await button(page, 'Undo removing “snail”').press('Enter');
  await button(page, 'Undo removing “rain”').press('Enter');
  await expectWords(page, ['rain', 'train', 'snail']);
  await pasteBox(page).fill(WEEK_2);
  await expectLists(page, ['Week 1', 'Week 2']);
  await button(page, 'Delete Week 1').press('Enter');
  await button(page, 'Delete Week 2').press('Enter');
  await expectLists(page, []);
  await button(page, 'Undo').press('Enter');
  await button(page, 'Undo').press('Enter');
  await expectLists(page, ['Week 1', 'Week 2']);
  await expect(page.getByText('Deleted lists and earlier versions')).toBeHidden();
});

test('a deleted list is kept for 30 days', async ({ page }) => {
  const comeBackAfter = async (days: number) => {
    await page.clock.setFixedTime(Date.now() + days * 86_400_000);
    await page.reload();
    await showMyLists(page);
  };
  await openWith(page, WEEK_1);
  await expectWords(page, ['rain', 'train', 'snail']);
  await pasteBox(page).fill(WEEK_2);
  await showMyLists(page);
  await button(page, 'Delete Week 1').press('Enter');
  await button(page, 'Delete Week 2').press('Enter');
  await comeBackAfter(29);
  await page.getByText('Deleted lists and earlier versions (2)').click();
  await button(page, 'Bring back Week 1').click();
  await comeBackAfter(31);
  await expectLists(page, ['Week 1']);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('boat');
});

test('a list that is rewritten in the table has an earlier version', async ({ page }) => {
  await openWith(page, WEEK_1);
  await cell(page, 'Word 1').fill('boat');
  await cell(page, 'Word 2').fill('coat');
  await page.reload();
  await showMyLists(page);
  await page.getByText('Deleted lists and earlier versions (1)').click();
  await button(page, 'Bring back Week 1').click();
  await expectLists(page, ['Week 1', 'Week 1']);
  await button(page, 'Week 1').last().click();
  await expectWords(page, ['rain', 'train', 'snail']);
});

test('a link pasted twice is one entry, and a week pasted over it is a new list', async ({
  page,
  browser,
}) => {
  await openWith(page, WEEK_3);
  const link = await linkOf(page);
  const colleague = await (await browser.newContext()).newPage();
  await colleague.goto(page.url());
  await pasteBox(colleague).fill(link);
  await expectWords(colleague, ['boat', 'night', 'light']);
  await button(colleague, 'New list').click();
  await pasteBox(colleague).fill(`https://mail.example/?url=${encodeURIComponent(link)}&data=05%7C02`);
  await expectWords(colleague, ['boat', 'night', 'light']);
  await expectLists(colleague, ['Week 3']);
  await pasteBox(colleague).fill('Week 4\ncake\nmake');
  await expectWords(colleague, ['cake', 'make']);
  await expectLists(colleague, ['Week 3', 'Week 4']);
  await button(colleague, 'Add these words to it instead').click();
  await expectWords(colleague, ['boat', 'night', 'light', 'cake', 'make']);
  await expectLists(colleague, ['Week 3']);
  await colleague.context().close();
});

test('a duplicate changes apart from its original, and both keep the rule', async ({ page }) => {
  await openWith(page, WEEK_1);
  await page.getByLabel('Spelling rule').fill('In the middle of a word, write ai.');
  await showMyLists(page);
  await button(page, 'Duplicate Week 1').click();
  await expect(page.getByLabel('Name of the list')).toHaveValue('Week 1 (copy)');
  await button(page, 'Remove rain').click();
  await page.reload();
  await expectWords(page, ['train', 'snail']);
  expect((await activityIn(page)).list.rule).toBe('In the middle of a word, write ai.');
  await showMyLists(page);
  await button(page, 'Week 1').click();
  await expectWords(page, ['rain', 'train', 'snail']);
  await expect(page.getByLabel('Spelling rule')).toHaveValue('In the middle of a word, write ai.');
});

test('one file holds every list, and restores them beside what is there', async ({ page }, { outputDir }) => {
  await openWith(page, WEEK_1);
  await cell(page, 'Clue 1').fill('it is wet');
  await pasteBox(page).fill(WEEK_2);
  await expectLists(page, ['Week 1', 'Week 2']);
  const file = readFileSync(await downloadBy(page, 'Save all my lists to a file', outputDir));

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await pasteBox(page).fill('Week 2\nother\nwords');
  await chooseFile(page, 'cut.json', file.subarray(0, 200));
  await expect(page.getByRole('alert').filter({ hasText: 'cut short' })).toBeVisible();
  await chooseFile(page, 'lists.json', file);
  await expect(page.getByText('Restored 2 lists.')).toBeVisible();
  await expectLists(page, ['Week 1', 'Week 2', 'Week 2']);
  await chooseFile(page, 'lists.json', file, 'Restore from a file');
  await expect(page.getByText('2 lists were already here.')).toBeVisible();
  await expectWords(page, ['other', 'words']);
  await button(page, 'Week 1').click();
  await expect(cell(page, 'Clue 1')).toHaveValue('it is wet');
});

test('with storage full, a list is erased only after asking', async ({ page }) => {
  await openWith(page, WEEK_1);
  await expectLists(page, ['Week 1']);
  await page.evaluate(() => {
    for (let size = 2 ** 22, text = ''; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', text + 'x'.repeat(size));
        text += 'x'.repeat(size);
      } catch {
        // Too large, so half as much is tried next.
      }
    }
  });
  await button(page, 'Delete Week 1').press('Enter');
  await button(page, 'No, keep').press('Enter');
  await page.reload();
  await expectLists(page, ['Week 1']);
  await button(page, 'Delete Week 1').press('Enter');
  await button(page, 'Yes, erase').press('Enter');
  await expectLists(page, []);
});

test.describe('in Safari', () => {
  test.use({
    userAgent:
      'Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0 Safari/605.1.15',
  });

  test('it asks to keep the lists once there is one, and says that they may be erased', async ({ page }) => {
    await page.addInitScript('window.asked = 0; navigator.storage.persist = async () => !++window.asked');
    await page.goto('./#/teachers');
    await showMyLists(page);
    expect(await page.evaluate('asked')).toBe(0);
    await pasteBox(page).fill(WEEK_1);
    await expect(page.getByText('This browser may erase your lists')).toBeVisible();
    expect(await page.evaluate('asked')).toBe(1);
  });
});
