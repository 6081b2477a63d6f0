import { expect, test, type Page } from '@playwright/test';
import { SETTING_VALUES, type PupilSettings } from '../packages/core/src/games/pupil-settings';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { keyboardUser } from './keyboard-user';
import { choose, playAsChild } from './pupil-screens';
import { schoolWeek, type Look } from './school-week';
import { clipped } from './screen-faults';

/** The games, the garden and the settings meet axe in each theme in their own specs. */
const THEMED_SCREENS = ['home', 'why', 'hand-in', 'scheme-arabic'];

const COLOURS: PupilSettings[] = [
  ...(['dark', 'high-contrast', 'retro'] as const).map((theme) => ({ theme })),
  ...SETTING_VALUES.tint.filter((tint) => tint !== 'none').map((tint) => ({ tint })),
];

/** What WCAG 1.4.12 lets a reader set. */
const WIDER_SPACING = `* { line-height: 1.5 !important; letter-spacing: .12em !important; word-spacing: .16em !important }
  p { margin-bottom: 2em !important }`;

const BY_DESIGN = [
  /^broken across lines/,
  // A table scrolls.
  /^clipped by (le-class-scroller|class-marking)/,
  // A visitor's name hangs above it.
  /^clipped by le-stands/,
  // A step's bar shortens her name and the lesson's, which the home gives in full.
  /^clipped by (SMALL|BDI|le-card le-activity-bar): (🦊 Mohammed|Spelling)$/,
];

async function expectWiderSpacingToFit(page: Page, screen: string) {
  const style = await page.addStyleTag({ content: WIDER_SPACING });
  await expectNoSidewaysScroll(page);
  const lost = (await page.evaluate(clipped)).filter((fault) => !BY_DESIGN.some((rule) => rule.test(fault)));
  expect.soft(lost, screen).toEqual([]);
  await style.evaluate((element: Element) => element.remove());
}

// A window of 1280 by 1024 at 400%.
test.use({ viewport: { width: 320, height: 256 }, reducedMotion: 'reduce' });

test('a week by keyboard alone at 400% zoom, with wider text spacing and in every colour', async ({
  page,
  baseURL,
}) => {
  test.slow();
  await playAsChild(page);
  const user = keyboardUser(page);
  const look: Look = async (screen, ready) => {
    await user.read(ready);
    await expectWiderSpacingToFit(page, screen);
    if (!THEMED_SCREENS.includes(screen)) return;
    const interfaceLanguage = screen.endsWith('arabic') ? 'ar' : 'en';
    for (const colours of COLOURS) {
      await choose(page, { ...colours, interfaceLanguage });
      await test.step(`${screen} ${JSON.stringify(colours)}`, () => expectNoAxeViolations(page));
    }
    await choose(page, { interfaceLanguage });
  };
  await schoolWeek(user, look, baseURL!);
});
