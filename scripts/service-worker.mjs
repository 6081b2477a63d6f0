import { readFileSync } from 'node:fs';
import { releaseOf, versionOf } from './release.mjs';

/** Text that a file holds, and that whatever may come in its place does not. A header can carry only ASCII. */
function markOf(name, contents) {
  const title = name.endsWith('.html') ? /<title>[ -;=-~]*/.exec(contents)?.[0].trim() : undefined;
  return releaseOf(contents) ?? title;
}

/**
 * The text of a service worker that stores `files`, given as names and contents. It changes with any of them.
 * `extraOf` names the extra, such as a language, that a file belongs to. An extra is stored once it is used.
 */
export function serviceWorker(files, extraOf = () => undefined) {
  const names = files.map(([name]) => name);
  const namesIn = (extra) => names.filter((name) => extraOf(name) === extra);
  const extras = [...new Set(names.flatMap((name) => extraOf(name) ?? []))];
  const store = {
    version: versionOf(files),
    files: namesIn(undefined),
    extras: Object.fromEntries(extras.map((extra) => [extra, namesIn(extra)])),
    marks: Object.fromEntries(files.map(([name, contents]) => [name, markOf(name, String(contents))])),
  };
  const worker = readFileSync(new URL('service-worker.js', import.meta.url), 'utf8');
  return `const STORE = ${JSON.stringify(store)};\n${worker}`;
}
