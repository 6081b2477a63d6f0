// The script inside play.html. It only fetches the link's game, so that one request follows the page's.
import { tidyCode } from '@learn-em/core/internal';
import { GAME_NAMES } from '../../generated/names';

const script = document.createElement('script');
const [, game = ''] = tidyCode(location.hash).split('-', 2);
// Any game's script can explain a link that names no game that we know.
script.src = `play-${GAME_NAMES.includes(game) ? game : GAME_NAMES[0]}.js`;
// A game that has started has replaced the message. A filter's page of HTML loads as a script, and starts nothing.
script.onload = script.onerror = () => {
  const message = document.querySelector('.not-started');
  if (!message) return;
  message.outerHTML =
    '<p role="alert">The game could not be loaded. Check your connection, or ask whether a filter is blocking it.</p>';
};
document.head.append(script);

// A second link, opened in the same tab, changes only the fragment.
addEventListener('hashchange', () => location.reload());
