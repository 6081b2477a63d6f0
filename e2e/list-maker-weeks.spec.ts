import { expect, test, type Page } from '@playwright/test';
import { loadTeacherNote, loadWeek, schemeCatalog } from '../packages/core/src/scheme';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import {
  activityIn,
  button,
  cell,
  chooseSingleGame,
  expectWords,
  linkOf,
  openWith,
  showMyLists,
} from './list-maker-page';

test.use({ reducedMotion: 'reduce' });

const YEAR = schemeCatalog.find(({ id }) => id === 'england-year-2')!;
const WEEK = YEAR.weeks[8]!;
const ABILITY = /support|\bcore\b|stretch/i;
const wordsOf = (entries: readonly { word: string }[] = []) => entries.map(({ word }) => word);
const chooseGame = (page: Page, name: string) =>
  page.getByRole('radio', { name: new RegExp(`^${name}`) }).check();

async function showWeek(page: Page, tier: string) {
  await page.getByLabel('ready-made week').selectOption(YEAR.id);
  await page.getByRole('combobox', { name: 'Week', exact: true }).selectOption(WEEK.id);
  await page.getByRole('radio', { name: tier }).check();
}

for (const width of [320, 1366]) {
  test(`a week is read, then used, at ${width} px`, async ({ page }) => {
    const { list, testWords } = await loadWeek(WEEK.id, { tier: 'support' });
    const facts = [
      await loadTeacherNote(WEEK.id),
      wordsOf(testWords).join(', '),
      'no teacher has reviewed it',
    ];
    await page.setViewportSize({ width, height: 650 });
    await page.goto('./#/teachers');
    await showWeek(page, 'Support');
    for (const text of [...facts, list.rule!, wordsOf(list.words).join(', ')])
      await expect(page.locator('.maker-week')).toContainText(text);
    await expectNoAxeViolations(page);
    await expectNoSidewaysScroll(page);

    await button(page, 'Use this week').press('Enter');
    await expectWords(page, wordsOf(list.words));
    await page.reload();
    expect((await activityIn(page)).list).toEqual(list);
    for (const text of facts) await expect(page.locator('.maker-week')).toContainText(text);
    await expectNoAxeViolations(page);
    await expectNoSidewaysScroll(page);
  });
}

test('the test words are in the test alone, and no child sees the tier', async ({ page }) => {
  const { list, testWords } = await loadWeek(WEEK.id, { tier: 'stretch' });
  const all = [...wordsOf(list.words), ...wordsOf(testWords)];
  const unseen = new RegExp(`\\b(${wordsOf(testWords).join('|')})\\b`);
  await page.goto('./#/teachers');
  await showWeek(page, 'Stretch');
  await button(page, 'Use this week').click();
  await chooseSingleGame(page);
  await chooseGame(page, 'Test');
  await expect.poll(async () => wordsOf((await activityIn(page)).list.words)).toEqual(all);
  expect((await activityIn(page)).list.title).toBe(WEEK.title);

  for (const name of [
    'on the board',
    'sort cards',
    'writing sheet',
    'missing-letters sheet',
    'answer sheet',
    'dictation script',
  ]) {
    await button(page, `Show ${name}`).press('Enter');
    const shown = page.locator('.board, .maker-stage');
    if (name === 'dictation script') await expect(shown).toContainText('Dictation script: Stretch words');
    else await expect(shown).not.toContainText(ABILITY, { useInnerText: true });
    if (name === 'dictation script') await expect(page.locator('.sheet-script li > b')).toHaveText(all);
    else await expect(shown).not.toContainText(unseen, { useInnerText: true });
    if (name === 'answer sheet') await expect(page.locator('.sheet-lines li')).toHaveCount(all.length);
    await page.keyboard.press('Escape');
    await expect(shown).toBeHidden();
  }

  await chooseGame(page, 'Practice');
  await expect.poll(async () => (await activityIn(page)).list).toEqual(list);
  await chooseGame(page, 'Test');
  await page.getByLabel('Add the test words').uncheck();
  await expect.poll(async () => (await activityIn(page)).list).toEqual(list);
});

test('each tier is one list, told apart under My lists', async ({ page }) => {
  await page.goto('./#/teachers');
  for (const tier of ['Core', 'Support', 'Core']) {
    await showWeek(page, tier);
    await button(page, 'Use this week').click();
  }
  await showMyLists(page);
  await expect(page.getByRole('list', { name: 'My lists' }).locator('small')).toHaveText([
    /^Support/,
    /^Core/,
  ]);
});

test('the tier and the test words are folded away, and a practised word is no test word', async ({
  page,
}) => {
  const [first = '', ...rest] = wordsOf((await loadWeek(WEEK.id, { tier: 'support' })).testWords);
  const notes = page.locator('.maker-week');
  await page.goto('./#/teachers');
  await showWeek(page, 'Support');
  await button(page, 'Use this week').click();
  await expect(notes).not.toContainText(new RegExp(`Support|${first}`), { useInnerText: true });
  await page.getByText('Tier, note and test words').click();
  await expect(notes).toContainText('Support', { useInnerText: true });
  await cell(page, 'Word 1').fill(first);
  await expect(notes.locator('dd').last()).toHaveText(new RegExp(`^${rest.join(', ')}They follow`));
});

test('the chooser reopens on the week in use', async ({ page }) => {
  await page.goto('./#/teachers');
  await showWeek(page, 'Support');
  await button(page, 'Use this week').click();
  await linkOf(page);
  await page.reload();
  await button(page, 'Choose another tier or week').click();
  await expect(page.getByLabel('ready-made week')).toHaveValue(YEAR.id);
  await expect(page.getByRole('combobox', { name: 'Week', exact: true })).toHaveValue(WEEK.id);
});

test('a sort with nothing to sort, and a test with no cues, are warned of', async ({ page }) => {
  const warning = page.locator('section:has([data-step="4"]) .maker-problem');
  await openWith(page, 'Wednesday\nDON’T\nfebruary');
  await linkOf(page);
  await expect(warning).toHaveCount(0);
  await chooseGame(page, 'Sort');
  await expect(warning).toContainText('nothing to sort');
  await button(page, 'Add groups for a sort').click();
  await page.getByLabel('Group 1', { exact: true }).fill('days');
  await page.getByLabel('Group 3', { exact: true }).fill('months');
  await expect(warning).toHaveText('The sort leaves out 1 word with no group: DON’T.');

  await chooseGame(page, 'Test');
  await expect(warning).toContainText('3 words have no sentence');
  await button(page, 'Fill in sentences').click();
  await expect(cell(page, 'Sentence 2')).toHaveValue(/don't/i);
  await expect(warning).toHaveCount(0);
});

test('on the board, Space moves on after a button is pressed', async ({ page }) => {
  await openWith(page, 'rain\ntrain\nsnail');
  await button(page, 'Show on the board').press('Enter');
  for (const name of ['One at a time', 'Previous']) {
    await button(page, name).click({ delay: 600 });
    await expect(page.locator('.board-bar')).toContainText('1 of 3');
    await page.keyboard.press('Space');
    await expect(page.locator('.board-bar')).toContainText('2 of 3');
  }
});
