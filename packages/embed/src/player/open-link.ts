import type { GameView } from '@learn-em/react/internal';
import { localesBeside } from '../folder/locales';
import { followWithRest } from '../later/rest';
import { followReleases } from './follow-releases';
import { handInUrlOfPage } from './hand-in-url';
import { KeptPage } from './KeptPage';
import { openPage } from './open-page';

/** Opens play.html with the one game that its link names. */
export function openLink(View: GameView, css: string, restScript: string): void {
  openPage({
    code: location.hash,
    css,
    viewOf: () => View,
    locales: localesBeside(location.href),
    Player: KeptPage,
    handInUrl: handInUrlOfPage(),
  });
  followWithRest(restScript);
  followReleases();
}
