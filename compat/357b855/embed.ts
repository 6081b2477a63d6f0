// What a portal is given: links, snippets, files, the script and the player's page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import {
  buildOfflinePage,
  buildScormZip,
  iframeCode,
  playerLink,
  scriptSnippet,
  type Activity,
  type ScormOptions,
  type ScormVersion,
} from '@learn-em/embed/export';
import { activity as fromCore } from './documents.js';

const activity: Activity = fromCore;
const player = 'https://school.example/spelling/play.html';

assert.ok((await playerLink(activity, player)).startsWith(`${player}#`));
assert.match(await iframeCode(activity, player), /<iframe/);
assert.match(await scriptSnippet(activity, player), /spelling\/learn-em\.js/);
assert.match(await buildOfflinePage(activity), /^<!doctype html>/i);

const versions: ScormVersion[] = ['1.2', '2004'];
for (const options of [undefined, ...versions.map((version): ScormOptions => ({ version }))]) {
  const zip: Uint8Array<ArrayBuffer> = await buildScormZip(activity, options);
  assert.match(Buffer.from(zip).toString('latin1'), /^PK[^]*imsmanifest\.xml/);
}

const read = (entry: string): string => readFileSync(new URL(import.meta.resolve(entry)), 'utf8');
assert.match(read('@learn-em/embed/play.html'), /^<!doctype html>/i);
assert.match(read('@learn-em/embed/learn-em.js'), /learn-em-game/);
for (const name of ['@learn-em/core', '@learn-em/react', '@learn-em/embed', 'learn-em']) {
  assert.equal(JSON.parse(read(`${name}/package.json`)).name, name);
}
