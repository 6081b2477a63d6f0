import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { docxOf, table, xlsxOf } from '../packages/core/test/office';
import {
  button,
  cell,
  chooseFile,
  downloadBy,
  chooseSingleGame,
  expectWords,
  linkOf,
  openWith,
  pasteBox,
} from './list-maker-page';

test.use({ reducedMotion: 'reduce' });

test('warnings stand beside their rows, and a dropped line or removed row comes back', async ({ page }) => {
  await openWith(page, 'Animals\ncat - a cat purrs\ncrap');
  await expect(cell(page, 'Word 1')).toHaveAccessibleDescription(/a ___ purrs/);
  await expect(cell(page, 'Word 2')).toHaveAccessibleDescription(/may be rude/);
  await chooseSingleGame(page);
  await expect(page.locator('figure [data-part=clue]')).not.toContainText('cat');
  await cell(page, 'Word 2').fill('crab');
  await expect(cell(page, 'Word 2')).toHaveAccessibleDescription('');
  await page.getByText('Left out of the list').click();
  await button(page, 'Put back Animals').click();
  await button(page, 'Remove cat').press('Enter');
  await expect(button(page, 'Remove crab')).toBeFocused();
  await button(page, 'Undo removing “cat”').click();
  await button(page, 'Add a word').press('Enter');
  await page.keyboard.type('hen');
  await expectWords(page, ['cat', 'crab', 'Animals', 'hen']);
});

test('files are read in the browser, with a choice of sheet, column and language', async ({ page }) => {
  await page.goto('./#/teachers');
  await chooseFile(
    page,
    'pets.xlsx',
    xlsxOf({
      One: [
        ['French', 'English'],
        ['chat', 'cat'],
      ],
      Two: [['hen']],
    }),
  );
  await expectWords(page, ['chat']);
  await expect(page.getByLabel('Language of the words')).toHaveValue('fr');
  await page.getByLabel('Column of words').selectOption('1');
  await expectWords(page, ['cat']);
  await page.getByRole('combobox', { name: 'Sheet' }).selectOption('Two');
  await expectWords(page, ['hen']);

  await chooseFile(page, 'czech.txt', Uint8Array.of(0xe8, 0x61, 0x6a));
  await expect(page.getByText(/not Unicode/)).toBeVisible();
  await page.getByLabel('Language of the words').selectOption('cs');
  await expectWords(page, ['čaj']);

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'week.docx'));
      return transfer;
    },
    [
      ...docxOf(
        table([
          ['Word', 'Clue'],
          ['owl', 'it hoots'],
        ]),
      ),
    ],
  );
  await pasteBox(page).dispatchEvent('drop', { dataTransfer });
  await expect(cell(page, 'Clue 1')).toHaveValue('it hoots');
});

test('no typing is lost to a failed import, a reload or the next list', async ({ page }) => {
  await openWith(page, 'Week 1\nrain\ntrain\nsnail');
  await cell(page, 'Clue 1').fill('it is wet');
  await chooseFile(page, 'list.pdf', '%PDF-1.7');
  await expect(page.getByRole('alert').filter({ hasText: 'list.pdf: A PDF cannot be read' })).toBeVisible();
  await pasteBox(page).press('ControlOrMeta+End');
  await page.keyboard.type('\npaint');
  await page.reload();
  await expectWords(page, ['rain', 'train', 'snail', 'paint']);
  await expect(cell(page, 'Clue 1')).toHaveValue('it is wet');

  await pasteBox(page).fill('Week 2\nboat\ncoat');
  await expectWords(page, ['boat', 'coat']);
  await button(page, 'My lists').click();
  await button(page, 'Delete Week 1').click();
  await button(page, 'Undo').click();
  await button(page, 'Week 1').click();
  await expect(pasteBox(page)).toHaveValue('Week 1\nrain\ntrain\nsnail\npaint');
  await expect(cell(page, 'Clue 1')).toHaveValue('it is wet');
});

test("two tabs on one list keep each other's work", async ({ page, context }) => {
  await openWith(page, 'rain\ntrain');
  await expectWords(page, ['rain', 'train']);
  const other = await context.newPage();
  await other.goto('./#/teachers');
  await cell(other, 'Clue 1').fill('wet');
  await expect(cell(page, 'Clue 1')).toHaveValue('wet');
  await cell(page, 'Clue 2').fill('rails');
  await other.reload();
  await expect(cell(other, 'Clue 1')).toHaveValue('wet');
  await expect(cell(other, 'Clue 2')).toHaveValue('rails');
});

test('with storage blocked it still makes a link, says that nothing is saved, and holds the list', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  });
  await openWith(page, 'rain');
  expect(await linkOf(page)).toContain('#v1-flower');
  await expect(page.getByRole('alert').filter({ hasText: 'not saving' })).toBeVisible();

  await page.goto('./#/words');
  await expect(pasteBox(page)).toHaveCount(0);
  const question = page.waitForEvent('dialog');
  await page.getByRole('link', { name: 'Teachers' }).focus();
  await page.keyboard.press('Shift');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await question).type()).toBe('beforeunload');
  await (await question).dismiss();
  await page.keyboard.press('Enter');
  await expectWords(page, ['rain']);
});

test('the CSV has no formula, and opens again as the same list', async ({ page }, { outputDir }) => {
  await openWith(page, 'café\nice cream');
  await cell(page, 'Clue 1').fill('=1+1');
  const csv = readFileSync(await downloadBy(page, 'Download CSV', outputDir));
  expect(csv.toString()).toContain("\r\ncafé,'=1+1,");
  await button(page, 'New list').click();
  await chooseFile(page, 'again.csv', csv);
  await expectWords(page, ['café', 'ice cream']);
  await expect(cell(page, 'Clue 1')).toHaveValue('=1+1');
});

test('ten thousand words come a page at a time', async ({ page }) => {
  const word = (index: number) => `z${index}`.replace(/\d/g, (digit) => 'bdfgaeiouk'[+digit]!);
  await page.goto('./#/teachers');
  await chooseFile(page, 'long.txt', Array.from({ length: 10_000 }, (_, index) => word(index)).join('\n'));
  await expect(page.getByText('10,000 words are ready.')).toBeVisible();
  await button(page, 'Previous').click();
  await expect(cell(page, 'Word 10000')).toHaveValue(word(9999));
  await expect(page.getByText(/too long for Google Classroom/)).toBeVisible();
});

test('lines pasted into a word of the table become a row each', async ({ page }) => {
  await openWith(page, 'rain');
  await expectWords(page, ['rain']);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('boat\r\ncoat\r\n\r\nroad\r\n'));
  await button(page, 'Add a word').click();
  await cell(page, 'Word 2').press('ControlOrMeta+V');
  await expectWords(page, ['rain', 'boat', 'coat', 'road']);
});
