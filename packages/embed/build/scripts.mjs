// The source of each script that comes from a table: one for each game, language and level of the dictionary, and the sounds.
import { stylesBeyond, stylesFor } from '../../../scripts/styles.mjs';
import { GAMES, importSource, LOCALES } from '../../../scripts/tables.mjs';
import { inPackage } from './bundle.mjs';

export const { listFor, loadLevel } = await importSource(
  "export { listFor, loadLevel } from '@learn-em/core/internal';",
);

/** The games of the first release, which learn-em.js must go on playing with no other file. It fetches the rest. */
export const BUILT_IN_GAMES = GAMES.filter(({ name }) =>
  ['flower', 'practice', 'snake', 'frog'].includes(name),
);

async function fetchedGameScript(game) {
  const css = await stylesBeyond(BUILT_IN_GAMES, game);
  return [
    `game-${game.name}.js`,
    `import { ${game.Name}View } from '@learn-em/react/internal';
     import { handOver } from './folder/script-value';
     handOver({ View: ${game.Name}View, css: ${JSON.stringify(css)} });`,
    { borrowsPreact: true },
  ];
}

async function gameScript(game) {
  const css = await stylesFor([game], inPackage('src/player/page.css'));
  return [
    `play-${game.name}.js`,
    `import { ${game.Name}View } from '@learn-em/react/internal';
     import { openLink } from './player/open-link';
     openLink(${game.Name}View, ${JSON.stringify(css)});`,
  ];
}

function localeScript(code) {
  return [
    `locale-${code}.js`,
    `import locale from '@learn-em/react/locales/${code}';
     import { handOver } from './folder/script-value';
     handOver(locale);`,
  ];
}

async function levelScript(level) {
  return [
    `dictionary-${level}.js`,
    `import { handOver } from './folder/script-value';
     handOver(${JSON.stringify(await loadLevel(level))});`,
  ];
}

const SOUNDS_SCRIPT = [
  'learn-em-sounds.js',
  `import * as sounds from '../../react/src/sounds/lazy';
   import { handOver } from './folder/script-value';
   handOver(sounds);`,
];

const HAND_IN_SCRIPT = [
  'learn-em-hand-in.js',
  `import * as handIn from '../../react/src/hand-in/lazy';
   import { handOver } from './folder/script-value';
   handOver(handIn);`,
  { borrowsPreact: true },
];

/** Each file's name, its source, whose imports are from src/, and any options for `bundleScript`. */
export function tableScripts() {
  return Promise.all([
    ...GAMES.map(gameScript),
    ...GAMES.filter((game) => !BUILT_IN_GAMES.includes(game)).map(fetchedGameScript),
    ...LOCALES.map(localeScript),
    ...['medium', 'hard'].map(levelScript),
    SOUNDS_SCRIPT,
    HAND_IN_SCRIPT,
  ]);
}
