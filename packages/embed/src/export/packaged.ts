import type { Activity, Lesson } from '@learn-em/core';
import { alphabetOf } from '@learn-em/core/internal';
import { CHARACTERS } from '../generated/page-text';
import { FONTS } from '../generated/player';
import { FONT_FILES, isNeededFor, type FontFile } from '../player/font';
import { codeOf } from './code';
import { languageOf, titleOf } from './title';

type Packaged = { code: string; title: string; language: string; fonts: (FontFile & { base64: string })[] };

/** What a file that holds its own player needs. The activity goes in as a link's code, which needs no escaping. */
export async function packaged(activity: Activity | Lesson): Promise<Packaged> {
  const code = await codeOf(activity);
  // The picker shows the whole alphabet, whatever the words use.
  const text = JSON.stringify([
    activity,
    alphabetOf(activity.list.language),
    (CHARACTERS as Record<string, string>)[languageOf(activity)] ?? '',
  ]);
  const fonts = FONT_FILES.filter((font) => isNeededFor(text, font)).map((font) => ({
    ...font,
    base64: FONTS[font.name] ?? '',
  }));
  return { code, title: titleOf(activity), language: languageOf(activity), fonts };
}
