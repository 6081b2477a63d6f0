// The script inside play.html. It only fetches the link's game, so that one request follows the page's.
import { tidyCode } from '@learn-em/core/internal';
import { GAME_NAMES } from '../../generated/names';

const script = document.createElement('script');
const [, game = ''] = tidyCode(location.hash).split('-', 2);
// Any game's script can explain a link that names no game that we know.
script.src = `play-${GAME_NAMES.includes(game) ? game : GAME_NAMES[0]}.js`;
script.onerror = () => {
  const main = document.querySelector('main') as HTMLElement;
  main.setAttribute('role', 'alert');
  main.textContent = 'The game could not be loaded. Check your connection, and open the link again.';
};
document.head.append(script);

// A second link, opened in the same tab, changes only the fragment.
addEventListener('hashchange', () => location.reload());
