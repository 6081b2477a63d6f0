import { expect, test, type Page } from '@playwright/test';
import { expectNoSidewaysScroll } from './access';
import { expectStatus, open, part } from './arcade-play';
import { activityOf } from './embed-play';
import { siteLink } from './site-play';

const box = async (page: Page, name: string) => (await part(page, name).boundingBox())!;

test('after a click on any control or choice, Enter and Space go to the game', async ({ page }) => {
  await open(page, 'frog', 'Step by step');
  const choose = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await page.keyboard.press('Enter');
  await expectStatus(page, 'playing');

  await part(page, 'left').click();
  await page.keyboard.press('Space');
  await expect(part(page, 'feedback')).toContainText('Grass, column 4.');

  for (const [press, status] of [
    [() => part(page, 'pause').click(), 'paused'],
    [() => part(page, 'pause').press('Enter'), 'paused'],
    [() => part(page, 'hint').click(), 'paused'],
    [() => choose('Step by step'), 'paused'],
    [() => choose('Spelling'), 'paused'],
    [() => part(page, 'stop').click(), 'ready'],
  ] as const) {
    await press();
    await expectStatus(page, status);
    await page.keyboard.press('Enter');
    await expectStatus(page, 'playing');
  }
  await expect(page.locator('.arcade-choices [aria-pressed=true]')).toHaveText(['Spelling', 'Step by step']);
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [1366, 650],
] as const) {
  test(`the card that starts Snake hides nothing at ${width} by ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(await siteLink(activityOf(['because'], { game: 'snake' })));
    await expectStatus(page, 'ready');
    await page.evaluate(() => document.fonts.ready);
    const [card, board] = [
      (await page.locator('.le-board > .le-card').boundingBox())!,
      await box(page, 'board'),
    ];
    const radius = board.height / 20;
    for (const piece of await page
      .locator('[data-part=treasure], [data-part=player], [data-part=chaser]')
      .all()) {
      const { y, height } = (await piece.boundingBox())!;
      expect(Math.abs(y + height / 2 - card.y - card.height / 2)).toBeGreaterThan(card.height / 2 + radius);
    }
  });
}

for (const [width, height] of [
  [568, 320],
  [667, 375],
] as const) {
  for (const game of ['snake', 'frog'] as const) {
    test(`${game} fits a phone held sideways, ${width} by ${height}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      const words = [{ word: 'because', emoji: '🌧', sentence: 'We stayed inside because it was raining.' }];
      const link = await siteLink({ game, list: { language: 'en', words }, options: { stepMode: true } });
      for (const go of [() => open(page, game, 'Step by step'), () => page.goto(link)]) {
        await go();
        await part(page, 'start').click();
        for (const name of ['board', 'word', 'score', 'up', 'down', 'left', 'right', 'wait'])
          await expect(part(page, name)).toBeInViewport({ ratio: 0.99 });
        const arrow = await box(page, 'left');
        expect(Math.min(arrow.width, arrow.height)).toBeGreaterThanOrEqual(44);
        await expectNoSidewaysScroll(page);
      }
    });
  }
}

for (const [width, height] of [
  [714, 666],
  [1366, 650],
  [320, 568],
] as const) {
  test(`a summary of 20 words is all in view at ${width} by ${height}`, async ({ page }, info) => {
    const words =
      'because friend people beautiful every could would should water again half money parents Christmas pretty after sugar clothes busy whole';
    await page.setViewportSize({ width, height });
    await page.goto(await siteLink(activityOf(words.split(' '))));
    for (const [at, word] of words.split(' ').entries()) {
      await expect(page.locator('[data-part=progress]')).toContainText(`Word ${at + 1} of`);
      await page.keyboard.type(at % 5 ? word : 'zqxjvk');
      await expect(part(page, 'next')).toBeFocused();
      await page.keyboard.press('Enter');
    }
    const parts = page.locator(
      ':is([data-part=result], [data-part=retry], [data-part=restart], [data-part=copy])',
    );
    await expect(parts).toHaveCount(23);
    await page.screenshot({ path: info.outputPath('summary.png'), animations: 'disabled' });
    for (const one of await parts.all()) await expect(one).toBeInViewport({ ratio: 0.99 });
  });
}
