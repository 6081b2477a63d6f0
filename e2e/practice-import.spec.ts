import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { button, keepGarden, openFile, part, playWord, readTable } from './practice-play';

test.use({ reducedMotion: 'reduce', viewport: { width: 320, height: 568 } });

const FOX = readFileSync(
  new URL('../apps/demo/src/practice/fixtures/progress-file-v1.json', import.meta.url),
);

async function add(page: Page): Promise<void> {
  await button(page, 'Add the progress').click();
  await expect(page.getByText('The progress was added.')).toBeVisible();
}

test('a child imported into a fresh browser is the one whose garden is shown', async ({ page }) => {
  await page.goto('./#/progress');
  await openFile(page, FOX);
  await add(page);
  await page.goto('./#/garden');
  await expect(part(page, 'plant')).toHaveCount(6);
  await page.reload();
  await expect(part(page, 'learner')).toHaveText('🦊 Fox');
  await expect(part(page, 'plant')).toHaveCount(6);
});

for (const [who, id] of [
  ['child', 'k3f9a1xq'],
  ['guest', ''],
]) {
  test(`another device's ${who} of the same name stays apart, and can be renamed`, async ({ page }) => {
    const file = Buffer.from(String(FOX).replace('🦊', '').replace('k3f9a1xq', id!));
    await page.goto('./#/practice');
    await keepGarden(page, 'Fox');
    await playWord(page);
    const own = await readTable(page, 'Fox');

    await openFile(page, file);
    await expect(page.getByText('Only the nickname matches.')).toBeVisible();
    await page.getByRole('combobox').selectOption('a new child');
    await expect(page.getByText('this child will be “Fox 2”')).toBeVisible();
    await add(page);
    await expect(page.locator('caption')).toContainText('Fox 2: 6 words');
    const other = await readTable(page, 'Fox 2');

    await button(page, 'Rename').click();
    await page.getByLabel('New nickname').fill(' fox');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toHaveText('Another child has that nickname.');
    await expectNoAxeViolations(page);
    await expectNoSidewaysScroll(page);
    await page.getByLabel('New nickname').fill('Vixen');
    await page.keyboard.press('Enter');
    await expect(button(page, 'Rename')).toBeFocused();

    await page.reload();
    await openFile(page, file);
    await expect(page.locator('option:checked')).toHaveText('Vixen');
    await add(page);
    await expect(page.getByRole('group', { name: 'Children' }).getByRole('button')).toHaveText([
      'Fox',
      'Vixen',
    ]);
    expect([await readTable(page, 'Fox'), await readTable(page, 'Vixen')]).toEqual([own, other]);
  });
}
