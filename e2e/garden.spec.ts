import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { button, downloaded, openFile } from './practice-play';

test.use({ reducedMotion: 'reduce', viewport: { width: 320, height: 568 } });

const FOX = readFileSync(
  new URL('../apps/demo/src/practice/fixtures/progress-file-v1-garden.json', import.meta.url),
);

test('a plant comes in a file, is moved by keyboard, moves in a second tab, and leaves in a file', async ({
  page,
  context,
}) => {
  await page.goto('./#/progress');
  await openFile(page, FOX);
  await button(page, 'Add the progress').click();
  await expect(page.getByText('The progress was added.')).toBeVisible();
  await page.goto('./#/garden');
  await button(page, 'Tulip').waitFor();
  const other = await context.newPage();
  await other.goto('./#/garden');
  const before = await button(other, 'Tulip').getAttribute('style');

  await button(page, 'Tulip').press('Enter');
  await expectNoAxeViolations(page);
  await expectNoSidewaysScroll(page);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Tulip')).toBeFocused();
  await expect(button(other, 'Tulip')).not.toHaveAttribute('style', before!);

  await page.goto('./#/progress');
  const file = JSON.parse(String(await downloaded(page, 'Save to a file')));
  expect(file.learners[0].garden.plants).toEqual({ tulip: [5, 2] });
});
