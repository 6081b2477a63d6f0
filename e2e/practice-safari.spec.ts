// These run in Chromium under Safari's name. They test what we ask and say, and not what Safari erases.
import { devices, expect, type Page } from '@playwright/test';
import { html, test, type Host } from './embed-host';
import { part, RAIN, type Scope } from './embed-play';
import { keepGarden, playWord } from './practice-play';

test.use({ reducedMotion: 'reduce' });

/** Storage that takes writes and forgets them, as Safari gives a frame. Chromium may give it none at all. */
function giveTemporaryStorage(): void {
  const held = new Map<string, string>();
  const value = {
    get length() {
      return held.size;
    },
    key: (index: number) => [...held.keys()][index] ?? null,
    getItem: (key: string) => held.get(key) ?? null,
    setItem: (key: string, text: string) => held.set(key, text),
    removeItem: (key: string) => held.delete(key),
  };
  Object.defineProperty(window, 'localStorage', { value });
}

async function nameInFrame(page: Page, host: Host, portal: string): Promise<Scope> {
  await page.addInitScript(giveTemporaryStorage);
  host.put('/portal.html', html(`<iframe src="${await host.link(RAIN)}" width="714" height="666"></iframe>`));
  await page.goto(`${portal}/portal.html`);
  const frame = page.frameLocator('iframe');
  await part(frame, 'keep-garden').waitFor();
  await expect(part(frame, 'may-forget')).toHaveCount(0);
  await part(frame, 'keep-garden').click();
  await frame.getByLabel('Nickname').fill('Fox');
  await part(frame, 'add-learner').click();
  await expect(part(frame, 'learner')).toHaveText('Fox');
  return frame;
}

test('persistent storage is asked for when a child takes a name, and never on load', async ({ page }) => {
  await page.addInitScript('asked = 0; navigator.storage.persist = async () => (asked++, false)');
  await page.goto('./#/practice');
  await playWord(page);
  expect(await page.evaluate('asked')).toBe(0);
  await keepGarden(page, 'Fox');
  await keepGarden(page, 'Owl');
  expect(await page.evaluate('asked')).toBe(1);
  await page.goto('./#/progress');
  await page.reload();
  await expect(page.getByRole('group', { name: 'Children' })).toContainText('Owl');
  expect(await page.evaluate('asked')).toBe(0);
  await expect(page.getByRole('note')).toHaveCount(0);
});

test("another browser gives no warning in another site's frame", async ({ page, host }) => {
  await expect(part(await nameInFrame(page, host, host.otherSite), 'may-forget')).toHaveCount(0);
});

test.describe('on WebKit', () => {
  test.use({ userAgent: devices['Desktop Safari'].userAgent });

  test('the Progress page warns of the seven days', async ({ page }) => {
    await page.goto('./#/practice');
    await keepGarden(page, 'Fox');
    await page.goto('./#/progress');
    await expect(page.getByRole('note')).toContainText('after seven days');
  });

  test("a named child is warned in another site's frame", async ({ page, host }) => {
    const frame = await nameInFrame(page, host, host.otherSite);
    await expect(part(frame, 'may-forget')).toContainText('may forget your garden');
  });

  test("she is not warned in the site's own frame", async ({ page, host }) => {
    await expect(part(await nameInFrame(page, host, host.origin), 'may-forget')).toHaveCount(0);
  });
});
