// A lesson as a link, a snippet or a file.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { decodeLesson } from '@learn-em/core';
import {
  buildOfflinePage,
  buildScormZip,
  iframeCode,
  playerLink,
  scriptSnippet,
  type Lesson,
  type OfflineOptions,
} from '@learn-em/embed/export';
import * as documents from './documents.js';

const lesson: Lesson = documents.lesson;
const player = 'https://school.example/spelling/play.html';

const link = new URL(await playerLink(lesson, player));
assert.ok(link.href.startsWith('https://school.example/spelling/'));
assert.deepEqual(await decodeLesson(link.hash.slice(1)), { ok: true, lesson });
assert.match(await iframeCode(lesson, player), /<iframe/);
assert.match(await scriptSnippet(lesson, player), /spelling\/learn-em\.js/);

const page = createRequire(import.meta.url).resolve('@learn-em/embed/play-lesson.html');
assert.match(readFileSync(page, 'utf8'), /^<!doctype html>/i);

const options: OfflineOptions = { handInUrl: 'https://school.example/spelling/#/class/' };
assert.match(await buildOfflinePage(lesson, options), /^<!doctype html>[^]*school\.example/i);

const zip = await buildScormZip(lesson, { version: '2004' });
assert.match(Buffer.from(zip).toString('latin1'), /^PK[^]*imsmanifest\.xml/);
