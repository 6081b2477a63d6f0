import { expect, type Page } from '@playwright/test';
import type { Activity } from '../packages/core/src/activity/activity';
import type { PupilSettings } from '../packages/core/src/games/pupil-settings';
import type { Lesson } from '../packages/core/src/lesson/lesson';
import { emptyProgress, recordAttempt } from '../packages/core/src/index';
import { codeOf } from '../packages/embed/src/export/code';
import { DAY_MS, keyOf } from '../packages/react/src/store/keys';
import { english } from '../apps/demo/src/text/english';
import { key, part } from './embed-play';
import { answerWords, press, step } from './lesson-play';
import { bedFor, SORT, sortOf } from './sort-and-test-play';

/** Checks the screen on show, once `selector` is on it. */
export type Look = (name: string, selector: string) => Promise<void>;

export const CHILD = { id: 'k3f9a1xq', name: 'Mohammed', picture: '🦊' };

const LIST: Activity['list'] = {
  title: 'Week 3',
  language: 'en-GB',
  rule: 'After a short vowel, double the last letter before you add -ing.',
  words: [
    { word: 'hopping', sentence: 'The rabbit is hopping home.', emoji: '🐇', translation: 'скаче' },
    { word: 'knife', clue: 'You cut bread with it.' },
  ],
};

/** What the links' list says, which a screen's title or a field's name may quote. */
export const LIST_TEXT = [LIST.title, ...LIST.words.map(({ clue, sentence }) => clue ?? sentence)].join(' ');

const FORM = 'https://forms.office.com/Pages/ResponsePage.aspx?id=x&r1=CODE';

const has = (name: string) => `[data-part=${name}]`;

/** The site's own copy of the player. */
export const linkTo = async (given: Activity | Lesson) =>
  `./embed/${'steps' in given ? 'play-lesson' : 'play'}.html#${await codeOf(given)}`;

async function open(page: Page, given: Activity | Lesson) {
  await page.goto('about:blank');
  await page.goto(await linkTo(given));
}

async function pressKeys(page: Page, letters: string) {
  for (const letter of letters) await key(page, letter).dispatchEvent('click');
}

/** What a device holds when `CHILD` is playing, with three days of spelling behind her. */
export function childsStore(): Record<string, object> {
  let progress = emptyProgress();
  for (const daysAgo of [9, 5, 2]) {
    const at = Date.now() - daysAgo * DAY_MS;
    const day = new Date(at).toISOString().slice(0, 10);
    for (const word of ['rain', 'because', 'February', 'sun', 'friend', 'school', 'house', 'said'])
      progress = recordAttempt(progress, { word, language: 'en', correct: true, source: 'recall', day, at });
  }
  return {
    [keyOf('learners')]: { version: 1, current: CHILD.id, learners: [CHILD] },
    [keyOf('progress', { learnerId: CHILD.id })]: progress,
  };
}

/** Makes `CHILD` the one who is playing. Call it before `goto`. */
export async function playAsChild(page: Page) {
  await page.addInitScript((stored) => {
    if (location.protocol === 'about:') return;
    for (const [name, value] of Object.entries(stored)) localStorage[name] ??= JSON.stringify(value);
  }, childsStore());
}

/** Changes her settings as a second tab would, so that the screen stays as it is. */
export async function choose(page: Page, chosen: PupilSettings) {
  const keys = [keyOf('settings'), keyOf('settings', { learnerId: CHILD.id })];
  await page.evaluate(
    ({ keys, chosen }) => {
      for (const key of keys) localStorage[key] = JSON.stringify({ version: 1, chosen });
      dispatchEvent(new Event('storage'));
    },
    { keys, chosen },
  );
  await page.waitForFunction(({ interfaceLanguage }) => {
    const roots = document.querySelectorAll<HTMLElement>('html, [data-part=pupil-bar]');
    return [...roots].every(({ lang }) => lang === interfaceLanguage);
  }, chosen);
  await page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
  });
}

