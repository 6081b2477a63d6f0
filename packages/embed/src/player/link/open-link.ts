import { FlowerView, type GameView } from '@learn-em/react/internal';
import { LENT_PREACT } from '../../folder/lent-preact';
import { localesBeside } from '../../folder/locales';
import { fetchValue } from '../../folder/script-value';
import { followWithRest } from '../../later/rest';
import { KeptPage } from '../KeptPage';
import { openPage } from '../open-page';
import { addStyles } from '../styles';
import { askToSay, shelf } from './between-scripts';
import { followReleases } from './follow-releases';
import { handInUrlOfPage } from './hand-in-url';
import { GAME_IN_PAGE, viewScript } from './pages';

async function fetchView(game: string, lentParts: object): Promise<GameView> {
  type Handed = { View: GameView; css: string };
  const { View, css } = await fetchValue<Handed>(viewScript(game), location.href, {
    ...LENT_PREACT,
    ...lentParts,
  });
  addStyles(document, css);
  return View;
}

/** Draws the activity that the page has read. `restScripts` follow the flower, and any other game. */
export function openLink(restScripts: { flower: string; game: string }, lentParts: object): void {
  const decoded = shelf().activity;
  if (!decoded) return;
  const draw = (View: GameView, restScript: string): void => {
    const locales = localesBeside(location.href);
    openPage({ decoded, viewOf: () => View, locales, Player: KeptPage, handInUrl: handInUrlOfPage() });
    followWithRest(restScript);
  };
  followReleases();
  if (!decoded.ok || decoded.activity.game === GAME_IN_PAGE) return draw(FlowerView, restScripts.flower);
  fetchView(decoded.activity.game, lentParts).then(
    (View) => draw(View, restScripts.game),
    () => askToSay('notLoaded'),
  );
}
