import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { decodeActivity, type Activity } from '@learn-em/core';
import { buildScormZip } from './scorm-zip';

const title = `</title><b>"Tom" & Ann's\u0000\u000b`;
const activity: Activity = { game: 'snake', list: { title, language: 'en', words: [{ word: 'rain' }] } };

test.each(['1.2', '2004'] as const)(
  'a %s zip lists all that it holds, and holds the activity',
  async (version) => {
    const { 'imsmanifest.xml': xml, ...files } = unzipSync(await buildScormZip(activity, { version }));
    const manifest = strFromU8(xml!);
    expect([...manifest.matchAll(/<file href="(.*?)"/g)].map(([, name]) => name)).toEqual(Object.keys(files));
    expect(manifest).toContain('<title>&lt;/title&gt;&lt;b&gt;&quot;Tom&quot; &amp; Ann&#39;s</title>');
    expect(manifest).not.toMatch(/mastery/i);

    const [, code, scorm] = /data-activity="(.*?)" data-scorm="(.*?)"/.exec(strFromU8(files['index.html']!))!;
    expect([await decodeActivity(code!), scorm]).toEqual([{ ok: true, activity }, version]);
    expect(strFromU8(files['andika-latin.woff2']!.slice(0, 4))).toBe('wOF2');
  },
);

test.each([
  ['en', 'rain', ['latin']],
  ['pl', 'kot', ['latin', 'latin-ext']],
  ['ru', 'кот', ['latin', 'cyrillic']],
])('a zip in %s holds only the fonts that it needs', async (language, word, subsets) => {
  const files = unzipSync(await buildScormZip({ game: 'flower', list: { language, words: [{ word }] } }));
  expect(Object.keys(files).flatMap((name) => /^andika-(.*)\.woff2/.exec(name)?.[1] ?? [])).toEqual(subsets);
});

test('the same activity gives the same bytes', async () => {
  expect(
    Buffer.compare(await buildScormZip(activity), await buildScormZip(activity, { version: '1.2' })),
  ).toBe(0);
});

test('a wrong version is refused', async () => {
  await expect(buildScormZip(activity, { version: 2004 as never })).rejects.toMatchObject({
    code: 'invalid-option',
  });
});
