import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fromRoot } from '../../../scripts/root.mjs';
import { bundle, inPackage } from './bundle.mjs';

const REACT = fromRoot('packages/react/src');

const GAME_FOLDERS = ['flower', 'recall', 'practice', 'arcade'];

/** Takes what all games share, and `folders`. */
const sharedWith =
  (...folders) =>
  (folder) =>
    folders.includes(folder) || ![...GAME_FOLDERS, 'learners'].includes(folder);

/** For each script: which folders of styles.css it takes, and any stylesheet of its own. The summary shows the flower. */
const SHEETS = {
  FLOWER_CSS: [sharedWith('flower', 'recall'), 'player/page.css'],
  PRACTICE_CSS: [sharedWith('flower', 'recall', 'practice'), 'player/page.css'],
  ARCADE_CSS: [sharedWith('flower', 'arcade'), 'player/page.css'],
  PACKAGED_CSS: [sharedWith(...GAME_FOLDERS), 'player/page.css'],
  ELEMENT_CSS: [sharedWith(...GAME_FOLDERS), 'element/element.css'],
  LEARNERS_CSS: [(folder) => folder === 'learners'],
};

/** The source of a module with each script's CSS as text. */
export async function stylesModule() {
  const imports = readFileSync(`${REACT}/styles.css`, 'utf8').matchAll(/@import '\.\/(.*)'/g);
  const files = [...imports].map(([, file]) => file);
  const lines = Object.entries(SHEETS).map(async ([name, [takes, ...own]]) => {
    const contents = files
      .filter((file) => takes(dirname(file)))
      .map((file) => `./${file}`)
      .concat(own.map((file) => inPackage('src', file)))
      .map((file) => `@import ${JSON.stringify(file)};`)
      .join('');
    let css = await bundle({ stdin: { contents, loader: 'css', resolveDir: REACT }, minify: true });
    // See offerFont in src/element/index.ts.
    if (name === 'ELEMENT_CSS') css = css.replace('Andika', 'LearnEmAndika,Andika');
    return `export const ${name}: string = ${JSON.stringify(css.trim())};\n`;
  });
  return (await Promise.all(lines)).join('');
}
