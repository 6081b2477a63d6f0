// Checks what a pupil downloads against its limit, after a build: node scripts/check-embed-size.mjs
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { fromRoot } from './root.mjs';
import { GAMES } from './tables.mjs';

/** Gzipped bytes, which docs/maintainers/performance.md sets beside the budgets. e2e/embed-link.spec.ts checks that a link asks for these files and no others. */
const DOWNLOADS = [
  ...GAMES.map(({ name }) => ({
    name: `A ${name} link`,
    files: ['play.html', `play-${name}.js`],
    limit: name === 'flower' ? 69_500 : 70_500,
  })),
  { name: 'The rest of a flower link', files: ['rest-of-flower.js'], limit: 28_500 },
  { name: 'The rest of any other game', files: ['rest-of-game.js'], limit: 16_000 },
  { name: 'A lesson link, to its home', files: ['play.html', 'play-lesson.js'], limit: 62_000 },
  { name: "A lesson link's games", files: ['lesson-games.js'], limit: 92_000 },
  { name: 'A lesson for learn-em.js', files: ['learn-em-lesson.js'], limit: 115_000 },
  { name: 'learn-em.js', files: ['learn-em.js'], limit: 119_000 },
  { name: 'The sounds', files: ['learn-em-sounds.js'], limit: 70_000 },
];

const gzipped = (file) => gzipSync(readFileSync(fromRoot('packages/embed/dist', file))).length;

for (const { name, files, limit } of DOWNLOADS) {
  const bytes = files.reduce((sum, file) => sum + gzipped(file), 0);
  const verdict = `, ${bytes > limit ? 'OVER' : 'within'} ${limit / 1000} KB`;
  console.log(`${name}: ${(bytes / 1000).toFixed(1)} KB gzipped${verdict}`);
  if (bytes > limit) process.exitCode = 1;
}
