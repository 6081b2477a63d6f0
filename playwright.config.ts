import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/chromium.mjs';

/** Set SITE_URL to test a site that is already being served, such as the one from `npm start`. */
const { SITE_URL } = process.env;

// The built site is tested under a sub-path, where an absolute address would break.
const BUILT_SITE = 'http://localhost:4817/school/spelling/';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  outputDir: process.env.TEST_OUTPUT ?? 'test-results',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  // Tests are dealt out one by one, so that no worker is left with a long file at the end.
  fullyParallel: true,
  workers: SITE_URL ? 1 : 2,
  // A test that passes only at its second try is listed as flaky, and should be mended.
  retries: SITE_URL ? 0 : 1,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: { baseURL: SITE_URL ?? BUILT_SITE, launchOptions: chromiumOptions(), serviceWorkers: 'block' },
  webServer: SITE_URL
    ? undefined
    : { command: 'node scripts/serve.mjs apps/demo/dist 4817 /school/spelling/', url: BUILT_SITE },
});
