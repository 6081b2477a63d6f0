// The script inside play.html. It only fetches the link's game, so that one request follows the page's.
import { tidyCode } from '@learn-em/core/internal';

const script = document.createElement('script');
// The flower's script also explains a link that names no game that we know.
script.src = `play-${/^v\d+-(practice|snake|frog)-/.exec(tidyCode(location.hash))?.[1] ?? 'flower'}.js`;
script.onerror = () => {
  const main = document.querySelector('main') as HTMLElement;
  main.setAttribute('role', 'alert');
  main.textContent = 'The game could not be loaded. Check your connection, and open the link again.';
};
document.head.append(script);

// A second link, opened in the same tab, changes only the fragment.
addEventListener('hashchange', () => location.reload());
