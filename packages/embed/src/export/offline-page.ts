import type { Activity, Lesson } from '@learn-em/core';
import { LICENCES, PLAYER_SCRIPT } from '../generated/player';
import { packaged } from './packaged';
import { buildPage } from './page';

/** `handInUrl` goes before the code in a hand-in's link. With none, a child is given the bare code. */
export type OfflineOptions = { handInUrl?: string };

/** The text of one HTML file that holds the game or lesson, its words and its font, and plays with no network. */
export async function buildOfflinePage(
  activity: Activity | Lesson,
  options: OfflineOptions = {},
): Promise<string> {
  const { code, title, language, fonts } = await packaged(activity);
  const { handInUrl } = options;
  return buildPage({
    title,
    language,
    data: { activity: code, ...(handInUrl && { 'hand-in-url': handInUrl }) },
    fonts: fonts.map((font) => ({ ...font, url: `data:font/woff2;base64,${font.base64}` })),
    script: `<script>${PLAYER_SCRIPT}</script>\n<!--\n${LICENCES.replace(/--+/g, '')}-->`,
  });
}
