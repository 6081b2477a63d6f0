import { expect, test, type Page } from '@playwright/test';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { startOnEasy } from './site-play';

const part = (page: Page, name: string) => page.locator(`[data-part="${name}"]`);
const game = (page: Page) => page.locator('[data-game="flower"]');
const ROUND = 'learn-em:round:guest:dictionary:easy';

test.beforeEach(({ page }) => startOnEasy(page));

/** The page hides the answer, so it is read from the saved round. */
async function answer(page: Page, key = ROUND): Promise<string> {
  const word = await page.waitForFunction((key) => JSON.parse(localStorage.getItem(key) ?? '{}').word, key);
  return word.jsonValue();
}

const wrongLetters = (word: string, count: number) =>
  [...'zqxjvkwyfbghmpduclsn']
    .filter((letter) => !word.toLowerCase().includes(letter))
    .slice(0, count)
    .join('');

test('by keyboard alone: win, spell, lose, with nothing from another origin', async ({ page, baseURL }) => {
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.goto('./');
  await expect(game(page)).toBeFocused();
  const word = await answer(page);
  await page.keyboard.type(word);
  await expect(game(page)).toHaveAttribute('data-status', 'won');
  await expect(part(page, 'next')).toBeFocused();
  await expectNoAxeViolations(page);

  await page.keyboard.press('Enter');
  await page.keyboard.type(`${word}\n`);
  await expect(part(page, 'feedback')).toContainText('You spelled it');
  // Enter is held down as the next word comes, and so is a letter.
  for (const key of ['q', 'Enter', 'Enter', 'Enter', 'q']) await page.keyboard.down(key);
  for (const key of ['Enter', 'q']) await page.keyboard.up(key);
  await expect(part(page, 'guesses-left')).toHaveText('6 guesses left');
  await expect.poll(() => page.evaluate((key) => JSON.parse(localStorage[key]).played.length, ROUND)).toBe(2);

  const second = await answer(page);
  await page.keyboard.type(wrongLetters(second, 6));
  await expect(part(page, 'figure')).toHaveAttribute('data-petals', '6');
  await expect(part(page, 'word')).toHaveText(second);
  expect([...origins]).toEqual([new URL(baseURL!).origin]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('by touch alone, with keys of 44 px and a round that survives a reload', async ({ page }) => {
    await page.goto('./');
    const word = await answer(page);
    for (const letter of wrongLetters(word, 2)) await page.tap(`[data-letter="${letter}"]`);
    await expect(part(page, 'guesses-left')).toHaveText('4 guesses left');
    expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
    const { width, height } = (await part(page, 'letter').first().boundingBox())!;
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    await expectNoSidewaysScroll(page);

    await page.reload();
    await expect(part(page, 'figure')).toHaveAttribute('data-petals', '2');
    for (const letter of new Set(word)) await page.tap(`[data-letter="${letter}"]`);
    await expect(game(page)).toHaveAttribute('data-status', 'won');
  });
});

for (const width of [320, 714, 1366]) {
  test(`at ${width} px, play does not wait for the sentences, and they move nothing`, async ({ page }) => {
    const { promise: isLetThrough, resolve: letThrough } = deferred();
    await page.route(/dictionary-easy/, (route) => isLetThrough.then(() => route.continue()));
    await page.setViewportSize({ width, height: 650 });
    await page.goto('./', { waitUntil: 'domcontentloaded' });
    await expect(game(page)).toHaveAttribute('data-status', 'playing');
    await page.evaluate(() => document.fonts.ready);
    const places = () => Promise.all(['word', 'picker'].map((name) => part(page, name).boundingBox()));
    const before = await places();
    letThrough();
    await expect(part(page, 'clue')).toContainText('___');
    expect(await places()).toEqual(before);
  });
}

function deferred() {
  let resolve = () => {};
  return { promise: new Promise<void>((done) => (resolve = done)), resolve: () => resolve() };
}

test('the frame after a guess has its key and its letters, and a page that then closes keeps it', async ({
  page,
}) => {
  await page.goto('./');
  await expect(game(page)).toBeFocused();
  const word = (await answer(page)).toLowerCase();
  const letter = word.charAt(0);
  const seen = await page.evaluateHandle((round) => {
    const seen: unknown[] = [];
    function look(): void {
      seen.push(document.querySelector('[data-part=letter][data-state=correct]')?.textContent);
      seen.push(document.querySelector('[data-part=cell]')?.textContent?.toLowerCase());
      dispatchEvent(new Event('pagehide'));
      seen.push(JSON.parse(localStorage[round]).moves);
    }
    addEventListener('keydown', () => requestAnimationFrame(look), { capture: true, once: true });
    return seen;
  }, ROUND);
  await page.keyboard.press(letter);
  await expect.poll(() => seen.jsonValue()).toEqual([letter, letter, [{ kind: 'guess', letter }]]);

  // Keys that come faster than frames all count, once each and in order.
  const wrong = wrongLetters(word, 3);
  await Promise.all([...wrong].map((key) => page.keyboard.down(key)));
  await page.reload();
  await expect(part(page, 'guesses-left')).toHaveText('3 guesses left');
  const moves = await page.evaluate((round) => JSON.parse(localStorage[round]).moves, ROUND);
  expect(moves).toEqual([...(letter + wrong)].map((letter) => ({ kind: 'guess', letter })));
});

test('the game goes on when the sentences fail to load', async ({ page }) => {
  await page.route(/dictionary-easy/, (route) => route.abort());
  await page.goto('./');
  await page.keyboard.type(await answer(page));
  await expect(game(page)).toHaveAttribute('data-status', 'won');
});

test('a child picks a pack by picture and a level, and both are remembered', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: /^Words/ }).click();
  await expectNoAxeViolations(page);
  await page.getByRole('button', { name: /Animals/ }).click();
  await page.getByRole('button', { name: 'Hard' }).click();
  const word = await answer(page, 'learn-em:round:guest:animals:hard');
  await page.reload();
  await expect(part(page, 'cell')).toHaveCount(word.length);
  await expect(part(page, 'clue')).toHaveCount(0);
  await page.getByRole('button', { name: 'Clue' }).click();
  await expect(part(page, 'clue')).toBeVisible();
  await expect(part(page, 'figure')).toHaveAttribute('data-petals', '0');
});

