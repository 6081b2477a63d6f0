import { expect, test, type Page } from '@playwright/test';
import { guess, key, part, playRain, RAIN } from './embed-play';
import { linkOf, openWith, pasteBox, showMyLists } from './list-maker-page';
import { button, keepGarden } from './practice-play';
import { siteLink, spell, stored } from './site-play';
import { tapTwice } from './tap-twice';

test.use({ hasTouch: true, reducedMotion: 'reduce' });

const CONTROL = 'button, a[href], summary, [type=checkbox], [type=radio]';
const CLUED = {
  ...RAIN,
  list: { ...RAIN.list, words: RAIN.list.words.map((entry) => ({ ...entry, clue: 'It is wet.' })) },
};
const FLOWER = { ...CLUED, options: { spellAtEnd: true, level: 'medium' } } as const;
const PRACTICE = { ...RAIN, game: 'practice' } as const;

/**
 * Each screen is reached once, by `reach`. It is then brought back for each control by its storage and a reload,
 * and by `open` for what is not stored.
 */
type Screen = {
  reach: (page: Page) => Promise<unknown>;
  open?: (page: Page) => Promise<unknown>;
  within?: string;
  /**
   * The guard covers the place of a tap, whatever the layout. Only a key that repeats is covered according to where
   * things are, so only the games are tried at a second width.
   */
  isGame?: boolean;
};

const link = (activity: typeof RAIN, ...steps: ((page: Page) => Promise<unknown>)[]): Screen => ({
  async reach(page) {
    await page.goto(await siteLink(activity));
    for (const step of steps) await step(page);
  },
  within: '[data-part=activity]',
  isGame: true,
});
const site = (route: string, within = 'main'): Screen => ({
  reach: (page) => page.goto(`./#/${route}`),
  within,
});
const press = (name: string) => (page: Page) => part(page, name).click();
const named = (route: string): Screen => ({
  async reach(page) {
    await page.goto('./');
    await keepGarden(page, 'Fox');
    await page.goto(`./#/${route}`);
  },
  within: 'main',
});
const listMaker = (within: string, open?: Screen['open']): Screen => ({
  async reach(page) {
    await openWith(page, 'Week 1\ncake\nmake');
    await button(page, 'Remove cake').click();
    await pasteBox(page).fill('Dear parents,\n\nWeek 2\n1. rain\n2. train\n\nWeek 3\n1. boat\n2. coat');
    await button(page, 'Remove coat').waitFor();
    await linkOf(page);
  },
  async open(page) {
    await page.getByRole('checkbox', { name: 'Week 3' }).waitFor();
    await linkOf(page);
    await open?.(page);
  },
  within,
});

const SCREENS: Record<string, Screen> = {
  guessing: { ...link(FLOWER), within: 'main' },
  'a word guessed': link(FLOWER, (page) => guess(page, 'rain')),
  looking: link(PRACTICE),
  writing: { ...link(PRACTICE, press('cover')), open: (page) => part(page, 'answer').fill('rane') },
  correcting: {
    ...link(PRACTICE, press('cover'), (page) => spell(page, 'rane')),
    open: (page) => part(page, 'answer').fill('rain'),
  },
  'a word spelled': link(PRACTICE, press('cover'), (page) => spell(page, 'rain')),
  'the last word': link({ ...RAIN, list: { language: 'en', words: [{ word: 'up' }] } }, (page) =>
    guess(page, 'up'),
  ),
  'the summary': link(RAIN, playRain),
  snake: link({ ...RAIN, game: 'snake', options: { stepMode: true } }),
  'frog in play': { ...link({ ...RAIN, game: 'frog', options: { stepMode: true } }), open: press('start') },
  'who is playing': { ...named('flower'), open: press('not-you'), within: '[data-part=learners]' },
  'the menu and choices': site('snake', 'header, .word-bar, .arcade-choices'),
  'the packs': site('words'),
  'the garden': site('garden', '.screen'),
  'the animal levels': {
    ...site('animals'),
    reach: (page) => page.goto('./#/animals').then(() => button(page, 'play').click()),
  },
  progress: named('progress'),
  'erasing a child': { ...named('progress'), open: (page) => button(page, 'Erase this child').click() },
  'renaming a child': {
    ...named('progress'),
    open: (page) => button(page, 'Rename').click(),
    within: '.report form',
  },
  'my lists': listMaker('.maker-top, .maker-saved', async (page) => {
    await showMyLists(page);
    await button(page, 'Delete Week 1').press('Enter');
    await page.getByText(/^Deleted lists and/).press('Enter');
  }),
  "a pack's words": listMaker('.maker-choice, .maker-pack, .maker-ready', async (page) => {
    await page.getByLabel('start from a pack').selectOption('england-year-2');
    await button(page, 'Tick some words').press('Enter');
    await page.getByRole('checkbox', { name: 'door' }).press('Space');
  }),
  'a week of the scheme': listMaker('.maker-week', async (page) => {
    await page.getByLabel('ready-made week').selectOption('england-year-2');
    await page.getByText('Note for you').waitFor();
  }),
  'checking the words': listMaker('section:has([data-step="2"])', (page) =>
    button(page, 'Remove coat').press('Enter'),
  ),
  "choosing a list's game": listMaker('.maker-games, .maker-options'),
  'sharing and printing': listMaker('.maker-way'),
  "a word's letters": listMaker('.maker-letters', (page) =>
    page.getByRole('button', { name: /^Focus 1,/ }).press('Enter'),
  ),
  'the board': listMaker('.board', async (page) => {
    await button(page, 'Show on the board').press('Enter');
    await button(page, 'One at a time').press('Enter');
  }),
  'a sheet': listMaker('.maker-stage', (page) => button(page, 'Show writing sheet').press('Enter')),
};

