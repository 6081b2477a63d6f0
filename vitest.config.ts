import { defineConfig } from 'vitest/config';
import { aliases } from './scripts/aliases.mjs';

export default defineConfig({
  resolve: { alias: aliases },
  test: {
    testTimeout: 60_000,
    // The default leaves a core free, which on a machine with two is half of it.
    maxWorkers: '100%',
    // Rendering makes much short-lived garbage, which a larger nursery collects less often.
    execArgv: ['--max-semi-space-size=64', '--min-semi-space-size=32'],
    projects: [
      {
        extends: true,
        test: {
          name: 'pure',
          include: ['{packages/{core,embed},apps/*}/src/**/*.test.ts'],
          // These files share a process and its modules, so each must put back any global that it changes.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'node', include: ['packages/react/src/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['{packages,apps}/*/src/**/*.test.tsx'],
          environment: 'happy-dom',
          // Testing Library looks for a global afterEach, and then cleans up by itself.
          globals: true,
          setupFiles: ['packages/react/test/no-owner-stacks.ts'],
        },
      },
    ],
  },
});
