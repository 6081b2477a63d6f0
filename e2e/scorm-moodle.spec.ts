import { expect } from '@playwright/test';
import { test } from './embed-host';
import { activityOf, guess, key, lose, part, playRain, RAIN, win } from './embed-play';
import { callsOf, expectWellFormed, launch, leave } from './scorm-lms';
import { moodle } from './scorm-moodle';

test.use({ reducedMotion: 'reduce' });

for (const version of ['1.2', '2004'] as const) {
  const miss = version === '1.2' ? 'wrong' : 'incorrect';
  const ANSWERS = [
    'word-1-rain fill-in correct',
    `word-2-train fill-in ${miss}`,
    'word-3-paint fill-in correct',
  ];

  test.describe(`SCORM ${version} in a model of Moodle`, () => {
    test('Preview leaves no grade, Enter gives 100, and a review keeps it', async ({ page, host }) => {
      const course = await moodle(page, host, activityOf(['up']), version);
      let frame = await course.open('Preview');
      await expect(part(frame, 'notice')).toContainText('just for practice');
      await lose(frame);
      await course.leave();
      expect(course.grade()).toBeUndefined();

      await win(await course.open(), 'up');
      await course.leave();
      expect(course.grade()).toBe(100);

      frame = await course.open();
      await part(frame, 'restart').click();
      await lose(frame);
      await course.leave();
      expect(course.grade()).toBe(100);
    });

    test('the last word sends the score, before Finish', async ({ page, host }) => {
      const course = await moodle(page, host, activityOf(['up', 'go']), version);
      const frame = await course.open();
      await lose(frame);
      await guess(frame, 'go');
      await expect.poll(course.grade).toBe(50);
    });

    for (const link of ['device', 'school'] as const) {
      test(`a word and the end survive losing the ${link}'s connection`, async ({ page, host }) => {
        const course = await moodle(page, host, RAIN, version);
        const frame = await course.open();
        await win(frame, 'rain');
        await course.cut(link);
        await lose(frame);
        await expect(part(frame, 'notice')).toContainText('No connection');
        await course.cut('none');
        await expect(part(frame, 'notice')).toBeEmpty();
        await expect.poll(course.answers).toEqual([...ANSWERS.slice(0, 2), '']);

        await course.cut(link);
        await win(frame, 'paint');
        await expect(part(frame, 'notice')).toContainText('No connection');
        expect(course.grade()).toBeUndefined();
        await course.cut('none');
        await expect.poll(course.grade).toBe(67);
        expect(course.answers()).toEqual(ANSWERS);
        await expect(part(frame, 'notice')).toContainText('has been sent');
      });
    }

    test('a child who leaves the moment the connection is back still has her grade', async ({
      page,
      host,
    }) => {
      const course = await moodle(page, host, RAIN, version);
      const frame = await course.open();
      await win(frame, 'rain');
      await course.cut('school');
      await lose(frame);
      await win(frame, 'paint');
      await expect(part(frame, 'notice')).toContainText('No connection');
      await course.cut('none');
      await course.leave();
      expect([course.grade(), course.answers()]).toEqual([67, ANSWERS]);
    });
  });
}

test('a portal that forbids requests from the page is still sent everything', async ({ page, host }) => {
  const course = await moodle(page, host, RAIN, '1.2');
  await page.route('**/index.html', (route) =>
    route.request().method() === 'HEAD' ? route.abort() : route.fallback(),
  );
  await playRain(await course.open());
  await expect.poll(course.grade).toBe(67);
});

test('notices are above the game and stay in view, also through Play again', async ({ page, host }) => {
  const frame = await (await moodle(page, host, RAIN, '1.2')).open();
  const notice = part(frame, 'notice');
  await playRain(frame);
  await expect(notice).toContainText('Playing again will not change it');
  await part(frame, 'restart').click();
  await expect(notice).toContainText('Playing again will not change it');
  const [above, below] = [await notice.boundingBox(), await part(frame, 'activity').boundingBox()];
  expect(above!.y + above!.height).toBeLessThanOrEqual(below!.y);

  await page.locator('iframe').evaluate((element: HTMLIFrameElement) => (element.height = '200'));
  await key(frame, 'z').scrollIntoViewIfNeeded();
  await expect(part(frame, 'progress')).not.toBeInViewport();
  await expect(notice).toBeInViewport({ ratio: 1 });
});

test('coming back resumes the guesses, a pending correction and a retry', async ({ page, host }) => {
  const activity = activityOf(['rain', 'sail'], { options: { spellAtEnd: true } });
  let frame = await launch(page, host, activity, '1.2');
  async function comeBack() {
    const { suspend_data } = await leave(page);
    expectWellFormed(await callsOf(page), '1.2');
    frame = await launch(page, host, activity, '1.2', { suspend_data });
  }
  async function spell(text: string) {
    await part(frame, 'answer').fill(text);
    await part(frame, 'answer').press('Enter');
  }

  await guess(frame, 'rz');
  await comeBack();
  await expect(key(frame, 'z')).toHaveAttribute('data-state', 'wrong');
  await win(frame, 'ain');
  await spell('rane');
  await comeBack();
  await expect(part(frame, 'progress')).toContainText('Word 1 of 2');
  await expect(part(frame, 'next')).toHaveCount(0);
  await spell('rain');
  await part(frame, 'next').click();
  await win(frame, 'sail');
  await spell('sail');
  await part(frame, 'next').click();
  await part(frame, 'retry').click();
  await win(frame, 'rain');
  await spell('rain');
  await part(frame, 'next').click();
  await comeBack();
  await expect(part(frame, 'outcome')).toContainText('First try: 1 of 2');
  await expect(part(frame, 'retry')).toHaveCount(0);
});
