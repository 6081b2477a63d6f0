// The variables that a host's stylesheet sets.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const VARIABLES = [
  'accent',
  'correct',
  'edge',
  'face',
  'font',
  'font-size',
  'grass',
  'hill',
  'horizon',
  'ink',
  'leaf',
  'max-width',
  'on-accent',
  'paper',
  'petal',
  'radius',
  'sky',
  'soil',
  'wrong',
];

for (const entry of ['@learn-em/react/styles.css', 'learn-em/styles.css']) {
  const css = readFileSync(new URL(import.meta.resolve(entry)), 'utf8');
  const unread = VARIABLES.filter((name) => !new RegExp(`var\\(\\s*--learn-em-${name}\\s*[,)]`).test(css));
  assert.deepEqual(unread, [], `${entry} no longer reads these variables`);
}
