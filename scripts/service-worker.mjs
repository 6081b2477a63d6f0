import { readFileSync } from 'node:fs';
import { releaseOf, versionOf } from './release.mjs';

/** Text that a file holds, and that whatever may come in its place does not. A header can carry only ASCII. */
function markOf(name, contents) {
  const title = name.endsWith('.html') ? /<title>[ -;=-~]*/.exec(contents)?.[0].trim() : undefined;
  return releaseOf(contents) ?? title;
}

/** The text of a service worker that stores `files`, given as names and contents. It changes with any of them. */
export function serviceWorker(files) {
  const store = {
    version: versionOf(files),
    files: files.map(([name]) => name),
    marks: Object.fromEntries(files.map(([name, contents]) => [name, markOf(name, String(contents))])),
  };
  const worker = readFileSync(new URL('service-worker.js', import.meta.url), 'utf8');
  return `const STORE = ${JSON.stringify(store)};\n${worker}`;
}
