// The fixture is all that a browser held after a child and a teacher had used the released site, with their links.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { key, part, win } from './embed-play';
import { button, readTable } from './practice-play';

const { at, links, storage } = JSON.parse(readFileSync('e2e/fixtures/device-357b855.json', 'utf8'));

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime(at);
  await page.goto('./icon.svg');
  await page.evaluate((items) => void Object.assign(localStorage, items), storage);
});

test("a released device's links open where the child left them", async ({ page }) => {
  await page.goto(`./embed/play.html#${links.flower}`);
  await expect(part(page, 'learner')).toHaveText('Fox');
  await expect(part(page, 'progress')).toContainText('Word 2 of 3');
  await expect(key(page, 'z')).toHaveAttribute('data-state', 'wrong');
  await win(page, 'rain');
  await page.reload();
  await expect(part(page, 'progress')).toContainText('Word 3 of 3');

  await page.goto(`./embed/play.html#${links.practice}`);
  await expect(part(page, 'outcome')).toContainText('2 of 3');
  await page.goto(`./embed/play.html#${links.frog}`);
  await expect(page.locator('[data-game=frog]')).toBeVisible();
  await expect(part(page, 'progress')).toContainText('Word 2 of 3');
});

test("a released device's round, choices, garden and list open whole", async ({ page }) => {
  await page.goto('./');
  await expect(button(page, 'Medium')).toHaveAttribute('aria-pressed', 'true');
  await expect(part(page, 'guesses-left')).toHaveText('4 guesses left');
  await page.goto('./#/snake');
  await expect(button(page, 'Fast')).toHaveAttribute('aria-pressed', 'true');

  const table = await readTable(page, 'Fox');
  expect(Object.keys(table).sort()).toEqual(['paint', 'rain', 'train']);
  expect(table.rain).toContain('rane');

  await page.goto('./#/teachers');
  const fields = () =>
    page.locator('input').evaluateAll((all) => all.map((one) => (one as HTMLInputElement).value));
  await expect
    .poll(fields)
    .toEqual(expect.arrayContaining(['Week 4', 'boat', 'coat', 'road', 'The boat sank.']));
});