/** Every screen that a pupil meets, in walks that reach each once. */
export const WALKS: Record<string, (page: Page, look: Look) => Promise<void>> = {
  async 'the site’s routes'(page, look) {
    await playAsChild(page);
    const ready: Record<keyof typeof english.titles, string> = {
      flower: '[data-letter]',
      scheme: '.beds',
      tiles: '[data-game]',
      practice: '[data-game]',
      snake: has('start'),
      frog: has('start'),
      animals: '.prompt',
      garden: has('visitor'),
      review: '[data-game]',
      words: '.page',
    };
    for (const [route, selector] of Object.entries(ready)) {
      await page.goto(`./#/${route}`);
      await look(`site-${route}`, `[data-route=${route}] ${selector}`);
    }
  },

  async 'the site’s lessons and animals'(page, look) {
    await page.goto('./#/scheme/england-year-2');
    await look('site-weeks', '.scheme a.primary');
    await page.locator('.scheme a.primary').press('Enter');
    await look('site-lesson', has('lesson'));
    await page.locator('[aria-current=step]').press('Enter');
    await look('site-step', '[data-game]');
    await page.goto('./#/scheme/england-year-2/lost');
    await look('site-unknown-week', '.scheme a.primary');
    await page.goto('./#/animals');
    await page.locator('.prompt button').last().press('Enter');
    await look('site-animals-level', '.prompt button:nth-child(3)');
    await page.locator('.prompt button').last().press('Enter');
    await part(page, 'guesses-left').waitFor();
    await page.keyboard.type('q\n');
    await look('site-animals-round', has('guesses-left'));
  },

  async 'Flower, its summary and Hand in'(page, look) {
    await open(page, { game: 'flower', list: LIST, formUrl: FORM });
    await pressKeys(page, 'hz');
    await press(page, 'translate');
    await look('flower', has('translation'));
    await pressKeys(page, 'oping');
    await look('flower-won', has('next'));
    await press(page, 'next');
    await pressKeys(page, 'zqxjvw');
    await look('flower-lost', has('next'));
    await press(page, 'next');
    await look('summary', has('hand-in'));
    await part(page, 'name').fill(CHILD.name);
    await press(page, 'hand-in');
    await look('hand-in', has('hand-in-qr'));
  },

  async 'practice and the test'(page, look) {
    await open(page, { game: 'practice', list: LIST });
    await look('practice-look', has('cover'));
    await press(page, 'cover');
    await look('practice-write', has('answer'));
    await answerWords(page, ['hoping']);
    await look('practice-marked', has('marks'));
    await open(page, { game: 'test', list: LIST });
    await look('test', has('answer'));
    await answerWords(page, ['hoping', 'knife']);
    await look('test-summary', has('summary'));
  },

  async 'the sort and tiles'(page, look) {
    await open(page, SORT);
    await (await bedFor(page, false)).press('Enter');
    await look('sort-wrong', '[data-state=home]');
    await open(page, sortOf('r[ai]n:ai, d[ay]:ay, c[a]k[e]:a-e, [eigh]t:eigh, th[ey]:ey'));
    await part(page, 'group').first().waitFor();
    for (const digit of '12345') await page.keyboard.press(digit);
    await look('sort-five-beds', has('next'));
    await open(page, { game: 'tiles', list: LIST });
    await look('tiles-listen', has('cover'));
    await press(page, 'cover');
    await look('tiles', has('tile'));
    for (let at = 0; !(await part(page, 'next').isVisible()); at++) {
      expect(at).toBeLessThan(200);
      await part(page, 'tile').evaluateAll((all: HTMLElement[], at) => all[at % all.length]?.click(), at);
    }
    await look('tiles-built', has('next'));
  },

  async 'Snake and Frog'(page, look) {
    for (const game of ['snake', 'frog'] as const) {
      await open(page, { game, list: LIST, options: { stepMode: true } });
      await look(game, has('start'));
      await press(page, 'start');
      await page.keyboard.press('ArrowUp');
      await look(`${game}-playing`, '[data-status=playing]');
    }
    await page.keyboard.press('Escape');
    await look('frog-paused', '[data-status=paused]');
  },

  async 'a lesson'(page, look) {
    const steps = (['tiles', 'flower', 'practice', 'snake', 'test'] as const).map((game) => ({ game }));
    await open(page, { list: LIST, steps, testFrom: '2099-01-09' });
    await look('lesson', has('lesson'));
    await step(page, 'test').press('Enter');
    await look('lesson-locked-test', has('lesson'));
    await press(page, 'keep-garden');
    await look('chooser-new', has('add-learner'));
    await page.keyboard.press('Escape');
    await step(page, 'flower').press('Enter');
    for (const letters of ['hoping', 'knife']) {
      await pressKeys(page, letters);
      await press(page, 'next');
    }
    await look('lesson-summary', has('onward'));
    await press(page, 'onward');
    await press(page, 'hand-in');
    await look('lesson-hand-in', has('name'));
  },

  async 'her own buttons, and links that fail'(page, look) {
    await playAsChild(page);
    await open(page, { list: LIST, steps: [{ game: 'flower' }] });
    await press(page, 'not-you');
    await look('chooser', has('guest'));
    await page.keyboard.press('Escape');
    await press(page, 'settings');
    await look('settings', has('setting'));
    await press(page, 'close');
    await press(page, 'language');
    await look('languages', has('language-choice'));
    await press(page, 'close');
    await press(page, 'garden-button');
    await look('garden-visitor', has('hello'));
    while (await part(page, 'hello').isVisible()) await press(page, 'hello');
    await look('garden-choice', has('plant-choice'));
    await part(page, 'plant-choice').locator('button:not([data-part=read-aloud])').first().press('Enter');
    await look('garden-placing', has('holding'));

    const link = await linkTo({ game: 'flower', list: LIST });
    await page.goto('about:blank');
    await page.goto(link.slice(0, -9));
    await look('link-cut-short', has('problem'));
  },
};
