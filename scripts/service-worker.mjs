import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** The text of a service worker that stores `files`, given as names and contents. It changes with any of them. */
export function serviceWorker(files) {
  const hash = files.reduce((sum, [, contents]) => sum.update(contents), createHash('sha256'));
  const site = { version: hash.digest('hex').slice(0, 12), files: files.map(([name]) => name) };
  const worker = readFileSync(new URL('service-worker.js', import.meta.url), 'utf8');
  return `const SITE = ${JSON.stringify(site)};\n${worker}`;
}
