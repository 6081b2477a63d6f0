import { expect, test, type Page } from '@playwright/test';
import { encodeLesson } from '../packages/core/src/lesson/encode';
import { LESSON } from '../packages/core/test/lesson';
import { addByLink, chooseFile, openClassWith, press as pressButton, scanned } from './class-page';
import { part } from './embed-play';
import { fakeCamera } from './fake-camera';
import { answerWords, practiseWords, press, step, testWordsOf, wordsOf, type Slips } from './lesson-play';

test.use({ reducedMotion: 'reduce' });

const FORM = 'https://docs.google.com/forms/d/e/FORM/viewform?entry.1=CODE';

test("three pupils' weeks reach the teacher by QR code, link and a form's CSV", async ({
  page: teacher,
  browser,
  baseURL,
}) => {
  const link = `${baseURL}embed/play-lesson.html#${await encodeLesson({ ...LESSON, formUrl: FORM })}`;

  /** On her own tablet. Each visit is a day in January, a step, and what she writes wrongly in it. */
  async function handIn(name: string, ...visits: [number, 'practice' | 'test', Slips][]): Promise<Page> {
    const page = await (await browser.newContext({ viewport: { width: 600, height: 960 } })).newPage();
    for (const [day, game, slips] of visits) {
      await page.clock.setFixedTime(new Date(2027, 0, day, 10));
      await page.goto('about:blank');
      await page.goto(link);
      await step(page, game).press('Enter');
      if (game === 'test') await answerWords(page, testWordsOf(LESSON), slips);
      else await practiseWords(page, wordsOf(LESSON), slips);
      await press(page, 'onward');
    }
    await press(page, 'hand-in');
    await part(page, 'name').fill(name);
    await press(page, 'name');
    return page;
  }

  const ava = await handIn(
    'ava  smith',
    [4, 'practice', { jumping: 'jumpping' }],
    [6, 'practice', {}],
    [8, 'test', { clapping: 'claping' }],
  );
  const ben = await handIn('Ben Jones', [
    8,
    'test',
    { hopping: 'hoping', running: 'runing', clapping: '=1+1' },
  ]);
  const cai = await handIn('CAI EVANS', [5, 'practice', { running: 'runing' }], [7, 'practice', {}]);

  const camera = await fakeCamera(teacher);
  await teacher.clock.setFixedTime(new Date(2027, 0, 8, 15));
  await openClassWith(teacher, 'Ava Smith\nBen Jones\nCai Evans\nDev Patel');
  await pressButton(teacher, 'Scan QR codes');
  await camera.show(await part(ava, 'hand-in-qr').screenshot());
  await expect(scanned(teacher)).toContainText('✓');
  await pressButton(teacher, 'Stop scanning');

  const bensLink = await part(ben, 'hand-in-code').inputValue();
  await addByLink(teacher, bensLink);
  await pressButton(teacher, 'Open the Class page');

  // The form is never opened: its answers are what the link would fill in.
  const filled = new URL((await part(cai, 'hand-in-form').getAttribute('href'))!);
  const answers = `Timestamp,Your code\r\n"8/1/2027 10:00",${filled.searchParams.get('entry.1')}\r\n"8/1/2027 10:05",${bensLink}`;
  await chooseFile(teacher, 'answers.csv', answers);
  await Promise.all([ava, ben, cai].map((page) => page.context().close()));
  await expect(part(teacher, 'pupil')).toHaveCount(3);
  // The report is drawn first, and this is said once it has been stored.
  await expect(teacher.getByText('1 new hand-in. 1 was here already.')).toBeVisible();
  await teacher.reload();

  const grid = () =>
    part(teacher, 'pupil').evaluateAll((rows: HTMLElement[]) =>
      rows.map((row) => {
        const cells = [...row.querySelectorAll('td')].map(({ dataset: { word, state, from } }, at) => {
          const typed = row.querySelectorAll('td')[at].querySelector('[data-part=typed]')?.textContent;
          return [word, [state, from, typed].filter(Boolean).join(' ')];
        });
        return [row.dataset.name, Object.fromEntries(cells)];
      }),
    );
  await expect.poll(grid).toEqual([
    [
      'Ava Smith',
      { hopping: 'right test', running: 'right test', jumping: 'right test', clapping: 'wrong test claping' },
    ],
    [
      'Ben Jones',
      {
        hopping: 'wrong test hoping',
        running: 'wrong test runing',
        jumping: 'right test',
        clapping: 'wrong test =1+1',
      },
    ],
    [
      'Cai Evans',
      {
        hopping: 'right practice',
        running: 'wrong practice runing',
        jumping: 'right practice',
        clapping: 'none',
      },
    ],
  ]);

  const table = await part(teacher, 'pupil-week').evaluateAll((rows) =>
    rows.map((row) => [...row.querySelectorAll('th, td[data-part]')].map((cell) => cell.textContent)),
  );
  expect(table).toEqual([
    ['Ava Smith', '3', '75%', 'done', '3 of 3', '0 of 1'],
    ['Ben Jones', '1', '25%', 'done', '1 of 3', '0 of 1'],
    ['Cai Evans', '2', '67%', 'not taken', '2 of 3', '–'],
  ]);
  await expect(part(part(teacher, 'missing'), 'pupil-name')).toHaveText(['Dev Patel']);
  await expect(part(teacher, 'needs-help')).toContainText('Ben Jones');
  await expect(part(teacher, 'cause').first()).toContainText('3 children did not double the letter');
});
