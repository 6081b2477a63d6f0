import { expect, type Page } from '@playwright/test';
import { sortBeds } from '../packages/core/src/games/sort/beds';
import type { Lesson } from '../packages/core/src/lesson/lesson';
import { key, part, type Scope } from './embed-play';

export const step = (scope: Scope, game: string) => scope.locator(`[data-step="${game}"]`);

export const wordsOf = ({ list }: Lesson) => list.words.map(({ word }) => word);

export const testWordsOf = (lesson: Lesson) => [
  ...wordsOf(lesson),
  ...(lesson.testWords ?? []).map(({ word }) => word),
];

/** Enter is never taken for half of a double tap, so it needs no wait between two presses in one place. */
export const press = (scope: Scope, name: string) => part(scope, name).first().press('Enter');

/** Each step's state, with a star on the next one. */
export async function expectPath(scope: Scope, states: string) {
  const read = () =>
    part(scope, 'step').evaluateAll((steps: HTMLElement[]) =>
      steps.map((one) => one.dataset.state + (one.hasAttribute('aria-current') ? '*' : '')).join(' '),
    );
  await expect.poll(read).toBe(states);
}

export async function takeName(page: Page, name: string, from: 'keep-garden' | 'not-you' = 'keep-garden') {
  await press(page, from);
  await page.getByLabel('Nickname').fill(name);
  await press(page, 'add-learner');
  await expect(part(page, 'learner')).toHaveText(name);
}

export async function sortWords(scope: Scope, { list }: Lesson) {
  const { beds } = sortBeds(list);
  for (let left = beds.flatMap(({ words }) => words).length; left > 0; left--) {
    await expect(part(scope, 'next')).toBeHidden();
    const shown = await part(scope, 'word').first().textContent();
    const bed = beds.findIndex(({ words }) => words.some(({ word }) => word === shown));
    await part(scope, 'group').nth(bed).press('Enter');
    await press(scope, 'next');
  }
}

/** Tries each tile in turn, as a child who does not know the word would. */
export async function buildWords(scope: Scope, words: string[]) {
  for (const word of words) {
    await expect(part(scope, 'word')).toHaveText(word);
    await press(scope, 'cover');
    await expect(part(scope, 'cover')).toBeHidden();
    for (let at = 0; !(await part(scope, 'next').isVisible()); at++) {
      expect(at).toBeLessThan(200);
      await part(scope, 'tile').evaluateAll((all: HTMLElement[], at) => all[at % all.length]?.click(), at);
    }
    await press(scope, 'next');
  }
}

export async function guessWords(scope: Scope, words: string[]) {
  for (const word of words) {
    for (const letter of new Set(word.toLowerCase().match(/\p{L}/gu)))
      await key(scope, letter).press('Enter');
    await press(scope, 'next');
  }
}

/** What she writes for each word, where that is not the word. */
export type Slips = Record<string, string>;

export async function practiseWords(scope: Scope, words: string[], slips: Slips = {}) {
  for (const word of words) {
    await part(scope, 'cover').or(part(scope, 'answer')).waitFor();
    if (await part(scope, 'cover').isVisible()) await press(scope, 'cover');
    for (const text of new Set([slips[word] ?? word, word])) {
      await part(scope, 'answer').fill(text);
      await press(scope, 'answer');
    }
    await press(scope, 'next');
  }
}

export async function answerWords(scope: Scope, words: string[], slips: Slips = {}) {
  for (const word of words) {
    await part(scope, 'answer').fill(slips[word] ?? word);
    await press(scope, 'answer');
  }
}
