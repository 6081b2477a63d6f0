import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { chromiumOptions } from '../scripts/chromium.mjs';
import { fromRoot, root } from '../scripts/root.mjs';

export default defineConfig({
  root,
  plugins: [storybookTest({ configDir: fromRoot('.storybook') })],
  test: {
    name: 'stories',
    testTimeout: 60_000,
    fileParallelism: false,
    // A new frame for each file would load Storybook, React and axe again.
    isolate: false,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: playwright({ launchOptions: chromiumOptions() }),
      instances: [{ browser: 'chromium' }],
    },
  },
});
