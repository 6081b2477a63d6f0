import { expect, test } from '@playwright/test';
import { decodeLesson } from '../packages/core/src/lesson/decode';
import { part } from './embed-play';
import {
  answerWords,
  buildWords,
  expectPath,
  guessWords,
  practiseWords,
  press,
  sortWords,
  step,
  takeName,
  testWordsOf,
  wordsOf,
} from './lesson-play';
import { button, cell } from './list-maker-page';

test.use({ reducedMotion: 'reduce', locale: 'en-GB' });

test("a pupil goes through five days from the teacher's link, and on to next week's", async ({
  page: teacher,
  browser,
}) => {
  async function linkOfWeek(index: number, testFrom: string) {
    await teacher.getByLabel('ready-made week').selectOption('england-year-2');
    await teacher.getByRole('combobox', { name: 'Week', exact: true }).selectOption({ index });
    await button(teacher, 'Use this week').click();
    await teacher.getByLabel('The test opens on').fill(testFrom);
    let link = '';
    const read = async () => decodeLesson((link = await cell(teacher, 'The link').inputValue()));
    await expect.poll(read).toMatchObject({ lesson: { testFrom } });
    const decoded = await read();
    if (!decoded.ok) throw new Error(decoded.error.message);
    return { link, lesson: decoded.lesson };
  }
  await teacher.goto('./#/teachers');
  const { link, lesson } = await linkOfWeek(0, '2027-01-08');
  const nextWeek = await linkOfWeek(1, '2027-01-15');
  const words = wordsOf(lesson);

  const page = await (await browser.newContext({ viewport: { width: 768, height: 1024 } })).newPage();
  async function comeOn(day: number, to = link) {
    await page.goto('about:blank');
    await page.clock.setFixedTime(new Date(2027, 0, day, 16));
    await page.goto(to);
  }

  await comeOn(4);
  await expect(part(page, 'rule')).toContainText(lesson.list.rule!);
  await expectPath(page, 'todo* todo todo todo locked');
  await step(page, 'sort').click();
  await sortWords(page, lesson);
  await page.reload();
  await press(page, 'onward');
  await takeName(page, 'Ada');
  await expectPath(page, 'done todo* todo todo locked');

  await comeOn(5);
  await expect(part(page, 'learner')).toHaveText('Ada');
  await step(page, 'tiles').click();
  await buildWords(page, words);
  await press(page, 'onward');
  await step(page, 'flower').click();
  await guessWords(page, words.slice(0, 2));
  await page.keyboard.press(words[2][0]);

  await comeOn(6);
  await expect(part(page, 'progress')).toContainText(`Word 3 of ${words.length}`);
  await expect(page.locator(`[data-letter=${words[2][0]}]`)).toHaveAttribute('data-state', 'correct');
  await guessWords(page, words.slice(2));

  // She left at the summary, so the home is where she goes on from.
  await comeOn(7);
  await expectPath(page, 'done done done todo* locked');
  await step(page, 'practice').click();
  await practiseWords(page, words.slice(0, 3), { [words[0]]: 'zzz' });
  await page.reload();
  await practiseWords(page, words.slice(3));
  await expect(part(page, 'outcome')).toContainText(`${words.length - 1} of ${words.length} right`);
  await press(page, 'onward');
  await step(page, 'test').press('Enter');
  await expect(part(page, 'feedback')).toHaveText('The test opens on Friday.');

  await comeOn(8);
  await expectPath(page, 'done done done done todo*');
  await step(page, 'test').click();
  const asked = testWordsOf(lesson);
  await answerWords(page, asked.slice(0, 2), { [words[0]]: 'zzz' });
  await page.reload();
  await answerWords(page, asked.slice(2));
  await expect(part(page, 'outcome')).toContainText(`${asked.length - 1} of ${asked.length} right`);
  await press(page, 'onward');
  await page.reload();
  await expectPath(page, 'done done done done done');
  await expect(part(page, 'day')).toHaveText(['Mon', 'Tue', 'Wed', 'Thu', 'Fri']);
  await press(page, 'garden');
  await part(page, 'plant').first().waitFor();
  const growth = await part(page, 'plant').evaluateAll((all: SVGElement[]) =>
    all.map((one) => one.dataset.growth),
  );
  expect(growth.slice(0, words.length)).toEqual(['0', ...words.slice(1).map(() => '2')]);

  await comeOn(11, nextWeek.link);
  await expectPath(page, 'todo* todo todo todo locked');
  await step(page, 'practice').click();
  await expect(part(page, 'progress')).toContainText(`Word 1 of ${wordsOf(nextWeek.lesson).length + 3}`);
  await practiseWords(page, [...wordsOf(nextWeek.lesson), words[0]]);
  await expect(part(page, 'progress')).toContainText(`Word ${wordsOf(nextWeek.lesson).length + 2} of`);
  await page.context().close();
});
