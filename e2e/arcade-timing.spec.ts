import { expect, test } from '@playwright/test';
import { expectStatus, part, picture, run, snakeSquare, startOnClock } from './arcade-play';

for (const hz of [30, 60, 120, 144]) {
  test(`the snake has the same speed at ${hz} frames a second`, async ({ page }) => {
    await startOnClock(page, 'snake');
    await run(page, 3000, hz);
    // The picture is one tick behind the state.
    expect(await snakeSquare(page)).toEqual([8, 8]);
  });

  test(`a car moves the same distance on every frame, at ${hz} a second`, async ({ page }) => {
    await startOnClock(page, 'frog');
    await run(page, 200, hz);
    const steps = await page.evaluate(async (hz) => {
      const seen: number[][] = [];
      await runFrames(hz, 2000, () => {
        const board = document.querySelector('.le-stage')!.getBoundingClientRect();
        const cars = [...document.querySelectorAll('[data-part=car]')].map((car) =>
          car.getBoundingClientRect(),
        );
        const lowerLane = cars.filter(({ y }) => y > board.y + board.height * 0.55);
        seen.push(lowerLane.map(({ x, width }) => ((x + width / 2 - board.x) / board.width) * 720));
      });
      // How far each car that is well inside the view has come since the frame before.
      return seen
        .slice(1)
        .flatMap((now, frame) =>
          now.filter((x) => x > 0).map((x) => Math.min(...seen[frame]!.map((was) => Math.abs(x - was)))),
        );
    }, hz);
    expect(steps.length).toBeGreaterThan(hz);
    // One square of 80 units a second.
    expect(new Set(steps.map((step) => Math.round(step * hz)))).toEqual(new Set([80]));
  });
}

test('two turns inside one tick both happen, in order', async ({ page }) => {
  await startOnClock(page, 'snake');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowLeft');
  await run(page, 1000);
  expect(await snakeSquare(page)).toEqual([3, 7]);
  await run(page, 500);
  expect(await snakeSquare(page)).toEqual([2, 7]);
});

test('on AZERTY, the z key turns the snake up', async ({ page }) => {
  await startOnClock(page, 'snake');
  await part(page, 'board').dispatchEvent('keydown', { key: 'z', code: 'KeyW' });
  await run(page, 1000);
  expect(await snakeSquare(page)).toEqual([3, 7]);
});

for (const game of ['snake', 'frog']) {
  test(`${game} hidden for a minute is paused where it was, and does no work`, async ({ page }) => {
    await startOnClock(page, game);
    await run(page, 1250);
    const before = await picture(page);
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await expectStatus(page, 'paused');
    expect(await page.evaluate(() => framesWanted())).toBe(0);
    await run(page, 60_000, 1);
    await page.keyboard.press('Enter');
    await expectStatus(page, 'playing');
    await run(page, 17);
    expect(await picture(page)).toBe(before);
  });

  test(`keys pressed while ${game} is paused move nothing, then or on resuming`, async ({ context }) => {
    const pictures: string[] = [];
    for (const keys of [[], ['ArrowUp', 'KeyA', 'ArrowUp']]) {
      const page = await context.newPage();
      await startOnClock(page, game);
      await page.keyboard.press('Escape');
      await expectStatus(page, 'paused');
      const paused = await picture(page);
      for (const key of keys) await page.keyboard.press(key);
      await run(page, 1000);
      expect(await picture(page)).toBe(paused);
      await page.keyboard.press('Enter');
      await run(page, 1500);
      pictures.push(await picture(page));
      expect(pictures).not.toContain(paused);
    }
    expect(pictures[1]).toBe(pictures[0]);
  });
}
