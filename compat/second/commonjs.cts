// Every new module entry through require, which is what these imports compile to in a .cts file.
import assert from 'node:assert/strict';
import { LearnEmError } from '@learn-em/core';
import * as classroom from '@learn-em/core/classroom';
import * as scheme from '@learn-em/core/scheme';
import * as sounds from '@learn-em/core/sounds';
import * as reactClassroom from '@learn-em/react/classroom';
import french from '@learn-em/react/locales/fr';
import * as reactScheme from '@learn-em/react/scheme';
import * as reactSounds from '@learn-em/react/sounds';
import * as rootClassroom from 'learn-em/classroom';
import german from 'learn-em/locales/de';
import * as rootScheme from 'learn-em/scheme';
import * as rootSounds from 'learn-em/sounds';

for (const { summariseClass } of [classroom, reactClassroom, rootClassroom]) {
  assert.deepEqual(summariseClass([], { register: ['Ava'] }).missing, ['Ava']);
  assert.throws(() => summariseClass(null as never), LearnEmError);
}
for (const { schemeCatalog } of [scheme, reactScheme, rootScheme])
  assert.ok(schemeCatalog.some(({ id }) => id === 'us-grade-k'));
for (const { splitSounds } of [sounds, reactSounds, rootSounds]) assert.equal(splitSounds('ship')?.length, 3);
assert.deepEqual([french.language, german.language], ['fr', 'de']);
