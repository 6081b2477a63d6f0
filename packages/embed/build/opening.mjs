// The HTML of each page's opening screen, which src/player/opening/ fills in. The player draws it, for a sample link.
import { Window } from 'happy-dom';
import { importSource } from '../../../scripts/tables.mjs';

const { encodeActivity, encodeLesson, gameCatalog } = await importSource(
  "export { encodeActivity, encodeLesson, gameCatalog } from '@learn-em/core';",
);

const words = ['rain', 'train', 'paint', 'day', 'play', 'tray'].map((word) => ({
  word,
  group: word.includes('ai') ? 'ai' : 'ay',
  sentence: `${word}.`,
  emoji: '?',
}));
const list = { title: 'Title', rule: 'Rule', language: 'en', words };

/** Each has every part that a filler may keep. */
export const SAMPLES = {
  activity: await encodeActivity({ game: 'flower', list }),
  lesson: await encodeLesson({
    list,
    steps: gameCatalog.map(({ name }) => ({ game: name })),
    testFrom: '2999-01-01',
  }),
};

/** What a page's scripts draw for a link's code, on a device with nothing stored. */
export async function firstScreen(scripts, code) {
  const window = new Window({
    url: `https://sample.invalid/#${code}`,
    settings: { disableJavaScriptFileLoading: true, handleDisabledFileLoadingAsSuccess: true },
  });
  // Nothing that follows the first frame belongs in it.
  window.requestAnimationFrame = () => 0;
  try {
    window.document.body.innerHTML = '<main></main>';
    for (const script of scripts) window.eval(script);
    await new Promise((resolve) => setImmediate(resolve));
    const main = window.document.querySelector('main');
    if (!main.querySelector('.le-game'))
      throw new Error('The player drew no first screen for the sample link.');
    return main.innerHTML.replace(/[^\0-~]/gu, (char) => `&#${char.codePointAt(0)};`);
  } finally {
    await window.happyDOM.close();
  }
}