test('the next child gets a clean start', async ({ page }) => {
  await page.goto('./');
  await page.keyboard.type(wrongLetters(await answer(page), 2));
  await expect(part(page, 'figure')).toHaveAttribute('data-petals', '2');
  await page.getByRole('button', { name: 'Not you?' }).click();
  await part(page, 'guest').click();
  await page.reload();
  await expect(part(page, 'figure')).toHaveAttribute('data-petals', '0');
});

for (const stored of ['{"version":1,"wo', 'null', '{"version":2}']) {
  test(`a stored round of ${stored} is left as it is`, async ({ page }) => {
    await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [ROUND, stored]);
    await page.goto('./');
    await part(page, 'hint').click();
    await expect(part(page, 'figure')).toHaveAttribute('data-petals', '1');
    await expect(page.getByText('This round is not being kept')).toBeVisible();
    expect(await page.evaluate((key) => localStorage.getItem(key), ROUND)).toBe(stored);
  });
}

test('it plays with storage blocked, and after the page is translated', async ({ page }) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await page.goto('./');
  await expect(part(page, 'clue')).toBeVisible();
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts.filter((text) => text.parentElement?.translate)) {
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${text.data}»` }));
    }
  });
  await part(page, 'hint').click();
  await expect(part(page, 'guesses-left')).toHaveText('5 guesses left');
  await expect(part(page, 'letter').first()).toHaveText(/^[a-z]$/);
  await page.keyboard.type('abcdefghijklmnopqrstuvwxyz');
  await part(page, 'next').click();
  await expect(part(page, 'answer')).toBeFocused();
  expect(errors).toEqual([]);
});
