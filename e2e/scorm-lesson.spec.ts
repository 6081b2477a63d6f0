import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { LESSON } from '../packages/core/test/lesson';
import { buildOfflinePage } from '../packages/embed/src/export';
import { test } from './embed-host';
import { part } from './embed-play';
import { answerWords, expectPath, guessWords, practiseWords, press, step, wordsOf } from './lesson-play';
import { callsOf, expectWellFormed, launch, leave } from './scorm-lms';

test.use({ reducedMotion: 'reduce' });

for (const version of ['1.2', '2004'] as const) {
  /** Where the score and the way of leaving are. */
  const coreOf = (cmi: Record<string, object>) => (version === '1.2' ? cmi.core : cmi);

  test(`SCORM ${version} resumes a lesson, and its score is the test's`, async ({ page, host }) => {
    let frame = await launch(page, host, LESSON, version);
    await expect(part(frame, 'hand-in')).toHaveCount(0);
    await step(frame, 'practice').press('Enter');
    await practiseWords(frame, wordsOf(LESSON));
    // A tablet may close the page with no warning.
    expect(await page.evaluate('runtime.cmi.suspend_data')).toContain('practice:v1.s.3');
    await press(frame, 'onward');
    await step(frame, 'test').press('Enter');
    await answerWords(frame, ['hoping', 'running']);
    const first = await leave(page);
    expect(coreOf(first)).toMatchObject({ exit: 'suspend', score: { raw: '' } });
    expectWellFormed(await callsOf(page), version);

    frame = await launch(page, host, LESSON, version, { suspend_data: first.suspend_data });
    await expect(part(frame, 'progress')).toContainText('Word 3 of 4');
    await answerWords(frame, ['jumping', 'clapping']);
    await expect(part(frame, 'why')).toHaveAttribute('data-cause', 'double-before-ending');
    await press(frame, 'onward');
    await expectPath(frame, 'todo* todo todo done done');
    await step(frame, 'flower').press('Enter');
    await guessWords(frame, wordsOf(LESSON));
    const last = await leave(page);
    expect(coreOf(last)).toMatchObject({ exit: 'suspend', score: { raw: '75' } });
    expect(Object.values(last.interactions)).toMatchObject([
      { id: 'word-3-jumping' },
      { id: 'word-4-clapping' },
    ]);
    expectWellFormed(await callsOf(page), version);
  });
}

test('with no test, the score is that of the first time through practice', async ({ page, host }) => {
  const lesson = { ...LESSON, steps: [{ game: 'practice' }, { game: 'flower' }] } as typeof LESSON;
  const frame = await launch(page, host, lesson, '1.2');
  await step(frame, 'practice').press('Enter');
  await practiseWords(frame, wordsOf(lesson), { hopping: 'hoping' });
  await press(frame, 'restart');
  await practiseWords(frame, wordsOf(lesson));
  expect((await leave(page)).core).toMatchObject({ lesson_status: 'completed', score: { raw: '67' } });
});

test('the offline file plays a lesson, keeps it and hands it in, with no request', async ({
  page,
  host,
}, info) => {
  const file = info.outputPath('week.html');
  writeFileSync(file, await buildOfflinePage(LESSON, { handInUrl: 'https://school.example/#/class/' }));
  await page.goto(pathToFileURL(file).href);
  await step(page, 'flower').press('Enter');
  await guessWords(page, wordsOf(LESSON));
  await page.reload();
  await press(page, 'onward');
  await expectPath(page, 'todo* todo done todo todo');
  await press(page, 'hand-in');
  await part(page, 'name').fill('Ada');
  await press(page, 'name');
  await expect(part(page, 'hand-in-code')).toHaveValue(/^https:\/\/school\.example\/#\/class\/v1-handin-/);
  expect(host.requests.filter((url) => !/^(file|data):/.test(url))).toEqual([]);
});
