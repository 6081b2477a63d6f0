import { defineConfig } from 'vitest/config';
import { aliases } from './scripts/aliases.mjs';

export default defineConfig({
  resolve: { alias: aliases },
  test: {
    testTimeout: 60_000,
    // The default leaves a core free, which on a machine with two is half of it.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'node', include: ['{packages,apps}/*/src/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['{packages,apps}/*/src/**/*.test.tsx'],
          environment: 'happy-dom',
          // Testing Library looks for a global afterEach, and then cleans up by itself.
          globals: true,
        },
      },
    ],
  },
});
