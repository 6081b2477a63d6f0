import { expect, test, type Page } from '@playwright/test';
import { spelling } from '../packages/react/test/arcade-listener';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { expectStatus, open, part, playBy } from './arcade-play';
import { siteLink } from './site-play';

const STEPS = 'Step by step';
const scrolled = (page: Page) => page.evaluate(() => scrollY);

/** Plays the word on show by its announcements, pressing each key or its on-screen button through `press`. */
async function spellWord(page: Page, press: (key: string) => Promise<void>) {
  if ((await part(page, 'hint').getAttribute('aria-disabled')) === 'false') await part(page, 'hint').click();
  const word = (await part(page, 'word').textContent())!;
  await press('Enter');
  await playBy(page, spelling(word), press);
  return word;
}

for (const game of ['snake', 'frog']) {
  test(`${game} is won by keyboard, and passes axe at rest and in play`, async ({ page }) => {
    await page.addInitScript(() => (Math.random = () => 0.25));
    await open(page, game, STEPS);
    await expectNoAxeViolations(page);
    await part(page, 'board').focus();
    const word = await spellWord(page, (key) => part(page, 'board').press(key));
    await expect(part(page, 'feedback')).toHaveText(`You got it! The word is ${word}.`);
    await expect(part(page, 'board')).toBeFocused();
    await page.keyboard.press('Enter');
    await expectStatus(page, 'ready');
    await page.keyboard.press('Enter');
    await expectStatus(page, 'playing');
    await expectNoAxeViolations(page);
  });

  test(`${game} and its controls fit each screen`, async ({ page }) => {
    await open(page, game, STEPS);
    for (const [width, height] of [
      [714, 666],
      [1366, 650],
      [1920, 1080],
      [320, 568],
    ] as const) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => scrollTo(0, 0));
      const box = (await page.locator('[data-game]').boundingBox())!;
      expect(box.height).toBeLessThanOrEqual(height - (width > 320 ? 100 : 0));
      if (width > 320) expect(box.y + box.height).toBeLessThanOrEqual(height);
      await expectNoSidewaysScroll(page);
      const arrow = (await part(page, 'left').boundingBox())!;
      expect(Math.min(arrow.width, arrow.height)).toBeGreaterThanOrEqual(44);
    }
  });
}

test('an arrow steers without pausing in a browser that does not focus clicked buttons', async ({ page }) => {
  await open(page, 'frog', 'Classic', STEPS);
  await part(page, 'start').click();
  // Safari gives focus to the nearest focusable ancestor.
  await page.evaluate(() =>
    addEventListener('mousedown', (event) => {
      event.preventDefault();
      const button = (event.target as Element).closest('button')!;
      const ancestor = button.parentElement!.closest<HTMLElement>('[tabindex]');
      if (ancestor) ancestor.focus();
      else (document.activeElement as HTMLElement).blur();
    }),
  );
  await part(page, 'left').click();
  await expect(part(page, 'feedback')).toContainText('Grass, column 4.');
  await page.keyboard.press('ArrowLeft');
  await expect(part(page, 'feedback')).toContainText('Grass, column 3.');
  await expectStatus(page, 'playing');
});

test('leaving the game pauses it, and only then do arrow keys scroll the page', async ({ page }) => {
  await page.setViewportSize({ width: 714, height: 400 });
  await open(page, 'frog');
  await page.evaluate(() => scrollTo(0, 0));
  await part(page, 'start').click();
  await page.evaluate(() =>
    addEventListener('keydown', (event) => (document.title = `prevented: ${event.defaultPrevented}`)),
  );
  const before = await scrolled(page);
  await page.keyboard.press('ArrowDown');
  await expect(page).toHaveTitle('prevented: true');
  expect(await scrolled(page)).toBe(before);
  await page.locator('.arcade-choices').click({ position: { x: 1, y: 1 } });
  await expectStatus(page, 'paused');
  await part(page, 'board').evaluate((board) => board.focus());
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
});

test('the choices are kept for both games', async ({ page }) => {
  await open(page, 'snake', 'Classic', 'Fast');
  await open(page, 'frog');
  await page.reload();
  await expect(page.locator('.arcade-choices [aria-pressed=true]')).toHaveText(['Classic', 'Fast']);
  await expect(part(page, 'word')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('a word is won by tapping', async ({ page }) => {
    await open(page, 'frog', STEPS);
    const button = (key: string) => ({ Enter: 'go', ' ': 'wait' })[key] ?? key.slice(5).toLowerCase();
    await spellWord(page, (key) => part(page, button(key)).tap());
    await expectStatus(page, 'won');
    await part(page, 'next').tap();
    await page.evaluate(() => scrollTo(0, 0));
    await part(page, 'go').tap();
    for (const name of ['score', 'down']) await expect(part(page, name)).toBeInViewport({ ratio: 0.99 });
  });

  test('a swipe steers during play, and scrolls the page at rest', async ({ page }) => {
    await open(page, 'snake', 'Classic', STEPS);
    const devtools = await page.context().newCDPSession(page);
    async function swipeUp() {
      await page.evaluate(() => scrollTo(0, 0));
      // What a touch may do reaches the compositor with the next painted frame.
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      const { x, y } = (await part(page, 'board').boundingBox())!;
      // The finger rests before it lifts, since Chromium takes the tap after a fling as only stopping it.
      const timestamp = Date.now() / 1000 - 1;
      for (let step = 0; step < 8; step++) {
        const touchPoints = [{ x: x + 20, y: y + 150 - step * 15 }];
        await devtools.send('Input.dispatchTouchEvent', {
          type: step ? 'touchMove' : 'touchStart',
          touchPoints,
          timestamp,
        });
      }
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await part(page, 'start').tap();
    await expectStatus(page, 'playing');
    await swipeUp();
    await expect(part(page, 'feedback')).toContainText('Column 4, row 8.');
    expect(await scrolled(page)).toBe(0);
    await part(page, 'pause').tap();
    await expectStatus(page, 'paused');
    await swipeUp();
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
  });
});

test("Frog's gap is the tricky part once the sounds arrive, and a reload keeps it", async ({ page }) => {
  const list = { language: 'en', words: [{ word: 'hopping', clue: 'Like a rabbit' }] };
  await page.goto(await siteLink({ game: 'frog', list, options: { stepMode: true } }));
  await expect(part(page, 'cell')).toHaveText(['h', 'o', '', 'i', 'n', 'g']);
  const pads = await part(page, 'pad').allTextContents();
  expect(pads).toEqual(expect.arrayContaining(['p', 'pp']));
  await part(page, 'start').click();
  await page.reload();
  await expect(part(page, 'pad')).toHaveText(pads);
  await part(page, 'start').click();
  await playBy(page, spelling('hopping'));
  await expect(part(page, 'feedback')).toContainText('You got it!');
});