/** Controls that are made alike, such as letter keys, are stood for by the first two. */
function pickControls(controls: Element[]): number[] {
  const kinds = controls.map(
    (control) =>
      control.checkVisibility() &&
      `${control.closest('ul, [role], div')?.className} ${control.className} ${control.getAttribute('data-part')}`,
  );
  return controls.flatMap((control, at) => {
    const isFirstOfTwo = kinds.slice(0, at).filter((kind) => kind === kinds[at]).length < 2;
    return control.checkVisibility() && !control.matches(':disabled') && isFirstOfTwo ? [at] : [];
  });
}

for (const viewport of [
  { width: 320, height: 568 },
  { width: 1366, height: 650 },
]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport });

    for (const [name, { reach, open, within, isGame }] of Object.entries(SCREENS)) {
      if (viewport.width > 320 && !isGame) continue;
      test(`a double tap is one press of any control: ${name}`, async ({ page }) => {
        await page.addInitScript((selector) => {
          const pressed: Element[] = [];
          Object.assign(window, { pressed, print() {} });
          // On the document, so that it hears what the page's own handlers do.
          document.addEventListener(
            'click',
            ({ isTrusted, target }) => {
              const control = (target as Element).closest(selector);
              if (isTrusted && control) pressed.push(control);
            },
            true,
          );
        }, CONTROL);
        await reach(page);
        const controls = page.locator(within!).locator(CONTROL);
        const [address, storage] = [page.url(), await stored(page)];

        async function comeBack() {
          await page.goto('./icon.svg');
          await page.evaluate(
            (items) => (localStorage.clear(), Object.assign(localStorage, items), 0),
            storage,
          );
          await page.goto(address);
          await page.locator('[data-game], [data-part=summary], .screen :is(h2, button)').first().waitFor();
          await open?.(page);
          await page.waitForFunction(() => !document.querySelector('html > div'));
          await page.evaluate('pressed.length = 0');
        }

        await comeBack();
        const picked = await controls.evaluateAll(pickControls);
        expect(picked.length).toBeGreaterThan(0);
        for (const at of picked) {
          if (at !== picked[0]) await comeBack();
          const control = controls.nth(at);
          const [label, repeats] = await control.evaluate(
            (one) => [one.outerHTML.slice(0, 120), !!one.closest('[data-repeats]')] as const,
          );
          await tapTwice(page, control);
          const [presses, different] = await page.evaluate<number[]>(
            '[pressed.length, new Set(pressed).size]',
          );
          expect.soft(repeats ? different : presses, label).toBe(1);
        }
      });
    }

    test('a second tap that a busy page hears late presses nothing', async ({ page }) => {
      await page.goto(await siteLink(PRACTICE));
      const { x, y, width, height } = (await part(page, 'cover').boundingBox())!;
      const mouse = await page.context().newCDPSession(page);
      const start = Date.now() / 1000;
      for (const timestamp of [start, start + 0.12]) {
        await page.waitForFunction(() => !document.querySelector('html > div'));
        for (const type of ['mousePressed', 'mouseReleased'] as const) {
          await mouse.send('Input.dispatchMouseEvent', {
            type,
            timestamp,
            x: x + width / 2,
            y: y + height / 2,
            button: 'left',
            clickCount: 1,
          });
        }
      }
      await expect(part(page, 'answer')).toBeFocused();
      await expect(part(page, 'marks')).toHaveCount(0);
    });

    test('a letter key still types twice, and Cover it leaves the field ready', async ({ page }) => {
      await page.goto(await siteLink(PRACTICE));
      await tapTwice(page, part(page, 'cover'));
      await expect(part(page, 'answer')).toBeFocused();
      await tapTwice(page, key(page, 'l'));
      await expect(part(page, 'answer')).toHaveValue('ll');
      await expect(part(page, 'marks')).toHaveCount(0);
    });
  });
}
