// Checks what a pupil downloads against its limit, after a build: node scripts/check-embed-size.mjs
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { fromRoot } from './root.mjs';
import { GAMES } from './tables.mjs';

const built = (file) => readFileSync(fromRoot('packages/embed/dist', file), 'utf8');

/** A link's page as far as its third script, which is the player. */
const toOpening = (page) => page.slice(0, [...page.matchAll(/<script>/g)][2].index);

/** Gzipped bytes, which docs/maintainers/performance.md sets beside the budgets. */
const DOWNLOADS = [
  { name: 'A flower link, to its opening screen', text: toOpening(built('play.html')), limit: 45_000 },
  { name: 'A lesson link, to its opening screen', text: toOpening(built('play-lesson.html')), limit: 45_000 },
  { name: 'The whole of play.html', text: built('play.html'), limit: 80_000 },
  { name: 'The whole of play-lesson.html', text: built('play-lesson.html'), limit: 74_000 },
  ...GAMES.filter(({ name }) => name !== 'flower').map(({ name }) => ({
    name: `What a ${name} link adds`,
    text: built(`view-${name}.js`),
    limit: 22_500,
  })),
  { name: 'The rest of a flower link', text: built('rest-of-flower.js'), limit: 28_500 },
  { name: 'The rest of any other game', text: built('rest-of-game.js'), limit: 16_000 },
  { name: "A lesson link's games", text: built('lesson-games.js'), limit: 94_000 },
  { name: 'A lesson for learn-em.js', text: built('learn-em-lesson.js'), limit: 116_000 },
  { name: 'learn-em.js', text: built('learn-em.js'), limit: 119_000 },
  { name: 'The sounds', text: built('learn-em-sounds.js'), limit: 70_000 },
];

for (const { name, text, limit } of DOWNLOADS) {
  const bytes = gzipSync(text).length;
  const verdict = `, ${bytes > limit ? 'OVER' : 'within'} ${limit / 1000} KB`;
  console.log(`${name}: ${(bytes / 1000).toFixed(1)} KB gzipped${verdict}`);
  if (bytes > limit) process.exitCode = 1;
}
