import { expect, type Locator } from '@playwright/test';
import { readHandIns } from '../packages/core/src/classroom';
import { sortBeds } from '../packages/core/src/games/sort/beds';
import { loadWeek, schemeCatalog } from '../packages/core/src/scheme';
import { heard, needsReading, simulateVoice } from './cannot-read';
import { test } from './embed-host';
import { key, part } from './embed-play';
import { expectPath, testWordsOf, wordsOf } from './lesson-play';

test.use({ hasTouch: true, reducedMotion: 'reduce', viewport: { width: 320, height: 568 } });

const firstWeek = () => loadWeek(schemeCatalog.find(({ id }) => id === 'england-year-1')!.weeks[0]!.id);

test('a child who cannot read plays her first week by pictures and a voice', async ({ page, host }) => {
  test.slow();
  const lesson = await firstWeek();
  const { beds } = sortBeds(lesson.list);
  const taught = [...testWordsOf(lesson), ...lesson.list.words.map(({ group = '' }) => group)];
  const faults = new Set<string>();
  let place = 'home';

  async function look() {
    for (const fault of await needsReading(page, taught)) faults.add(`${place}, ${fault}`);
  }

  /** A simulated click, since a real one waits out the guard against a double tap, hundreds of times over. */
  async function touch(control: Locator) {
    await control.first().dispatchEvent('click');
    await look();
  }

  /** She taps a picture only once the voice has named it, unasked. */
  async function follow(words: string, control: Locator) {
    await expect.poll(() => heard(page)).toContain(words);
    await look();
    await control.tap();
  }

  async function spell(text: string) {
    for (const letter of text.toLowerCase()) await key(page, letter).dispatchEvent('click');
  }

  // She slips on the first word of each step, to meet what is said of a mistake.
  const PLAY: Record<string, (word: string, slips: boolean) => Promise<void>> = {
    async sort(_, slips) {
      const shown = await part(page, 'word').first().textContent();
      const bed = beds.findIndex(({ words }) => words.some(({ word }) => word === shown));
      if (slips) await touch(part(page, 'group').nth(bed ? 0 : 1));
      await touch(part(page, 'group').nth(bed));
    },
    async tiles() {
      await touch(part(page, 'cover'));
      await part(page, 'tile').first().waitFor();
      for (let at = 0; !(await part(page, 'next').isVisible()); at++) {
        expect(at).toBeLessThan(200);
        await part(page, 'tile').evaluateAll((all: HTMLElement[], at) => all[at % all.length]?.click(), at);
        await look();
      }
    },
    async flower(word, slips) {
      const letters = new Set(word.toLowerCase());
      const others = [...letters].map((letter) => `:not([data-letter=${letter}])`).join('');
      if (slips) await touch(page.locator(`button[data-letter]${others}:enabled`));
      for (const letter of letters) await touch(key(page, letter));
    },
    async practice(word, slips) {
      if (await part(page, 'cover').isVisible()) await touch(part(page, 'cover'));
      for (const text of slips ? [word.slice(0, -1), word] : [word]) {
        await spell(text);
        await touch(part(page, 'check'));
      }
    },
    test: (word, slips) => spell(slips ? word.slice(0, -1) : word),
  };

  await simulateVoice(page);
  await page.goto(await host.link(lesson));
  await expect.poll(() => heard(page)).toContain('we usually write F, F; L, L; S, S; Z, Z or C, K.');
  await follow('Tap a face at the top', part(page, 'keep-garden'));
  await follow('Pick a picture', page.getByRole('button', { name: '🦉' }));
  await follow('owl Then tap the tick', part(page, 'add-learner'));
  await expect(part(page, 'learner')).toHaveText('🦉');

  for (const { game } of lesson.steps) {
    await follow('Tap the picture under the arrow', page.locator('[aria-current=step]'));
    await page.locator(`[data-game=${game}]`).waitFor();
    place = game;
    const sorted = beds.flatMap(({ words }) => words.map(({ word }) => word));
    const words = game === 'test' ? testWordsOf(lesson) : game === 'sort' ? sorted : wordsOf(lesson);
    for (const [at, word] of words.entries()) {
      await look();
      await PLAY[game]!(word, at === 0);
      await part(page, game === 'test' ? 'check' : 'next').dispatchEvent('click');
    }
    await follow('Tap the house', part(page, 'onward'));
    place = 'home';
  }

  await expectPath(page, lesson.steps.map(() => 'done').join(' '));
  await follow('Tap the envelope', part(page, 'hand-in'));
  place = 'hand-in';
  await expect.poll(() => heard(page)).toContain('Show this to your teacher.');
  await look();
  const { handIns } = await readHandIns(await part(page, 'hand-in-code').inputValue());
  expect(handIns).toMatchObject([{ name: '🦉', title: lesson.list.title }]);
  expect([...faults]).toEqual([]);
});

test('her whole home is in view on a small phone, and fills an upright tablet', async ({ page, host }) => {
  await simulateVoice(page);
  await page.goto(await host.link(await firstWeek()));
  await expect(part(page, 'guide')).toBeVisible();
  await expect(part(page, 'lesson')).toBeInViewport({ ratio: 0.99 });

  await page.setViewportSize({ width: 768, height: 1024 });
  await expect(part(page, 'lesson')).toBeInViewport({ ratio: 0.99 });
  expect((await part(page, 'lesson').boundingBox())!.height).toBeGreaterThan(680);
});
