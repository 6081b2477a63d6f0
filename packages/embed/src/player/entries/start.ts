// The script inside play.html. It only fetches the link's game or lesson, so that one request follows the page's.
import { HAND_IN_KIND, LESSON_KIND, tidyCode } from '@learn-em/core/internal';
import { releaseQuery } from '../../folder/release';
import { GAME_NAMES } from '../../generated/names';
import { say, translateWaiting } from '../say';

/** Long enough for what the child is about to play to have the network to itself. */
const OFFLINE_DELAY_MS = 1000;

const code = tidyCode(location.hash);
const [, kind = ''] = code.split('-', 2);

/** Without service workers, as on plain http or in a sandboxed frame, a link simply needs a network. */
async function keepOffline(): Promise<void> {
  // The scope is this page, with or without its ending, so that a school's own worker keeps the rest of the folder.
  await navigator.serviceWorker.register('learn-em-offline.js', { scope: 'play' });
  // Her language came before the worker was there to see it.
  const { serviceWorker } = navigator;
  const tell = (): void => serviceWorker.controller?.postMessage({ extra: document.documentElement.lang });
  serviceWorker.addEventListener('controllerchange', tell);
  tell();
}

function play(): void {
  const script = document.createElement('script');
  // Any game's script can explain a link that names no game that we know.
  script.src = `play-${[...GAME_NAMES, LESSON_KIND].includes(kind) ? kind : GAME_NAMES[0]}.js${releaseQuery()}`;
  // A filter's page of HTML loads as a script, and starts nothing.
  script.onload = script.onerror = () => {
    if (say('notLoaded')) return;
    setTimeout(() => keepOffline().catch(() => {}), OFFLINE_DELAY_MS);
  };
  document.head.append(script);
  translateWaiting();
}

const classPage = document.querySelector('main')?.dataset.classPage;
if (kind !== HAND_IN_KIND) play();
else if (classPage) location.replace(classPage + code);
else say('holdsWork');

// A second link, opened in the same tab, changes only the fragment.
addEventListener('hashchange', () => location.reload());
