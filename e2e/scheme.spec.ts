import { expect, test, type Page } from '@playwright/test';
import { loadWeek } from '../packages/core/src/scheme';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { part } from './embed-play';
import {
  answerWords,
  buildWords,
  guessWords,
  practiseWords,
  press,
  sortWords,
  step,
  takeName,
  testWordsOf,
  wordsOf,
} from './lesson-play';

test.use({ reducedMotion: 'reduce' });

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

const YEAR = './#/scheme/us-grade-k';
const WEEK = './#/scheme/england-year-2/doubling';

test('a guest finishes a week, and its tick goes with her when she takes a name', async ({
  page,
  context,
}) => {
  test.slow();
  await page.goto('./');
  await link(page, 'Lessons').click();
  await expect(link(page, /^US kindergarten/)).toBeVisible();
  await expectNoAxeViolations(page);
  await link(page, /^US kindergarten/).click();
  const other = await context.newPage();
  await other.goto(YEAR);
  await link(other, 'Play week 1').waitFor();
  await page.bringToFront();
  await link(page, 'Play week 1').click();

  const lesson = await loadWeek(page.url().split('/').slice(-2).join('-'));
  const words = wordsOf(lesson);
  const plays = {
    sort: () => sortWords(page, lesson),
    tiles: () => buildWords(page, words),
    flower: () => guessWords(page, words),
    practice: () => practiseWords(page, words),
    test: () => answerWords(page, testWordsOf(lesson)),
  };
  for (const [game, play] of Object.entries(plays)) {
    await step(page, game).press('Enter');
    await play();
    await press(page, 'home');
  }
  await expect(link(other, /^Week 1: .*, done$/)).toBeVisible();
  await other.close();

  // Her words went with the page, and the site's garden finds them in her week.
  const week = page.url();
  await page.goto('./#/garden');
  await page.reload();
  await expect(part(page, 'plant')).toHaveCount(testWordsOf(lesson).length);
  await page.goto(week);

  await takeName(page, 'Owl');
  await press(page, 'hand-in');
  await expect(part(page, 'hand-in-code')).toHaveValue(/^http.*\/#\/class\/v1-handin-/);
  await press(page, 'home');
  await link(page, 'Next week').click();
  await expect(page.getByText('Week 2', { exact: true })).toBeVisible();
  await link(page, 'All weeks').click();
  await expect(page.getByRole('heading', { name: 'US kindergarten' })).toBeFocused();
  await expect(page.getByText('1 of 30 weeks done')).toBeVisible();
  await expectNoAxeViolations(page);

  await link(page, 'All years').click();
  await expect(page).toHaveURL(/#\/scheme$/);
  // Her work on the lesson has expired by now.
  await page.clock.setFixedTime(Date.now() + 300 * 86_400_000);
  await page.reload();
  await expect(link(page, 'Play week 2 US kindergarten')).toBeVisible();
  await takeName(page, 'Fox', 'not-you');
  await expect(page.getByText('Which year are you in?')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test('a step’s keys are in view, and reload and Back keep to the path', async ({ page }) => {
    await page.goto('./#/scheme/england-year-2');
    await link(page, /^Week \d+: Doubling the last letter$/).click();
    await step(page, 'flower').click();
    await part(page, 'letter').last().click();
    await expect(part(page, 'letter').last()).toBeInViewport({ ratio: 1 });
    await expect(part(page, 'home')).toBeInViewport({ ratio: 1 });
    await page.reload();
    await expect(part(page, 'guesses-left')).toHaveText('5 guesses left');
    await page.goBack();
    await expect(part(page, 'lesson')).toBeVisible();
    await expect(page).toHaveTitle(/^Doubling the last letter/);
    await expectNoAxeViolations(page);
    await page.goBack();
    await expect(page.getByRole('heading', { name: 'England Year 2' })).toBeVisible();
    await expectNoSidewaysScroll(page);
  });

  test('the adults’ pages are apart from the child’s pictures', async ({ page }) => {
    const menu = page.getByRole('navigation', { name: 'Main' }).getByRole('link');
    await page.goto('./');
    await expect(menu).toHaveText(['Lessons', 'Flower', 'Tiles', 'Practice', 'Snake', 'Frog', 'Animals']);
    await link(page, 'Teachers').click();
    await expect(menu).toHaveText(['Teachers', 'Progress', 'Children’s games']);
    await menu.last().click();
    await expect(part(page, 'picker')).toBeVisible();
  });
});

test('an unknown year or week gets a plain message and a way on', async ({ page }) => {
  await page.goto('./#/scheme/england-year-9');
  await expect(page.getByRole('heading', { name: 'We cannot find that year' })).toBeVisible();
  await page.goto('./#/scheme/england-year-2/doub');
  await expect(page.getByRole('heading', { name: 'We cannot find that week' })).toBeVisible();
  await link(page, 'See England Year 2').click();
  await expect(link(page, 'Play week 1')).toBeVisible();
});

test('a week that did not load can be tried again', async ({ page }) => {
  await page.route(/assets\/england-year-2/, (route) => route.abort(), { times: 1 });
  await page.goto(WEEK);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(part(page, 'lesson')).toBeVisible();
});

test('a place from a newer release is left alone, and she is told that hers is not kept', async ({
  page,
}) => {
  await page.goto('./#/scheme');
  await page.evaluate(() => localStorage.setItem('learn-em:scheme:guest', '{"version":2}'));
  await link(page, 'England Year 3').click();
  await expect(page.getByText('not being kept on this device')).toBeVisible();
  await page.goBack();
  await expect(link(page, 'Play week 1 England Year 3')).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem('learn-em:scheme:guest'))).toBe('{"version":2}');
});
