import { readFileSync } from 'node:fs';
import { releaseOf, versionOf } from './release.mjs';

/** Text that a file holds, and that whatever may come in its place does not. A header can carry only ASCII. */
function markOf(name, contents) {
  const title = name.endsWith('.html') ? /<title>[ -;=-~]*/.exec(contents)?.[0].trim() : undefined;
  return releaseOf(contents) ?? title;
}

/**
 * The text of a service worker that stores `files`, given as names and contents. It changes with any of them.
 * `languageOf` gives the code of a file that only one language needs. It is stored once that language is used.
 */
export function serviceWorker(files, languageOf = () => undefined) {
  const names = files.map(([name]) => name);
  const namesIn = (code) => names.filter((name) => languageOf(name) === code);
  const codes = [...new Set(names.flatMap((name) => languageOf(name) ?? []))];
  const store = {
    version: versionOf(files),
    files: namesIn(undefined),
    languages: Object.fromEntries(codes.map((code) => [code, namesIn(code)])),
    marks: Object.fromEntries(files.map(([name, contents]) => [name, markOf(name, String(contents))])),
  };
  const worker = readFileSync(new URL('service-worker.js', import.meta.url), 'utf8');
  return `const STORE = ${JSON.stringify(store)};\n${worker}`;
}
