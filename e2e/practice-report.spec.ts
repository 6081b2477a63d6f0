import { expect, test } from '@playwright/test';
import { expectNoAxeViolations } from './access';
import { keepGarden, playWord, readTable } from './practice-play';

test.use({ reducedMotion: 'reduce', viewport: { width: 320, height: 568 } });

test('the whole table of progress fits across a phone', async ({ page }) => {
  await page.goto('./#/practice');
  await keepGarden(page, 'Maximiliano José');
  await playWord(page, () => 'murcielagos');
  await playWord(page);
  await readTable(page, 'Maximiliano José');
  const table = page.getByRole('region', { name: 'Words of' });
  expect(await table.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  expect((await page.locator('tbody tr').last().boundingBox())!.height).toBeLessThan(70);
  await expectNoAxeViolations(page);
});
