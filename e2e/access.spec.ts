import { expect, type Page } from '@playwright/test';
import { spelling } from '../packages/react/test/arcade-listener';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { test } from './embed-host';
import { activityOf, key, part } from './embed-play';

const GAMES = ['flower', 'practice', 'snake', 'frog'] as const;
const ROUTES = [...GAMES, 'tiles', 'animals', 'garden', 'words', 'progress', 'teachers'];
const WORD = 'sun';

type Game = (typeof GAMES)[number];
type Hands = {
  press: (name: string) => Promise<void>;
  letter: (letter: string) => Promise<void>;
  steer: (key: string) => Promise<void>;
};

/** Reaches each control by Tab, and checks on the way that focus can be seen and is not covered. */
const keyboard = (page: Page): Hands => ({
  async press(name) {
    const control = part(page, name);
    await control.waitFor();
    for (
      let tabs = 0;
      tabs < 30 && !(await control.evaluate((element) => element.matches(':focus')));
      tabs++
    ) {
      await page.keyboard.press('Tab');
    }
    await expect(control).toHaveCSS('outline-style', 'solid');
    await control.click({ trial: true });
    await page.keyboard.press('Enter');
  },
  letter: (letter) => page.keyboard.press(letter),
  steer: (key) => page.keyboard.press(key),
});

const touch = (page: Page): Hands => ({
  press: (name) => part(page, name).tap(),
  letter: (letter) => key(page, letter).tap(),
  steer: (key) => part(page, key === ' ' ? 'wait' : key.slice('Arrow'.length).toLowerCase()).tap(),
});

/** Plays one word, and returns everything that was announced. */
async function play(page: Page, game: Game, hands: Hands) {
  const heard: string[] = [];
  const listen = async () => heard[heard.push(await part(page, 'feedback').first().innerText()) - 1];
  if (game === 'flower' || game === 'practice') {
    if (game === 'practice') await hands.press('cover');
    for (const letter of game === 'flower' ? `z${WORD}` : WORD) await hands.letter(letter).then(listen);
    if (game === 'practice') await hands.press('check');
  } else {
    await hands.press('start');
    for (
      let turn = 0;
      turn < 300 && (await page.locator('[data-game][data-status=playing]').count());
      turn++
    ) {
      const cells = await part(page, 'cell').evaluateAll((all) =>
        all.map((cell) => (cell.dataset.state === 'found' ? cell.textContent! : '')),
      );
      await hands.steer(spelling(WORD)(await listen(), cells));
    }
  }
  await part(page, 'next').waitFor();
  await listen();
  return heard.join(' | ').replace(/\s+/g, ' ');
}

const ANNOUNCED = {
  flower:
    /No “z” in this word\. The word: blank, blank, blank\. 5 guesses left\..*The word: s, u, blank.*You got it! The word is sun/,
  practice: /Write the word.*You spelled it/,
  snake: /Grumpy snake: .*Column \d+, row \d+\..*The word is sun/,
  frog: /Grass, column \d+\..*Lane 2.*The word is sun/,
};

const SETTINGS = {
  'by keyboard at 200% zoom, in forced colours': {
    hands: keyboard,
    use: { viewport: { width: 683, height: 325 }, deviceScaleFactor: 2, forcedColors: 'active' },
  },
  'by touch on a phone, with reduced motion': {
    hands: touch,
    use: {
      viewport: { width: 320, height: 568 },
      hasTouch: true,
      isMobile: true,
      contextOptions: { reducedMotion: 'reduce' },
    },
  },
} as const;

for (const [setting, { hands, use }] of Object.entries(SETTINGS)) {
  test.describe(setting, () => {
    const { forcedColors, ...rest } = { forcedColors: undefined, ...use };
    test.use(rest);

    for (const game of GAMES) {
      test(`${game} is played to its summary`, async ({ page, host }, info) => {
        await page.emulateMedia({ forcedColors });
        await page.goto(await host.link(activityOf([WORD], { game, options: { stepMode: true } })));
        await page.locator('[data-game]').waitFor();
        expect(await play(page, game, hands(page))).toMatch(ANNOUNCED[game]);
        if (!forcedColors) expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
        await expectNoSidewaysScroll(page);
        await page.screenshot({ path: info.outputPath('end.png'), fullPage: true, animations: 'disabled' });
        await hands(page).press('next');
        await expect(part(page, 'result')).toContainText(WORD);
      });
    }
  });
}

for (const theme of ['garden', 'dark', 'high-contrast', 'retro'] as const) {
  test(`every game passes axe in the ${theme} theme`, async ({ page, host }) => {
    for (const game of GAMES) {
      await page.goto('about:blank');
      await page.goto(await host.link(activityOf([WORD], { game, options: { theme, stepMode: true } })));
      await page.locator('[data-game]').waitFor();
      await expectNoAxeViolations(page);
      await play(page, game, keyboard(page));
      await expectNoAxeViolations(page);
    }
  });
}

test("the flower game's accessibility tree says all that the picture does", async ({ page, host }) => {
  const list = { language: 'en', words: [{ word: WORD, emoji: '☀️', sentence: 'The sun is hot.' }] };
  await page.goto(await host.link({ game: 'flower', list }));
  for (const letter of 'uz') await key(page, letter).click();
  await expect(page.locator('[data-game]')).toMatchAriaSnapshot(`
    - group "Flower game":
      - img "A flower with 1 of 6 petals open"
      - paragraph:
        - text: The
        - img "blank"
        - text: is hot.
      - 'img "The word: blank, u, blank."'
      - status: /No “z” in this word/
      - paragraph: 5 guesses left
      - button "Hint"
      - toolbar "Letters":
        - button "a"
        - button "u, in the word" [disabled]
        - button "z, not in the word" [disabled]
  `);
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(/sun|☀/);
});

for (const route of ROUTES) {
  test(`the demo's ${route} screen passes axe and reflows to 320 px, with wider text spacing too`, async ({
    page,
  }) => {
    await page.goto(`./#/${route}`);
    await page.locator('.screen :is([data-game], h2)').first().waitFor();
    await expectNoAxeViolations(page);
    await page.setViewportSize({ width: 320, height: 568 });
    await expectNoAxeViolations(page);
    await expectNoSidewaysScroll(page);
    await page.addStyleTag({
      content:
        '* { line-height: 1.5 !important; letter-spacing: .12em !important; word-spacing: .16em !important }',
    });
    await expectNoSidewaysScroll(page);
  });
}
