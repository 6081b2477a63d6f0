import { expect, test } from '@playwright/test';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { button, part } from './practice-play';
import { startOnEasy } from './site-play';

test.use({ reducedMotion: 'reduce' });

test('a whole sitting is played by keyboard alone, and a miss comes back', async ({ page }) => {
  await page.goto('./#/practice');
  const asked: string[] = [];
  for (let turn = 0; turn < 11; turn++) {
    // The word that comes back is cued by its sentence, and not shown.
    const isReturn = turn === 4;
    await expect(part(page, isReturn ? 'answer' : 'cover')).toBeFocused();
    const word = isReturn ? asked[0]! : (await part(page, 'word').textContent())!;
    asked.push(word);
    if (!isReturn) await page.keyboard.press('Enter');
    if (turn === 0) await page.keyboard.type(`${word}q\n`);
    if (turn === 0) await expect(part(page, 'feedback').first()).toContainText(/(extra|take out “) ?q/);
    // Typing goes to the field from anywhere in the game.
    if (turn === 1) await page.keyboard.press('Tab');
    await page.keyboard.type(`${word}\n`);
    await expect(part(page, 'next')).toBeFocused();
    await page.keyboard.press('Enter');
  }
  expect(new Set(asked).size).toBe(10);
  await expect(part(page, 'start')).toBeFocused();
  await expect(part(page, 'plant')).toHaveCount(10);
});

test('a held Enter does not skip a word', async ({ page }) => {
  await page.goto('./#/practice');
  const word = await part(page, 'word').textContent();
  await page.keyboard.type(`\n${word}`);
  for (let press = 0; press < 5; press++) await page.keyboard.down('Enter');
  await expect(part(page, 'next')).toBeFocused();
});

test('the chooser closes when it is tabbed out of', async ({ page }) => {
  await page.goto('./#/practice');
  await expect(part(page, 'cover')).toBeFocused();
  await part(page, 'not-you').press('Enter');
  await page.keyboard.press('Tab');
  await expect(part(page, 'guest')).toBeFocused();
  await part(page, 'add-learner').press('Tab');
  await expect(part(page, 'learners')).toBeHidden();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test('a word is written by touch alone, and every screen passes axe', async ({ page }) => {
    async function check(): Promise<void> {
      await expectNoAxeViolations(page);
      await expectNoSidewaysScroll(page);
    }
    await startOnEasy(page);
    await page.goto('./#/practice');
    const word = (await part(page, 'word').textContent())!;
    await check();
    await part(page, 'cover').tap();
    for (const [name, value] of Object.entries({
      autocorrect: 'off',
      spellcheck: 'false',
      inputmode: 'none',
    })) {
      await expect(part(page, 'answer')).toHaveAttribute(name, value);
    }
    for (const name of ['Capital letter', 'z', 'z', 'space', 'q', 'Delete']) await button(page, name).tap();
    await expect(part(page, 'answer')).toHaveValue('Zz ');
    await part(page, 'check').tap();
    await check();
    for (const letter of word) await button(page, letter).tap();
    await part(page, 'check').tap();
    await part(page, 'next').tap();
    await part(page, 'keep-garden').tap();
    await button(page, '🐙').tap();
    await check();
    await part(page, 'add-learner').tap();
    await expect(part(page, 'learner')).toHaveText('🐙');
    await part(page, 'garden-button').tap();
    await expect(page.getByRole('listitem')).toHaveText(word);
    await check();
  });
});
