import { expect, test } from '@playwright/test';
import { SETTING_VALUES, type PupilSettings } from '../packages/core/src/games/pupil-settings';
import { expectNoAxeViolations } from './access';
import { simulateVoice } from './cannot-read';
import { part, RAIN } from './embed-play';
import { WEEK } from './embed-lesson';
import { press } from './lesson-play';
import { choose, linkTo, LIST_TEXT, playAsChild, WALKS } from './pupil-screens';
import { clipped, englishLeft, mirrored, overlapping } from './screen-faults';

test.use({
  actionTimeout: 15_000,
  hasTouch: true,
  reducedMotion: 'reduce',
  viewport: { width: 320, height: 568 },
});

/** Set SCREENSHOTS to a folder, to keep a picture of every screen. LANGUAGES, as in `cy,ur`, adds those. */
const { SCREENSHOTS, LANGUAGES } = process.env;

const LARGEST = { textSize: 'largest', letterSpacing: 'widest' } as const;
const LAYOUT = [clipped, overlapping];

type Language = NonNullable<PupilSettings['interfaceLanguage']>;
type View = [name: string, settings: PupilSettings, checks: ((listText: string) => string[])[]];

const VIEWS: View[] = [
  ['de', { interfaceLanguage: 'de' }, LAYOUT],
  ['de-largest', { interfaceLanguage: 'de', ...LARGEST }, LAYOUT],
  ['ar-largest', { interfaceLanguage: 'ar', ...LARGEST }, LAYOUT],
  ['ar', { interfaceLanguage: 'ar' }, [...LAYOUT, englishLeft, mirrored]],
  ...(LANGUAGES?.split(',') ?? []).map((code): View => [
    code,
    { interfaceLanguage: code as Language },
    LAYOUT,
  ]),
  ['uk', { interfaceLanguage: 'uk' }, [...LAYOUT, englishLeft]],
];

test.describe('in a Ukrainian browser', () => {
  test.use({ locale: 'uk' });

  // With a voice there are more buttons to fit in.
  test.beforeEach(({ page }) => simulateVoice(page, SETTING_VALUES.interfaceLanguage));

  // The site deals the same words on every run.
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      let seed = 1;
      Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    }),
  );

  for (const [title, walk] of Object.entries(WALKS)) {
    test(`${title}: no English is left, nothing is mirrored, and all fits a phone`, async ({ page }) => {
      test.slow();
      const faults: string[] = [];
      await walk(page, async (screen, selector) => {
        await page.locator(selector).first().waitFor();
        for (const [view, settings, checks] of VIEWS) {
          await choose(page, settings);
          for (const check of checks)
            faults.push(
              ...(await page.evaluate(check, LIST_TEXT)).map((fault) => `${screen}, ${view}, ${fault}`),
            );
          if (SCREENSHOTS)
            await page.screenshot({ path: `${SCREENSHOTS}/${view}/${screen}.png`, fullPage: true });
        }
      });
      expect([...new Set(faults)]).toEqual([]);
    });
  }

  for (const [button, ready] of [
    ['settings', 'language-choice'],
    ['language', 'language-choice'],
    ['garden-button', 'visitor'],
  ]) {
    test(`what ${button} opens meets WCAG 2.2 AA in every theme and tint`, async ({ page }) => {
      await playAsChild(page);
      await page.goto(await linkTo(WEEK));
      await press(page, button);
      await part(page, ready).first().waitFor();
      const themes = SETTING_VALUES.theme.filter((theme) => theme !== 'system').map((theme) => ({ theme }));
      const tints = SETTING_VALUES.tint.filter((tint) => tint !== 'none').map((tint) => ({ tint }));
      for (const look of [...themes, ...tints]) {
        await choose(page, { ...look, interfaceLanguage: 'uk' });
        await test.step(JSON.stringify(look), () => expectNoAxeViolations(page));
      }
    });
  }

  test('a pupil fetches her own language and no other', async ({ page }) => {
    const codes = SETTING_VALUES.interfaceLanguage.join('|');
    const fetched = new Set<string>();
    page.on('request', (request) => {
      const code = new RegExp(`/(?:locale-)?(${codes})(?:-[\\w-]+)?\\.js$`).exec(request.url())?.[1];
      if (code) fetched.add(code);
    });
    await page.goto('./');
    await choose(page, { interfaceLanguage: 'uk' });
    // The teacher chose another language, and the child's own choice wins.
    const settings = { interfaceLanguage: 'es' } as const;
    const links = await Promise.all([RAIN, WEEK].map((given) => linkTo({ ...given, settings })));
    for (const address of ['./#/snake', './#/garden', './#/scheme/england-year-1', ...links]) {
      await page.goto('about:blank');
      await page.goto(address);
      await press(page, 'settings');
      await part(page, 'language-choice').first().waitFor();
    }
    expect([...fetched]).toEqual(['uk']);
  });
});

test('the site’s menu is one row in every language', async ({ page }) => {
  await page.goto('./');
  for (const interfaceLanguage of SETTING_VALUES.interfaceLanguage) {
    await choose(page, { interfaceLanguage });
    const tops = await page
      .locator('.menu a')
      .evaluateAll((links) => links.map((link) => link.getBoundingClientRect().top));
    expect.soft(new Set(tops).size, interfaceLanguage).toBe(1);
    expect.soft(await page.evaluate(clipped), interfaceLanguage).toEqual([]);
  }
});
