// Takes the guide's pictures, by going through a week on the built site: npm run guide
import { expect, test } from '@playwright/test';
import { fromRoot } from '../../scripts/root.mjs';
import { serve } from '../../scripts/serve.mjs';
import { openClassWith, pasteCodes } from '../class-page';
import { part } from '../embed-play';
import { answerWords, press, sortWords, step, takeName, testWordsOf } from '../lesson-play';
import { button, pasteBox } from '../list-maker-page';
import { lessonIn, linkOf, weeks } from '../plan-page';
import { Album } from './album';
import { AVA, handInCodes, REGISTER } from './made-up-class';

const MONDAY = new Date('2027-01-04T09:00');
const FRIDAY = new Date('2027-01-08T11:00');
const DAYS = ['2027-01-04', '2027-01-05', '2027-01-07', '2027-01-08'];

/** Only ever shown, never opened. With links to localhost, every page would carry a warning. */
const SCHOOLS_PLAYER = 'https://school.example/spelling/embed/play.html';

test('the pictures of a week', async ({ browser }) => {
  const site = await serve(fromRoot('apps/demo/dist'));
  const album = new Album();
  const teacher = await browser.newPage({ baseURL: site.url });
  const ava = await browser.newPage({ baseURL: site.url });

  await teacher.clock.setFixedTime(MONDAY);
  await teacher.goto('./#/teachers');
  await pasteBox(teacher).fill('cat');
  await teacher.getByText('The player’s address', { exact: true }).click();
  await teacher.getByLabel('Where play.html is hosted').fill(SCHOOLS_PLAYER);

  await teacher.goto('./#/plan');
  await teacher.getByLabel('Year').selectOption('england-year-2');
  await teacher.getByLabel('First week').selectOption({ label: '13. Doubling the last letter' });
  await button(teacher, 'Add 6 weeks').click();
  await button(teacher, 'Close').press('Enter');
  const week = weeks(teacher).first();
  const links = await Promise.all([0, 1, 2].map((group) => linkOf(teacher, 0, group)));
  const lessons = await Promise.all(links.map(lessonIn));
  await album.take('plan', teacher, week);

  await week.getByRole('button', { name: /^Homework slips/ }).press('Enter');
  await album.take('slip', teacher, teacher.locator('.slip:visible').first());
  await button(teacher, 'Back to the plan').press('Enter');

  await week.getByRole('button', { name: /^Show or print/ }).press('Enter');
  await button(teacher, 'Show on the board').press('Enter');
  await teacher.locator('.board [data-part="sound-button"]').first().waitFor();
  await album.take('board', teacher);
  await button(teacher, 'Back to the plan').press('Enter');
  await week.waitFor();

  const [, lesson] = lessons;
  const player = ava.locator('.learn-em').first();
  await ava.clock.setFixedTime(MONDAY);
  const { pathname, hash } = new URL(links[1]);
  await ava.goto(`./embed/${pathname.split('/').pop()}${hash}`);
  await step(ava, 'sort').press('Enter');
  await sortWords(ava, lesson);
  await press(ava, 'onward');
  await takeName(ava, 'Ava');
  await ava.reload();
  await step(ava, 'tiles').waitFor();
  await album.take('path', ava, player);

  await ava.clock.setFixedTime(FRIDAY);
  await ava.reload();
  await step(ava, 'test').press('Enter');
  const words = testWordsOf(lesson);
  await part(ava, 'answer').fill(words[0].slice(0, 3));
  await album.take('test', ava, player);
  await answerWords(ava, words);
  await press(ava, 'onward');
  await press(ava, 'hand-in');
  await part(ava, 'name').fill(AVA);
  await press(ava, 'name');
  await part(ava, 'hand-in-qr').waitFor();
  await album.take('hand-in', ava, part(ava, 'hand-in-ways'));

  await teacher.clock.setFixedTime(FRIDAY);
  await openClassWith(teacher, REGISTER);
  const codes = await handInCodes(lessons, FRIDAY.getTime(), DAYS);
  await pasteCodes(teacher, [await part(ava, 'hand-in-code').inputValue(), ...codes].join('\n'));
  await expect(part(teacher, 'pupil')).toHaveCount(codes.length + 1);
  await expect(part(teacher, 'cause').first()).toContainText('did not double');
  await album.take('class', teacher, teacher.locator('.le-class-answers'));

  await press(teacher, 'reteach');
  await button(teacher, 'Copy link').waitFor();
  await album.take('reteach', teacher, teacher.locator('.class-reteach'));

  album.saveTo(fromRoot('apps/demo/src/guide/pictures'));
  site.close();
});
