// The React package and the one from the git URL repeat core's new entries.
import assert from 'node:assert/strict';
import * as classroom from '@learn-em/core/classroom';
import * as scheme from '@learn-em/core/scheme';
import * as sounds from '@learn-em/core/sounds';
import * as reactClassroom from '@learn-em/react/classroom';
import * as reactScheme from '@learn-em/react/scheme';
import * as reactSounds from '@learn-em/react/sounds';
import * as rootClassroom from 'learn-em/classroom';
import french from 'learn-em/locales/fr';
import * as rootScheme from 'learn-em/scheme';
import * as rootSounds from 'learn-em/sounds';

const entries: object[][] = [
  [classroom, reactClassroom, rootClassroom],
  [scheme, reactScheme, rootScheme],
  [sounds, reactSounds, rootSounds],
];
for (const [own = {}, ...repeats] of entries)
  for (const repeat of repeats) assert.deepEqual(Object.keys(repeat), Object.keys(own));

assert.ok((await rootScheme.loadWeek('england-year-2-doubling')).list.words.length > 0);
assert.equal(french.language, 'fr');
