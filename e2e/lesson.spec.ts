import { expect } from '@playwright/test';
import { loadWeek, schemeCatalog } from '../packages/core/src/scheme';
import { LESSON } from '../packages/core/test/lesson';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { test } from './embed-host';
import { key, part } from './embed-play';
import { answerWords, expectPath, guessWords, press, step, takeName, wordsOf } from './lesson-play';
import { tapTwice } from './tap-twice';

test.use({ hasTouch: true, reducedMotion: 'reduce' });

test('on a small phone, the longest rule leaves the path in view, and a step its keys', async ({
  page,
  host,
}) => {
  const weeks = await Promise.all(schemeCatalog.flatMap(({ weeks }) => weeks.map(({ id }) => loadWeek(id))));
  const [longest] = weeks.sort((a, b) => b.list.rule!.length - a.list.rule!.length);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(await host.link({ ...longest, testFrom: '2099-01-09' }));
  for (const stone of await part(page, 'step').all()) await expect(stone).toBeInViewport({ ratio: 0.6 });
  await expectNoSidewaysScroll(page);
  await expectNoAxeViolations(page);

  await step(page, 'flower').tap();
  await expect(key(page, 'z')).toBeInViewport({ ratio: 1 });
  await expect(part(page, 'home')).toBeInViewport({ ratio: 1 });
  await expectNoAxeViolations(page);
});

test('on a phone held sideways, the way on from a summary is in view', async ({ page, host }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto(await host.link(LESSON));
  await step(page, 'test').tap();
  await answerWords(page, ['hoping', 'runing', 'jumping', 'clapping']);
  await expect(part(page, 'onward')).toBeInViewport({ ratio: 1 });
});

test('on an upright tablet, the home and each step fill most of the height, and need no scrolling', async ({
  page,
  host,
}) => {
  const height = 960;
  await page.setViewportSize({ width: 768, height });
  await page.goto(await host.link(LESSON));
  async function expectFilled(name: string, selector: string) {
    await expect(page.locator(selector), name).toBeInViewport({ ratio: 0.99 });
    expect((await page.locator(selector).boundingBox())!.height, name).toBeGreaterThan(height * 0.65);
  }
  await expectFilled('home', '[data-part=lesson]');
  for (const game of ['sort', 'tiles', 'flower', 'practice', 'test', 'snake']) {
    await step(page, game).press('Enter');
    await expectFilled(game, '[data-game]');
    await press(page, 'home');
  }
});

test('the rule and its examples are read aloud at a tap', async ({ page, host }) => {
  await page.addInitScript(() => {
    const voice = { name: 'Test', lang: 'en-GB', localService: true };
    const said: string[] = [];
    const speak = ({ text }: { text: string }) => said.push(text);
    Object.defineProperty(window, 'speechSynthesis', {
      value: { getVoices: () => [voice], speak, cancel() {} },
    });
    Object.assign(window, {
      said,
      SpeechSynthesisUtterance: function (text: string) {
        return { text };
      },
    });
  });
  await page.goto(await host.link(LESSON));
  await page.getByRole('button', { name: 'Hear the rule' }).tap();
  expect(await page.evaluate('said')).toEqual([`${LESSON.list.rule}\nhopping, running`]);
});

test('a double tap opens a step or the home, and presses nothing in it', async ({ page, host }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(
    await host.link({ ...LESSON, steps: [...LESSON.steps].reverse().concat({ game: 'flower' }) }),
  );
  await tapTwice(page, step(page, 'flower').last());
  await expect(key(page, 'a')).toBeVisible();
  await expect(page.locator('[data-letter]:is([data-state=correct], [data-state=wrong])')).toHaveCount(0);
  await tapTwice(page, part(page, 'home'));
  await expect(part(page, 'lesson')).toBeVisible();
  await expect(part(page, 'learners')).toHaveCount(0);
});

test('the keyboard goes from the home into a step and back', async ({ page, host }) => {
  await page.goto(await host.link({ ...LESSON, steps: [{ game: 'flower' }] }));
  await expect(part(page, 'lesson')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-game=flower]')).toBeFocused();
  await page.keyboard.type('hoping');
  await expect(part(page, 'next')).toBeVisible();
  await press(page, 'home');
  await expect(part(page, 'lesson')).toBeFocused();
});

test('a sister and a brother each have their own week', async ({ page, host }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 16));
  await page.goto(await host.link(LESSON));
  await step(page, 'flower').press('Enter');
  await guessWords(page, wordsOf(LESSON));
  await press(page, 'onward');
  await takeName(page, 'Ada');
  await expectPath(page, 'todo* todo done todo todo');

  await takeName(page, 'Ben', 'not-you');
  await expectPath(page, 'todo* todo todo todo todo');
  await step(page, 'test').press('Enter');
  await answerWords(page, ['hopping']);
  await page.reload();
  await expect(part(page, 'playing')).toHaveText('Ben');

  // Whoever opens it tomorrow must not land in Ben's test.
  await page.clock.setFixedTime(new Date(2027, 0, 5, 16));
  await page.reload();
  await expectPath(page, 'todo todo todo todo todo*');
  await press(page, 'not-you');
  await page.getByRole('button', { name: 'Ada' }).press('Enter');
  await expectPath(page, 'todo* todo done todo todo');
});

test("two tabs' work both survive, and a test's word has one try between them", async ({
  page,
  context,
  host,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto(await host.link(LESSON));
    if (tab === page) await step(tab, 'test').press('Enter');
    await expect(part(tab, 'progress')).toContainText('Word 1 of 4');
  }
  await answerWords(page, ['hoping']);
  await answerWords(other, ['hopping']);
  await expect(part(other, 'answered')).toBeVisible();
  await press(other, 'home');
  await step(other, 'flower').press('Enter');
  await guessWords(other, wordsOf(LESSON));
  await answerWords(page, ['running', 'jumping', 'clapping']);
  await expect(part(page, 'outcome')).toContainText('3 of 4');
  await press(page, 'onward');
  await page.reload();
  await expectPath(page, 'todo* todo done todo done');
});
