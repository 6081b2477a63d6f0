import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { expectNoAxeViolations } from './access';

test.use({ reducedMotion: 'reduce' });

const ANIMALS = readFileSync('packages/core/src/packs/data/animals.tsv', 'utf8')
  .split('\n')
  .map((line) => line.split('\t'));

test('the Animal Edition is won by typing and lost after pressing', async ({ page }) => {
  const part = (name: string) => page.locator(`[data-part="${name}"]`);
  const enter = (text: string) => page.keyboard.type(`${text}\n`);
  async function animal() {
    const clue = await part('clue').textContent();
    return ANIMALS.find((row) => row[2] === clue)![0];
  }

  await page.goto('./#/animals');
  await expect(page.getByLabel('Type "play" to start')).toBeFocused();
  await enter('go');
  await expect(page.getByRole('alert')).toHaveText('Please type "play".');
  await expectNoAxeViolations(page);
  await enter('PLAY');
  await enter('med');
  await page.getByRole('button', { name: 'Clue' }).click();
  const first = await animal();
  for (const [typed, message] of [
    [first[0], 'Right!'],
    [first[0], 'already tried'],
    ['ab', 'not a single letter'],
    ['7', 'not a single letter'],
  ]) {
    await enter(typed);
    await expect(part('feedback')).toContainText(message);
  }
  await expect(part('guesses-left')).toHaveText('Wrong guesses: 0 of 9');
  for (const letter of new Set(first.match(/[a-z]/g))) await enter(letter);
  await expect(page.getByRole('heading', { name: 'WINNER' })).toBeVisible();
  await expect(part('word')).toHaveText(first.toUpperCase());
  await expectNoAxeViolations(page);

  await enter('yes');
  await page.getByRole('button', { name: 'easy' }).click();
  const second = await animal();
  const wrong = [...'zqxjvkwyfbghmpducl'].filter((letter) => !second.includes(letter)).slice(0, 9);
  for (const letter of wrong) await enter(letter);
  await expect(page.getByRole('heading', { name: 'GAME OVER' })).toBeVisible();
  await expect(part('feedback')).toHaveText(`The word was ${second.toUpperCase()}.`);
  await page.getByRole('button', { name: 'no', exact: true }).click();
  await expect(page.getByRole('button', { name: 'play' })).toBeVisible();
});

test('after Clue by keyboard, a right letter and Enter costs nothing, and the cost of a hint is on show', async ({
  page,
}) => {
  const part = (name: string) => page.locator(`[data-part="${name}"]`);
  await page.goto('./#/animals');
  await expect(page.getByLabel('Type "play" to start')).toBeFocused();
  await page.keyboard.type('play\nhard\n');
  await expect(part('hint-cost')).toBeHidden();
  await page.getByRole('button', { name: 'Clue' }).press('Enter');
  await expect(part('answer')).toBeFocused();
  await expect(page.getByText('Opens a letter and uses one guess')).toBeVisible();
  const clue = await part('clue').textContent();
  await page.keyboard.type(`${ANIMALS.find((row) => row[2] === clue)![0]![0]}\n`);
  await expect(part('feedback')).toContainText('Right!');
  await expect(part('guesses-left')).toHaveText('Wrong guesses: 0 of 9');
});
