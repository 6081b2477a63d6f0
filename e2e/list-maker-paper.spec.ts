import { expect, test, type Page } from '@playwright/test';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { button, linkOf, openWith, pasteBox, printedPages } from './list-maker-page';

test.use({ reducedMotion: 'reduce' });

const WEEK = `Hopping and hoping
Rule: Hop becomes hopping.
Word,Sentence,Sort group
ho[pp]ing,The frog is hopping home.,double it
si[tt]ing,,double it
ho[p]ing,I am hoping for snow.,drop the e
people,,`;
const wordsUpTo = (count: number) =>
  ['ain', 'eep', 'oat']
    .flatMap((rime) => [...'bcdfghjklmnpqrstvwyz'].map((onset) => onset + rime))
    .slice(0, count);

async function show(page: Page, text: string, name: string) {
  await openWith(page, text);
  await linkOf(page);
  await button(page, name).click();
}

for (const format of ['A4', 'Letter']) {
  test(`the script, answer sheet and cards print on ${format}`, async ({ page }, info) => {
    async function print(name: string) {
      await button(page, name).press('Enter');
      const pages = await printedPages(page, info.outputPath('sheet.pdf'), { format });
      await page.keyboard.press('Escape');
      await expect(pasteBox(page)).toBeVisible();
      return pages;
    }
    await openWith(page, WEEK);
    const [script, ...more] = await print('Show dictation script');
    expect([script?.match(/hopping/g)?.length, script?.match(/people/g)?.length, more]).toEqual([3, 2, []]);
    expect(await print('Show answer sheet')).toEqual([expect.not.stringMatching(/hop|sitting|people/i)]);
    expect(await print('Show sort cards')).toEqual([
      expect.stringMatching(/^(?![^]*people)(?=[^]*double it)(?=[^]*drop the e)[^]*sitting/),
      expect.stringMatching(/answer key[^]*people/),
    ]);

    for (const [count, pages] of [
      [20, 1],
      [40, 1],
      [60, 2],
    ] as const) {
      await pasteBox(page).fill(wordsUpTo(count).join('\n'));
      await expect(page.getByText(`${count} words are ready.`)).toBeVisible();
      const answers = await print('Show answer sheet');
      const numbers = answers.join().match(/\d+(?=\.)/g) ?? [];
      expect([answers.length, new Set(numbers).size]).toEqual([pages, count]);
    }
    const cards = (await print('Show sort cards')).join();
    expect(cards).toContain('write a heading');
    expect(wordsUpTo(60).filter((word) => !cards.includes(word))).toEqual([]);
  });
}

test('the script says word, sentence, word, in the order of the list', async ({ page }) => {
  await show(page, WEEK, 'Show dictation script');
  await expect(page.locator('.sheet-script li')).toHaveText([
    'hoppingThe frog is hopping home.hopping',
    'sittingsitting',
    'hopingI am hoping for snow.hoping',
    'peoplepeople',
  ]);
});

for (const width of [320, 1366]) {
  test(`the sheets and the board are accessible at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 650 });
    await openWith(page, `${WEEK}\nDonaudampfschifffahrtsgesellschaft,,drop the e`);
    for (const name of ['sort cards', 'dictation script', 'answer sheet', 'on the board']) {
      await button(page, `Show ${name}`).press('Enter');
      await expect(pasteBox(page)).toBeHidden();
      await expectNoAxeViolations(page);
      await expectNoSidewaysScroll(page);
      await page.keyboard.press('Escape');
      await expect(button(page, `Show ${name}`)).toBeFocused();
    }
  });
}

test.describe('the board', () => {
  test.use({ hasTouch: true, viewport: { width: 1366, height: 650 } });
  const shown = (page: Page) => page.locator('.board-words li');

  async function expectLarge(page: Page, count: number, pixels: number) {
    await expect(shown(page)).toHaveCount(count);
    for (const word of await shown(page).all()) await expect(word).toBeInViewport({ ratio: 0.99 });
    const size = await shown(page)
      .first()
      .evaluate((word) => parseFloat(getComputedStyle(word).fontSize));
    expect(size).toBeGreaterThan(pixels);
  }

  test('takes sixty words a slide at a time, by clicker, keyboard and touch', async ({ page }) => {
    await show(page, `Rule: Two letters make one sound.\n${wordsUpTo(60).join('\n')}`, 'Show on the board');
    await expect(page.getByText('Two letters make one sound.', { exact: true })).toBeInViewport();
    await expectLarge(page, 12, 60);
    for (const [key, place] of Object.entries({
      PageUp: 1,
      PageDown: 2,
      Space: 3,
      ArrowLeft: 2,
      End: 5,
      ArrowRight: 5,
    })) {
      await page.keyboard.press(key);
      await expect(page.getByText(`${place} of 5`, { exact: true })).toBeVisible();
    }
    await button(page, 'Previous').tap();
    await button(page, 'One at a time').tap();
    await expect(page.getByText('37 of 60')).toBeVisible();
    await expectLarge(page, 1, 150);
    await button(page, 'Full screen').tap();
    await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
    await button(page, 'Back to the list').tap();
    await expect(page.getByRole('link', { name: 'Teachers' })).toBeVisible();
    await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(false);
  });

  test('puts sound buttons under English words, and keeps each on one line', async ({ page }) => {
    await show(page, 'n[igh]t\ncake\naccommodation', 'Show on the board');
    const marks = shown(page).first().locator('[data-part=sound-button]');
    await expect(marks).toHaveCount(3);
    await expect(shown(page).first().locator('[data-part=focus]')).toHaveCount(1);
    await expectLarge(page, 3, 100);
    await page.setViewportSize({ width: 320, height: 568 });
    await expectLarge(page, 3, 24);
    const heights = await shown(page).evaluateAll((all) => all.map(({ clientHeight }) => clientHeight));
    expect(new Set(heights).size).toBe(1);
  });

  test('fits any language to any screen', async ({ page }) => {
    await show(page, 'كتاب\nمدرسة\nقلم', 'Show on the board');
    await expectLarge(page, 3, 120);
    await expect(shown(page)).toHaveText(['كتاب', 'مدرسة', 'قلم']);
    await page.setViewportSize({ width: 320, height: 568 });
    await expectLarge(page, 3, 40);
  });
});
