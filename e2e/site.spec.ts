import { expect, test, type Page } from '@playwright/test';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { button, part } from './practice-play';
import { savedRound } from './site-play';

test.use({ viewport: { width: 320, height: 568 } });

const SCREENS =
  'flower tiles practice snake frog animals words scheme scheme/england-year-2 scheme/england-year-2/doubling scheme/nowhere';

const withSettings = (page: Page, settings: object) =>
  page.addInitScript(
    (text) => {
      localStorage['learn-em:settings:guest'] ??= text;
    },
    JSON.stringify({ version: 1, chosen: settings }),
  );

async function open(page: Page, route: string) {
  await page.goto(`./#/${route}`);
  await page.locator('.screen :is([data-game], h2)').first().waitFor();
}

test('a new child has a picture and fewer keys, all in view, and Easy is one tap away', async ({ page }) => {
  await page.goto('./');
  await expect(part(page, 'clue')).toContainText(/\p{Extended_Pictographic}|\p{Emoji_Presentation}|\uFE0F/u);
  expect((await savedRound(page)).word.length).toBeLessThanOrEqual(4);
  expect(await part(page, 'letter').count()).toBeLessThan(20);
  await expect(part(page, 'letter').last()).toBeInViewport({ ratio: 1 });

  await button(page, 'Easy').click();
  await expect(part(page, 'letter')).toHaveCount(26);
  await page.reload();
  await expect(part(page, 'letter')).toHaveCount(26);
});

test('the menu leads to tiles, which outlast a reload, and in two taps to a first lesson', async ({
  page,
}) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Tiles' }).click();
  await part(page, 'cover').click();
  await part(page, 'tile').first().waitFor();
  const tiles = await part(page, 'tile').allTextContents();
  await page.reload();
  await expect(part(page, 'tile')).toHaveText(tiles);

  await page.getByRole('link', { name: 'Lessons' }).click();
  await page.getByRole('link', { name: 'Play week 1' }).click();
  await expect(part(page, 'lesson')).toBeVisible();
  await expect(part(page, 'garden-button')).toHaveCount(1);
});

test('a choice that cannot be stored still holds, and she is told', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('learn-em:choice:guest', '{"version":2}'));
  await page.goto('./');
  await button(page, 'Hard').click();
  await expect(button(page, 'Hard')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByText('Your choices are not being kept')).toBeVisible();
});

test.describe('in an Arabic browser', () => {
  test.use({ locale: 'ar-EG' });

  test('her screens are in Arabic alone, and the adults’ pages are untouched', async ({ page }) => {
    const languages = new Set<string>();
    page.on('request', (request) => {
      const code = /assets\/([a-z]{2})-[\w-]{8}\.js/.exec(request.url())?.[1];
      if (code) languages.add(code);
    });
    await withSettings(page, { theme: 'dark', textSize: 'large' });
    for (const route of SCREENS.split(' ')) {
      await open(page, route);
      await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
      const latin = await page.evaluate(() =>
        [...document.querySelectorAll('.site :lang(ar):not(.learn-em *)')]
          .flatMap((one) => [...one.childNodes].map((node) => node.nodeValue ?? ''))
          .filter((text) => /[a-z]{2}/i.test(text)),
      );
      expect(latin, route).toEqual([]);
    }
    await expectNoAxeViolations(page);
    await expect(page).toHaveTitle(/^الدروس/);
    expect([...languages]).toEqual(['ar']);

    await page.getByRole('link', { name: 'للمعلمين' }).click();
    await expect(page).toHaveTitle(/^List maker/);
    expect(await page.evaluate(() => document.documentElement.outerHTML.split('>')[0])).toBe(
      '<html lang="en"',
    );
  });

  test('she plays in English if her language cannot be fetched', async ({ page }) => {
    await page.route(/assets\/ar-/, (route) => route.abort());
    await page.goto('./');
    await expect(part(page, 'guesses-left')).toHaveText('6 guesses left');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});

test('every screen holds in German, at the largest size and the widest spacing', async ({ page }) => {
  await withSettings(page, {
    interfaceLanguage: 'de',
    textSize: 'largest',
    letterSpacing: 'widest',
    tint: 'blue',
  });
  for (const route of SCREENS.split(' ')) {
    await open(page, route);
    await expectNoSidewaysScroll(page);
  }
  await expect(page.locator('.site')).toHaveCSS('font-size', '24px');
  await expectNoAxeViolations(page);
});
