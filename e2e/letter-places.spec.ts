import { expect, type Page } from '@playwright/test';
import type { Activity } from '../packages/core/src/activity/activity';
import { test, type Host } from './embed-host';
import { part } from './embed-play';

/** Three widths of row, and a phone held sideways. */
const SCREENS = [
  { width: 320, height: 568 },
  { width: 500, height: 800 },
  { width: 714, height: 666 },
  { width: 1366, height: 650 },
  { width: 667, height: 375 },
];

type Places = Record<string, { row: number; column: number; x: number }>;

/** Where each key is drawn, by the screen's width and its letter. An empty place counts as a column. */
async function placesOn(page: Page): Promise<Places> {
  await part(page, 'picker').waitFor();
  const places: Places = {};
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    const keys = await page.locator('[data-part=picker] > div > *').evaluateAll((all) =>
      all.map((key) => ({
        letter: key.textContent,
        x: key.getBoundingClientRect().x,
        y: key.getBoundingClientRect().y,
      })),
    );
    const rows = [...new Set(keys.map(({ y }) => y))];
    for (const { letter, x, y } of keys.filter((key) => key.letter)) {
      const column = keys.filter((other) => other.y === y && other.x < x).length;
      places[`${screen.width} ${letter}`] = { row: rows.indexOf(y), column, x: Math.round(x) };
    }
  }
  return places;
}

async function open(page: Page, host: Host, activity: Activity): Promise<Places> {
  await page.goto('about:blank');
  await page.goto(await host.link(activity));
  return placesOn(page);
}

const LISTS = [
  { language: 'en', words: [{ word: 'cat' }], letterOrder: 'alphabetical' },
  { language: 'en', words: [{ word: 'cat' }], letterOrder: 'keyboard' },
  { language: 'es', words: [{ word: 'león' }], letterOrder: 'alphabetical' },
] as const;

for (const { letterOrder, ...list } of LISTS) {
  test(`letters keep their places from game to game: ${list.language}, ${letterOrder}`, async ({
    page,
    host,
  }) => {
    const options = { letterOrder };
    const flower = await open(page, host, {
      game: 'flower',
      list,
      options: { ...options, spellAtEnd: true },
    });
    expect(Object.keys(flower).length).toBeGreaterThanOrEqual(26 * SCREENS.length);

    await page.keyboard.type(list.words[0].word.replace('ó', 'o'));
    await part(page, 'next').click();
    await part(page, 'recall').waitFor();
    expect(await placesOn(page), 'spelling at the end').toMatchObject(flower);
    for (const game of ['practice', 'test'] as const) {
      expect(await open(page, host, { game, list, options }), game).toMatchObject(flower);
    }

    const fewer = await open(page, host, { game: 'flower', list, options, settings: { fewerKeys: true } });
    expect(Object.keys(fewer).length).toBeLessThan(15 * SCREENS.length);
    expect(flower, 'fewer keys').toMatchObject(fewer);
  });
}
