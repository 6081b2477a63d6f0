import { expect, test } from '@playwright/test';
import { basename } from 'node:path';
import {
  activityIn,
  button,
  chooseSingleGame,
  downloadBy,
  expectWords,
  linkOf,
  openWith,
  pasteBox,
  printedPages,
} from './list-maker-page';

test.use({ reducedMotion: 'reduce' });

test('bare words are said aloud, unless the teacher says otherwise', async ({ page }) => {
  await openWith(page, 'rain\ntrain');
  await chooseSingleGame(page);
  await expect(page.getByLabel('Say each word aloud')).toBeChecked();
  expect((await activityIn(page)).options?.speak).toBe(true);
  await page.getByLabel('Say each word aloud').uncheck();
  expect((await activityIn(page)).options?.speak).toBeUndefined();
});

test('leaving out the sentences of one list leaves those of the next alone', async ({ page }) => {
  await page.goto('./#/teachers');
  await page.getByLabel('start from a pack').selectOption('england-years-5-6');
  await button(page, 'Use pack').click();
  await chooseSingleGame(page);
  await page.getByLabel('Leave out clues').check();
  const bare = await activityIn(page);
  expect([bare.list.words[0]?.sentence, bare.options?.speak]).toEqual([undefined, true]);
  await page.getByLabel('start from a pack').selectOption('england-year-1');
  await button(page, 'Use pack').click();
  await expect(page.getByLabel('Name of the list')).toHaveValue(/Year 1/);
  expect((await activityIn(page)).list.words.filter(({ sentence }) => !sentence)).toEqual([]);
});

test("each game's files have their own names", async ({ page }, { outputDir }) => {
  await openWith(page, 'Week 3\nrain\ntrain');
  await chooseSingleGame(page);
  const names = [];
  for (const game of ['Flower', 'Snake']) {
    await page.getByRole('radio', { name: new RegExp(`^${game}`) }).check();
    for (const kind of ['SCORM 1.2', 'offline file'])
      names.push(basename(await downloadBy(page, `Download ${kind}`, outputDir)));
  }
  expect(names).toEqual([
    'Week-3-flower-scorm-1.2.zip',
    'Week-3-flower.html',
    'Week-3-snake-scorm-1.2.zip',
    'Week-3-snake.html',
  ]);
});

test('the writing sheet breaks no word, and the QR code takes one page either way up', async ({
  page,
}, info) => {
  const words = [
    'accommodation',
    'WOMANHOOD',
    'mmmmmmmmmmmm',
    'uncharacteristically',
    'Donaudampfschifffahrtsgesellschaft',
  ];
  await openWith(page, `Week 3\n${words.join('\n')}`);
  await linkOf(page);
  const path = info.outputPath('sheet.pdf');
  await button(page, 'Show writing sheet').click();
  for (const format of ['A4', 'Letter']) {
    const [sheet, ...more] = await printedPages(page, path, { format });
    expect([words.filter((word) => !sheet?.includes(word)), more]).toEqual([[], []]);
  }
  await page.keyboard.press('Escape');
  await button(page, 'Show QR code').click();
  for (const format of ['A4', 'Letter']) {
    for (const landscape of [true, false])
      expect(await printedPages(page, path, { format, landscape })).toEqual([
        expect.stringContaining('Week 3'),
      ]);
  }
});

test('both sheets print the rule, and twenty words still share a page', async ({ page }, info) => {
  await openWith(page, `Week 3\n${[...'bcdfghjklmnpqrstvwyz'].map((letter) => `${letter}ain`).join('\n')}`);
  await expect(page.getByText('20 words are ready.')).toBeVisible();
  const print = () => printedPages(page, info.outputPath('sheet.pdf'), { format: 'Letter' });
  const withRule = expect.stringContaining('Rule: Write ai');
  for (const times of [1, 12]) {
    await page.getByLabel('Spelling rule').fill('Write ai in the middle. '.repeat(times));
    await button(page, 'Show writing sheet').press('Enter');
    expect(await print()).toEqual([withRule]);
    await page.keyboard.press('Escape');
    await expect(pasteBox(page)).toBeVisible();
  }
  await button(page, 'Show missing-letters sheet').press('Enter');
  expect((await print())[0]).toEqual(withRule);
});

test('a long word with missing letters stays on one line at 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openWith(page, 'cat\npronunciation\naccommodation');
  await button(page, 'Show missing-letters sheet').click();
  const puzzles = page.locator('.sheet-puzzle');
  await expect(puzzles).toHaveCount(3);
  const heights = await puzzles.evaluateAll((all) => all.map(({ clientHeight }) => clientHeight));
  expect(new Set(heights).size).toBe(1);
});

test('Back on a sheet returns to the list, and closing a sheet leaves no step behind', async ({ page }) => {
  await page.goto('./#/words');
  await page.getByRole('link', { name: 'Teachers' }).click();
  await pasteBox(page).fill('rain\ntrain');
  for (const show of ['Show writing sheet', 'Show QR code']) {
    await button(page, show).click();
    await expect(pasteBox(page)).toBeHidden();
    await page.goBack();
    await expectWords(page, ['rain', 'train']);
    await expect(button(page, show)).toBeFocused();
  }
  await button(page, 'Show writing sheet').press('Enter');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(pasteBox(page)).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/#\/words$/);
});
