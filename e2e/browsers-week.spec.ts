import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { chromiumDriver, FIREFOX, firefoxDriver, WEBKIT, webkitDriver, type Driver } from './browser-drivers';
import { userOf } from './browser-user';
import { withoutNewerScript, withoutNewerStyles } from './oldest-browsers';
import { childsStore } from './pupil-screens';
import { schoolWeek, type Look } from './school-week';
import { watchSite } from './watched-site';

/** Set SCREENSHOTS to a folder, to keep a picture of every screen. */
const { SCREENSHOTS } = process.env;

/** WebKitGTK's window stops at about 450 px. */
const NARROW = 320;
const WIDE = 1200;
const HEIGHT = 700;

/** The service worker is left out, as it is from the other specs, since it would fetch the whole site. */
const AS_CHILD = `delete Navigator.prototype.serviceWorker;
  for (const [key, value] of Object.entries(${JSON.stringify(childsStore())})) localStorage[key] ??= JSON.stringify(value);`;

const OVERFLOW = `Math.max(...[...document.querySelectorAll('html, .le-sheet-body')].map((box) => box.scrollWidth - box.clientWidth))`;

type Browser = { name: string; isInstalled: unknown; start: (page: Page) => Promise<Driver>; isOld?: true };

const BROWSERS: Browser[] = [
  { name: 'Firefox ESR', isInstalled: FIREFOX, start: firefoxDriver },
  { name: 'WebKitGTK', isInstalled: WEBKIT, start: webkitDriver },
  {
    name: 'Chromium without newer features',
    isInstalled: true,
    start: async (page) => chromiumDriver(page),
    isOld: true,
  },
];

test.use({ reducedMotion: 'reduce' });

for (const { name, isInstalled, start, isOld } of BROWSERS) {
  test(`a week from the lesson maker to the Class page, in ${name}`, async ({ page, baseURL }) => {
    test.skip(!isInstalled && !process.env.CI, `${name} is not installed.`);
    test.slow();
    const site = isOld
      ? await watchSite(baseURL!, `${AS_CHILD}(${withoutNewerScript})();`, withoutNewerStyles)
      : await watchSite(baseURL!, AS_CHILD);
    const driver = await start(page);
    const user = userOf(driver);

    let isWide = true;

    async function check(screen: string) {
      const view = `${screen}-${isWide ? 'wide' : 'narrow'}`;
      await expect.poll(() => driver.evaluate(OVERFLOW), { message: `${view} scrolls sideways` }).toBe(0);
      if (!SCREENSHOTS) return;
      await page.waitForTimeout(500);
      mkdirSync(`${SCREENSHOTS}/${name}`, { recursive: true });
      writeFileSync(`${SCREENSHOTS}/${name}/${view}.png`, await driver.screenshot());
    }

    // Each screen is left at the other width, so the week is played at both.
    const look: Look = async (screen, ready) => {
      await user.read(ready);
      await check(screen);
      isWide = !isWide;
      await driver.resize(isWide ? WIDE : NARROW, HEIGHT);
      await expect.poll(() => driver.evaluate('innerWidth > 500'), { intervals: [50] }).toBe(isWide);
      await check(screen);
    };

    try {
      await schoolWeek(user, look, site.url);
    } catch (error) {
      writeFileSync(test.info().outputPath('stuck.png'), await driver.screenshot());
      throw error;
    } finally {
      expect.soft(site.errors).toEqual([]);
      await driver.close();
      site.close();
    }
  });
}
