// Checks what a pupil downloads against its budget, after a build: node scripts/check-embed-size.mjs
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { fromRoot } from './root.mjs';
import { GAMES } from './tables.mjs';

/** Gzipped bytes. e2e/embed-link.spec.ts checks that a link asks for these files and no others. */
const DOWNLOADS = [
  ...GAMES.map(({ name }) => ({
    name: `A ${name} link`,
    files: ['play.html', `play-${name}.js`],
    budget: 50_000,
  })),
  { name: 'learn-em.js', files: ['learn-em.js'], budget: 85_000 },
];

const gzipped = (file) => gzipSync(readFileSync(fromRoot('packages/embed/dist', file))).length;

for (const { name, files, budget } of DOWNLOADS) {
  const bytes = files.reduce((sum, file) => sum + gzipped(file), 0);
  const limit = `, ${bytes > budget ? 'OVER' : 'within'} ${budget / 1000} KB`;
  console.log(`${name}: ${(bytes / 1000).toFixed(1)} KB gzipped${limit}`);
  if (bytes > budget) process.exitCode = 1;
}
