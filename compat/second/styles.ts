// The stylesheets that a host imports, and the variable that they gained.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type { ThemeStyle, ThemeVariable } from '@learn-em/react';

const variable: ThemeVariable = '--learn-em-scenery';
export const style: ThemeStyle = { [variable]: 'none', '--learn-em-radius': 0, margin: 0 };

const read = (entry: string): string => readFileSync(new URL(import.meta.resolve(entry)), 'utf8');

for (const name of ['@learn-em/react', 'learn-em']) {
  assert.match(read(`${name}/styles.css`), new RegExp(`var\\(\\s*${variable}\\s*[,)]`));
  assert.match(read(`${name}/styles.layer.css`), /^@layer learn-em\s*\{/);
  for (const sheet of ['flower', 'practice', 'snake', 'frog', 'sort', 'tiles', 'test', 'lesson'])
    assert.match(read(`${name}/styles/${sheet}.css`), /\.learn-em/);
}
