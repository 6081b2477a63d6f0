import type { Activity } from '@learn-em/core';
import { LICENCES, PLAYER_SCRIPT } from '../generated/player';
import { packaged } from './packaged';
import { buildPage } from './page';

/** The text of one HTML file that holds the game, its words and its font, and plays with no network. */
export async function buildOfflinePage(activity: Activity): Promise<string> {
  const { code, title, language, fonts } = await packaged(activity);
  return buildPage({
    title,
    language,
    data: { activity: code },
    fonts: fonts.map((font) => ({ ...font, url: `data:font/woff2;base64,${font.base64}` })),
    script: `<script>${PLAYER_SCRIPT}</script>\n<!--\n${LICENCES.replace(/--+/g, '')}-->`,
  });
}
