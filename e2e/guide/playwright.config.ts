import { defineConfig } from '@playwright/test';
import { chromiumOptions } from '../../scripts/chromium.mjs';
import { fromRoot } from '../../scripts/root.mjs';

/** For `npm run guide`, which rewrites committed pictures and so is kept apart from the tests. */
export default defineConfig({
  testMatch: 'pictures.ts',
  outputDir: process.env.TEST_OUTPUT ?? fromRoot('test-results'),
  timeout: 600_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    launchOptions: chromiumOptions(),
    actionTimeout: 30_000,
    serviceWorkers: 'block',
    locale: 'en-GB',
    deviceScaleFactor: 1.5,
    contextOptions: { reducedMotion: 'reduce' },
  },
});
