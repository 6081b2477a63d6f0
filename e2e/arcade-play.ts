import { expect, type Page } from '@playwright/test';
import { installFrameClock } from './arcade-clock.mjs';

export const part = (page: Page, name: string) => page.locator(`[data-game] [data-part=${name}]`);

export async function expectStatus(page: Page, status: string) {
  await expect(page.locator('[data-game]')).toHaveAttribute('data-status', status);
}

/** Opens a game in the demo, and presses the named choices under it. */
export async function open(page: Page, game: string, ...choices: string[]) {
  await page.goto(`./#/${game}`);
  for (const name of choices) await page.getByRole('button', { name, exact: true }).click();
  await expectStatus(page, 'ready');
}

/** Starts a classic game at the slow speed, on a clock that moves only through `run`. */
export async function startOnClock(page: Page, game: string) {
  await page.addInitScript(installFrameClock);
  await page.goto(`./#/${game}`);
  // Playwright's own clicks wait for frames.
  await page.getByRole('button', { name: 'Classic' }).dispatchEvent('click');
  await part(page, 'start').dispatchEvent('click');
  await page.evaluate(() => runFrames(1000, 1));
}

export const run = (page: Page, ms: number, hz = 60) =>
  page.evaluate(([hz, ms]) => runFrames(hz, ms), [hz, ms] as const);

/** The square where the player's head is drawn, counting from 0. It starts at 3, 8. */
export async function snakeSquare(page: Page) {
  const transform = await part(page, 'player').locator('> g').last().getAttribute('transform');
  return transform!.match(/-?[\d.]+(e-\d+)?/g)!.map((units) => Math.round(+units / 60));
}

export const picture = (page: Page) => page.locator('.le-stage').innerHTML();

/** Presses the keys that `choose` gives for each announcement, until it gives none or play halts. */
export async function playBy(
  page: Page,
  choose: (news: string, cells: string[]) => string | false,
  press = (key: string) => page.keyboard.press(key),
) {
  for (;;) {
    const { status, news, cells } = await page.locator('[data-game]').evaluate((game) => ({
      status: game.dataset.status,
      news: game.querySelector('[data-part=feedback]')!.textContent,
      cells: [...game.querySelectorAll('[data-part=cell]')].map((cell) => cell.textContent),
    }));
    const key = status === 'playing' && choose(news, cells);
    if (!key) return;
    await press(key);
  }
}
