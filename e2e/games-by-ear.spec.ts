import { expect, type Page } from '@playwright/test';
import type { Activity } from '../packages/core/src/activity/activity';
import { expectNoAxeViolations } from './access';
import { test } from './embed-host';
import { part } from './embed-play';
import { expectNoScrolling } from './sort-and-test-play';

// The player here reads nothing on the screen. She knows how her words are spelled, and hears all else.

test.use({ hasTouch: true, reducedMotion: 'reduce', viewport: { width: 320, height: 568 } });

const list = {
  language: 'en-GB',
  rule: 'Use ay at the end of a word.',
  words: [
    { word: 'rain', focus: 'r[ai]n', emoji: '🌧️' },
    { word: 'day', focus: 'd[ay]', emoji: '☀️' },
  ],
};
const byEar = (game: Activity['game']): Activity => ({ game, list, settings: { readAloud: 'always' } });

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const queue: string[] = [];
    const synthesis = {
      queue,
      getVoices: () => [{ lang: 'en-GB', name: 'Test', localService: true }],
      speak: ({ text }: { text: string }) => queue.push(text),
      cancel: () => (queue.length = 0),
    };
    Object.defineProperty(window, 'speechSynthesis', { value: synthesis });
    Object.defineProperty(window, 'SpeechSynthesisUtterance', {
      value: function (this: { text: string }, text: string) {
        this.text = text;
      },
    });
  }),
);

/** Waits until the voice has `pattern` to say, and gives its first group. */
async function hear(page: Page, pattern: RegExp): Promise<string> {
  const said = () =>
    page.evaluate(() => (speechSynthesis as unknown as { queue: string[] }).queue.join(' | '));
  await expect.poll(said).toMatch(pattern);
  return pattern.exec(await said())![1] ?? '';
}

test('a sort is finished by ear, with a slip put right', async ({ page, host }) => {
  await page.goto(await host.link(byEar('sort')));
  await hear(page, /Use A, Y at the end of a word/);
  await expectNoAxeViolations(page);
  for (const slips of [true, false]) {
    const word = await hear(page, /(rain|day) \| Which bed/);
    const letters = word === 'rain' ? 'A, I' : 'A, Y';
    // The beds are named unasked only once.
    if (!slips) await part(page, 'read-aloud').tap();
    const home = Number(await hear(page, new RegExp(`(\\d), ${letters}`))) - 1;
    await part(page, 'hear-bed').nth(home).tap();
    await hear(page, new RegExp(`^${letters}$`));
    if (slips) {
      await part(page, 'group')
        .nth(1 - home)
        .tap();
      await hear(page, new RegExp(`“${word}” .* Plant it in “${letters}”`));
      await expectNoScrolling(page, 'after a wrong bed');
    }
    await part(page, 'group').nth(home).tap();
    await part(page, 'next').tap();
  }
  await expect(part(page, 'outcome')).toContainText('1 of 2 right');
});

test('tiles are finished by ear, and no instruction cuts the word off', async ({ page, host }) => {
  await page.goto(await host.link(byEar('tiles')));
  for (const tiles of [
    ['r', 'ai', 'n'],
    ['d', 'ay'],
  ]) {
    const word = tiles.join('');
    await hear(page, new RegExp(`Listen to the word\\. \\| ${word}`));
    await part(page, 'cover').tap();
    await hear(page, new RegExp(`${word} \\| Which tile comes first`));
    await expectNoScrolling(page, word);
    for (const text of tiles)
      await part(page, 'tile')
        .filter({ hasText: new RegExp(`^${text}$`) })
        .first()
        .tap();
    await hear(page, new RegExp(`The word is ${word}`));
    await part(page, 'next').tap();
  }
  await expect(part(page, 'outcome')).toContainText('2 of 2 right');
});
