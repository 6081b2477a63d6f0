import { expect, test } from 'vitest';
import { decodeActivity, decodeLesson, encodeActivity, encodeLesson } from '../index';
import { checkActivity } from './activity';
import frozen from './fixtures/links-v1-settings.json';

const list = { language: 'en-GB', words: [{ word: 'cat', translation: 'قطة' }, { word: 'dog' }] };
const settings = { textSize: 'large', readAloud: 'always', sounds: false } as const;

test("an activity's and a lesson's links carry the defaults and each translation", async () => {
  const activity = { game: 'flower', list, settings } as const;
  expect(await decodeActivity(await encodeActivity(activity))).toEqual({ ok: true, activity });
  const lesson = { list, steps: [{ game: 'tiles' as const }], settings };
  expect(await decodeLesson(await encodeLesson(lesson))).toEqual({ ok: true, lesson });
});

test('the frozen links open whole', async () => {
  expect(await decodeActivity(frozen.activityCode)).toEqual({ ok: true, activity: frozen.activity });
  expect(await decodeLesson(frozen.lessonCode)).toEqual({ ok: true, lesson: frozen.lesson });
});

test("a later release's settings are left out, and not refused", () => {
  const withSettings = (settings) => checkActivity({ game: 'flower', list, settings }).settings;
  expect(withSettings({ textSize: 'vast', font: 'x', tint: 'blue' })).toEqual({ tint: 'blue' });
  for (const none of [{}, null, 'large', [1]]) expect(withSettings(none)).toBeUndefined();
});

test('a translation over 300 characters is refused by name', () => {
  const words = [{ word: 'cat', translation: 'x'.repeat(301) }];
  expect(() => checkActivity({ game: 'flower', list: { ...list, words } })).toThrow('translation for "cat"');
});
