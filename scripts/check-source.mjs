// Lint, formatting, types and the docs' examples. They run side by side, and all of them run even if one fails.
import { spawn } from 'node:child_process';
import { root } from './root.mjs';

const CHECKS = [
  'npx eslint .',
  'npx prettier --check --log-level warn .',
  'npx tsc',
  'node scripts/check-docs.mjs',
];

function passes(command) {
  return new Promise((resolve) => {
    spawn(command, { cwd: root, shell: true, stdio: 'inherit' }).on('close', (code) => resolve(code === 0));
  });
}

const results = await Promise.all(CHECKS.map(passes));
const failed = CHECKS.filter((_, at) => !results[at]);
if (failed.length > 0) {
  console.error(`Failed: ${failed.join('; ')}`);
  process.exitCode = 1;
}
