import { writeFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { spelling } from '../packages/react/test/arcade-listener';
import { chromiumDriver, FIREFOX, firefoxDriver, WEBKIT, webkitDriver, type Driver } from './browser-drivers';
import { html, PLAYER_PATH, test } from './embed-host';
import { withoutNewerScript } from './oldest-browsers';

const WORD = 'sun';
const GAME = 'document.querySelector("learn-em-game").shadowRoot';

/** Also takes away what a locked-down device may refuse. */
const age = `(${withoutNewerScript})();
  delete window.speechSynthesis;
  delete window.localStorage;
  delete Navigator.prototype.serviceWorker;
  delete Navigator.prototype.clipboard;`;

const BROWSERS: Record<string, { isInstalled: unknown; start: (page: Page) => Promise<Driver> }> = {
  Chromium: { isInstalled: true, start: async (page) => chromiumDriver(page) },
  'Chromium without newer features': {
    isInstalled: true,
    start: (page) => page.addInitScript(age).then(() => chromiumDriver(page)),
  },
  'Firefox ESR': { isInstalled: FIREFOX, start: firefoxDriver },
  WebKitGTK: { isInstalled: WEBKIT, start: webkitDriver },
};

function player(driver: Driver) {
  const find = (selector: string) => `${GAME}?.querySelector('${selector}')`;
  const read = (selector: string, field: string) => driver.evaluate(`${find(selector)}?.${field}`);

  async function click(selector: string) {
    await expect.poll(() => read(selector, 'isConnected')).toBe(true);
    const box = (await read(selector, 'getBoundingClientRect().toJSON()')) as DOMRect;
    await driver.click(Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2));
  }

  async function type(...keys: string[]) {
    for (const key of keys) await driver.press(key);
  }

  /** Steers by what step mode announces, as a blind player would. */
  async function steer() {
    await click('[data-part=start]');
    await expect.poll(() => read('[data-game]', 'dataset.status')).toBe('playing');
    for (let turn = 0; turn < 300 && (await read('[data-game]', 'dataset.status')) === 'playing'; turn++) {
      const cells = await driver.evaluate(
        `[...${GAME}.querySelectorAll('[data-part=cell]')].map((cell) => cell.dataset.state === 'found' ? cell.textContent : '')`,
      );
      await driver.press(
        spelling(WORD)((await read('[data-part=feedback]', 'textContent')) as string, cells as string[]),
      );
    }
  }

  return {
    click,
    read,
    games: {
      flower: () => click('[data-letter=s]').then(() => type('z', 'u', 'n')),
      practice: () =>
        click('[data-part=cover]')
          .then(() => click('[data-letter=s]'))
          .then(() => type('u', 'n', 'Enter')),
      snake: steer,
      frog: steer,
    },
  };
}

for (const [name, { isInstalled, start }] of Object.entries(BROWSERS)) {
  test(`a round of each game by the script, in ${name}`, async ({ page, host }, info) => {
    test.skip(!isInstalled && !process.env.CI, `${name} is not installed.`);
    test.slow();
    const driver = await start(page);
    try {
      const { games, click, read } = player(driver);
      for (const [game, play] of Object.entries(games)) {
        const listen = `heard = []; onerror = (message) => heard.push(message);
          for (const type of ['round-end', 'complete']) addEventListener('learn-em:' + type, (event) => heard.push(JSON.parse(JSON.stringify(event.detail))));`;
        const body = `<script>${listen}</script><script src="${PLAYER_PATH}learn-em.js"></script>
          <learn-em-game game="${game}" words="${WORD}" step-mode speak="false"></learn-em-game>`;
        await driver.open(host.put(`/${game}.html`, html(body)));
        await expect.poll(() => read('[data-game]', 'dataset.game')).toBe(game);
        expect(
          await driver.evaluate(`getComputedStyle(${GAME}.querySelector('[data-game]')).overflowX`),
          'styled',
        ).toBe('hidden');
        await play();
        await expect.poll(() => read('[data-part=next]', 'isConnected')).toBe(true);
        writeFileSync(info.outputPath(`${game}.png`), await driver.screenshot());
        await click('[data-part=next]');
        // An element takes no seed, and now and then the dangerous snake corners this simple player.
        const round = { game, word: WORD, correct: game === 'snake' ? expect.any(Boolean) : true };
        await expect.poll(() => driver.evaluate('heard')).toMatchObject([round, { results: [round] }]);
      }
    } finally {
      await driver.close();
    }
  });
}

test('every screen of the demo starts without newer features', async ({ page }) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.addInitScript(age);
  const routes = 'flower tiles practice snake frog animals garden scheme progress plan class teachers';
  for (const route of routes.split(' ')) {
    await page.goto('about:blank');
    await page.goto(`./#/${route}`);
    await expect(page.locator('.screen :is([data-game], h2)').first()).toBeVisible();
  }
  await page.getByRole('textbox').first().fill('rain, café, किताब');
  await page.getByRole('button', { name: 'Preview as a pupil' }).press('Enter');
  await expect(page.locator('[data-part=lesson]')).toBeVisible();
  await page.goBack();
  await page.getByRole('radio', { name: 'A single game' }).press('Space');
  await expect(page.locator('[data-game]')).toBeVisible();
  expect(errors).toEqual([]);
});
