import { expect, test } from '@playwright/test';

test.use({ viewport: { width: 320, height: 568 } });

test("the two lines of Frog's score start level", async ({ page }) => {
  await page.goto('./#/frog');
  const starts = await page
    .locator('[data-part=score] > span')
    .evaluate((text) => [...text.getClientRects()].map(({ left }) => left));
  expect(starts).toEqual([starts[0], starts[0]]);
});
