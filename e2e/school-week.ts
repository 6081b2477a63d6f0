import { expect } from '@playwright/test';
import type { Target, User } from './browser-user';
import { CHILD } from './pupil-screens';

/** Checks the screen on show, once `ready` is on it. */
export type Look = (screen: string, ready: Target) => Promise<void>;

const LIST = `word,sentence
tr[ai]n,The train is late.
t[ai]l,A dog has a tail.
d[ay],It is a hot day.
pl[ay],We play outside.`;

const part = (name: string) => `[data-part=${name}]`;
const step = (game: string) => `button[data-step=${game}]`;
const button = (text: string): Target => ['button', text];
const choice = (setting: string, value: string) => `[data-setting=${setting}] [value=${value}]`;

/** Gives the lesson's link. */
async function makeLesson(user: User, look: Look, site: string): Promise<string> {
  await user.open(`${site}#/plan`);
  await user.fill('select[required]', 'england-year-2');
  await user.press(button('Add 6 weeks'));
  await look('plan', ['.plan-week button', 'Copy link']);
  await user.press(['.plan-week button', 'Homework slips']);
  await look('slips', '[class*=slip] svg');
  await user.open(`${site}#/teachers`);
  await user.fill('textarea', LIST);
  await look('lesson-maker', button('Copy link'));
  return user.read('input[readonly][value^=http]');
}

/** Gives the link of her hand-in. */
async function playWeek(user: User, look: Look, link: string): Promise<string> {
  await user.open(link);
  await look('home', part('lesson'));
  await user.press(step('sort'));
  const isAi = (await user.read(part('word'))).includes('ai');
  await user.drag(part('word'), `.le-plot:nth-child(${isAi ? 1 : 2}) ${part('group')}`);
  await look('sort', part('next'));
  await user.press(part('home'));

  await user.press(step('tiles'));
  await user.press(part('cover'));
  await user.press(part('tile'));
  await look('tiles', part('tile'));
  await user.press(part('home'));

  await user.press(step('practice'));
  await look('sound-buttons', part('sound-button'));
  await user.press(part('cover'));
  await user.read(part('check'));
  await user.type(...'trayn', 'Enter');
  await look('why', part('why'));
  await user.press(part('home'));

  await user.press(step('test'));
  await look('test', part('answer'));
  for (const answer of ['trayn', 'tail', 'day', 'play']) {
    await user.fill(part('answer'), answer);
    await user.type('Enter');
  }
  await look('summary', part('onward'));
  await user.press(part('onward'));
  await user.press(part('hand-in'));
  await look('hand-in', part('hand-in-qr'));
  const handIn = await user.read(part('hand-in-code'));
  await user.press(part('home'));
  return handIn;
}

async function tendGarden(user: User, look: Look): Promise<void> {
  await user.press(part('garden-button'));
  await look('garden-visitor', part('hello'));
  while (await user.sees(part('hello'))) await user.press(part('hello'));
  await user.press(`${part('plant-choice')} button:not(${part('read-aloud')})`);
  await look('garden-placing', part('holding'));
  await user.press(`button${part('spot')}`);
  await user.press(part('visitor'));
  await look('garden', '.le-name');
  await user.press(part('close'));
}

async function chooseSettings(user: User, look: Look, site: string): Promise<void> {
  await user.press(part('settings'));
  await look('settings', part('setting'));
  await user.press(choice('theme', 'dark'));
  await user.press(part('close'));
  await user.press(part('language'));
  await user.press(`${part('language-choice')}[lang=ar]`);
  await look('languages', 'html[dir=rtl]');
  await user.press(part('close'));
  await look('home-arabic', part('lesson'));
  await user.open(`${site}#/scheme/england-year-2`);
  await look('scheme-arabic', '.scheme a.primary');
}

async function readClass(user: User, look: Look, site: string, handIn: string): Promise<void> {
  await user.open(`${site}#/class`);
  await user.fill('textarea', `${CHILD.name}\nAva`);
  await user.press(button('Save 2 names'));
  await user.press(button('Paste or open a file'));
  await user.fill('textarea', handIn);
  await user.press(button('Add these'));
  const cell = `[data-name=${CHILD.name}] ${part('cell')}[data-word=train]`;
  await look('class', cell);
  expect(await user.read(cell)).toContain('trayn');
  await user.press(button('Mark a paper test'));
  await user.fill(['select', 'Choose'], 'The whole class');
  await user.press(button('Start marking'));
  await look('marking', '.class-marking');
}

/** A teacher makes a lesson, `CHILD` plays it and hands in, and her misspelling reaches the Class page. */
export async function schoolWeek(user: User, look: Look, site: string): Promise<void> {
  const handIn = await playWeek(user, look, await makeLesson(user, look, site));
  await tendGarden(user, look);
  await chooseSettings(user, look, site);
  await readClass(user, look, site, handIn);
}
