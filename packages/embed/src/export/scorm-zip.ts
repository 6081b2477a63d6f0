import { strToU8, zipSync } from 'fflate';
import { LearnEmError, type Activity, type Lesson } from '@learn-em/core';
import { fingerprint } from '@learn-em/core/internal';
import { LICENCES, PLAYER_SCRIPT } from '../generated/player';
import type { ScormVersion } from '../scorm/lms';
import { buildManifest } from './manifest';
import { packaged } from './packaged';
import { buildPage } from './page';

/** `version` is `'1.2'` unless given, since more portals take it. */
export type ScormOptions = { version?: ScormVersion };

/** The bytes of a SCORM package that holds the whole game or lesson, and reports to the gradebook. */
export async function buildScormZip(
  activity: Activity | Lesson,
  { version = '1.2' }: ScormOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  if (version !== '1.2' && version !== '2004') {
    throw new LearnEmError('invalid-option', "The SCORM version must be the text '1.2' or '2004'.");
  }
  const { code, title, language, fonts } = await packaged(activity);
  const page = buildPage({
    title,
    language,
    data: { activity: code, scorm: version },
    fonts: fonts.map((font) => ({ ...font, url: font.name })),
    script: '<script src="player.js"></script>',
  });
  const files: Record<string, Uint8Array> = {
    'index.html': strToU8(page),
    'player.js': strToU8(PLAYER_SCRIPT),
    'licences.txt': strToU8(LICENCES),
    ...Object.fromEntries(fonts.map(({ name, base64 }) => [name, strToU8(atob(base64), true)])),
  };
  const manifest = buildManifest({ version, id: fingerprint(code), title, files: Object.keys(files) });
  // A fixed date makes the same activity give the same bytes, and a clock set before 1980 harmless.
  const zip = zipSync({ 'imsmanifest.xml': strToU8(manifest), ...files }, { mtime: new Date(2020, 0, 1) });
  return zip as Uint8Array<ArrayBuffer>;
}
