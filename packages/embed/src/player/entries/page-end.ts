// The last script of a link's page. The first screen waits for none of it.
import { releaseQuery } from '../../folder/release';
import { shelf, watchSayings } from '../link/between-scripts';
import { keepOffline } from '../link/keep-offline';
import { say, translateWaiting } from '../link/say';

/** Long enough for what the child is about to play to have the network to itself. */
const OFFLINE_DELAY_MS = 1500;

const allowFonts = (): void => document.querySelector('style[media]')?.removeAttribute('media');

/** Until a game is drawn, the font would only take the network from it. */
function allowFontsOnceDrawn(): void {
  requestAnimationFrame(() =>
    document.querySelector('.not-started') ? allowFontsOnceDrawn() : setTimeout(allowFonts),
  );
}

// Where a service worker has the font, the first screen need not be drawn twice.
if (releaseQuery()) allowFonts();
else allowFontsOnceDrawn();

translateWaiting();
watchSayings(say);
if (shelf().code !== undefined) setTimeout(() => keepOffline().catch(() => {}), OFFLINE_DELAY_MS);
