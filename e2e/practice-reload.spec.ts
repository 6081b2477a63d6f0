import { expect, test } from '@playwright/test';
import { button, keepGarden, part, playWord, readTable, write } from './practice-play';

test.use({ reducedMotion: 'reduce' });

for (const route of ['practice', 'review']) {
  test(`${route}: Show me still counts as help after leaving, and the word stays covered`, async ({
    page,
  }) => {
    await page.clock.install({ time: '2026-03-02T12:00:00Z' });
    await page.goto('./#/practice');
    await keepGarden(page, 'Fox');
    const word = await playWord(page);
    await page.clock.setSystemTime('2026-03-03T12:00:00Z');
    await page.goto('./#/garden');
    await page.goto(`./#/${route}`);
    await part(page, 'hint').click();
    await page.goto('./#/garden');
    await part(page, 'plant').waitFor();
    await page.goto(`./#/${route}`);
    await part(page, 'cover').click();
    await page.reload();
    await write(page, word);
    expect((await readTable(page, 'Fox'))[word]).toEqual([
      '2 (1 with help)',
      'Needed help',
      '',
      '2026-03-04',
    ]);
  });
}

test('a miss is still put right after a reload, counts once, and is erased with the child', async ({
  page,
}) => {
  await page.goto('./#/practice');
  const word = (await part(page, 'word').textContent())!;
  await part(page, 'cover').click();
  await part(page, 'answer').fill('zz');
  await page.keyboard.press('Enter');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await part(page, 'keep-garden').click();
  await page.getByLabel('Nickname').fill('Fox');
  await part(page, 'add-learner').click();
  await expect(part(page, 'learner')).toHaveText('Fox');
  await page.reload();
  await expect(part(page, 'mark').first()).toBeVisible();
  await write(page, word);
  await part(page, 'cover').click();
  expect((await readTable(page, 'Fox'))[word]!.slice(0, 3)).toEqual(['1', 'Missed', 'zz']);
  await button(page, 'Erase this child').click();
  await button(page, 'Yes, erase').click();
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});
