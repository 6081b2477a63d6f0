import { expect, type Page } from '@playwright/test';

export { expectNoAxeViolations } from './axe';

export async function expectNoSidewaysScroll(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
