// The source of each script that comes from a table: one for each game, language and level of the dictionary, and the sounds.
import {
  joinSheets,
  lazyStyles,
  stylesBeyond,
  stylesForLesson,
  stylesFromGameOn,
} from '../../../scripts/styles.mjs';
import { GAMES, importSource, LOCALES } from '../../../scripts/tables.mjs';
import { inPackage } from './bundle.mjs';
import { importParts, RESTS, sheetsOfRest } from './later-parts.mjs';

export const { listFor, loadLevel } = await importSource(
  "export { listFor, loadLevel } from '@learn-em/core/internal';",
);

/** The games of the first release, which learn-em.js must go on playing with no other file. It fetches the rest. */
export const BUILT_IN_GAMES = GAMES.filter(({ name }) =>
  ['flower', 'practice', 'snake', 'frog'].includes(name),
);

/** The parts that are fetched with their own styles. */
export const STYLED_PARTS = ['settings', 'garden'];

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

/** A game for play.html. */
async function viewScript(game) {
  const css = await stylesFromGameOn(game, sheetsOfRest(RESTS.game), inPackage('src/player/page.css'));
  return [
    `view-${game.name}.js`,
    `import { ${game.Name}View } from '@learn-em/react/internal';
     import { handOver } from './folder/script-value';
     handOver({ View: ${game.Name}View, css: ${JSON.stringify(css)} });`,
    { borrowsPreact: true, borrowsParts: true },
  ];
}

async function restScript(rest) {
  const css = await joinSheets(sheetsOfRest(rest).map((file) => `./${file}`));
  return [
    rest.script,
    `import { handOver } from './folder/script-value';
     ${importParts(rest)}
     handOver({ parts, css: ${JSON.stringify(css)} });`,
    { borrowsPreact: true },
  ];
}

/**
 * The games that follow a lesson's home in a link, and the whole lesson for learn-em.js. The games come with the whole
 * stylesheet, since their rules belong in the middle of it.
 */
async function lessonScripts() {
  const [page, element] = ['src/player/page.css', 'src/element/element.css'].map((file) => inPackage(file));
  const rest = RESTS.lesson;
  const elementCss = withOwnFont(await stylesForLesson(GAMES, element));
  return [
    [
      rest.script,
      `import { VIEWS } from '@learn-em/react/internal';
       import { handOver } from './folder/script-value';
       ${importParts(rest)}
       handOver({ parts, views: VIEWS, css: ${JSON.stringify(await stylesForLesson(GAMES, page))} });`,
      { borrowsPreact: true },
    ],
    [
      'learn-em-lesson.js',
      `import { readLessonCode } from '@learn-em/core/internal';
       import { browserStorage } from '@learn-em/react';
       import { AnyLesson, VIEWS } from '@learn-em/react/internal';
       import { handOver } from './folder/script-value';
       handOver({ readLessonCode, AnyLesson, storage: browserStorage, views: VIEWS, css: ${JSON.stringify(elementCss)} });`,
      { borrowsPreact: true },
    ],
  ];
}

/** See offerFont in src/element/index.ts. */
export const withOwnFont = (css) => css.replace('Andika', 'LearnEmAndika,Andika');

const HAND_IN_SCRIPT = [
  'learn-em-hand-in.js',
  `import * as handIn from '../../react/src/hand-in/lazy';
   import { handOver } from './folder/script-value';
   handOver(handIn);`,
  { borrowsPreact: true },
];

/** A part that is in the React package's `NAME/lazy/`, with its styles. */
async function styledPartScript(name) {
  return [
    `learn-em-${name}.js`,
    `import * as part from '../../react/src/${name}/lazy';
     import { handOver } from './folder/script-value';
     handOver({ part, css: ${JSON.stringify(await lazyStyles(name))} });`,
    { borrowsPreact: true },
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

/** Each file's name, its source, whose imports are from src/, and any options for `bundleScript`. */
export async function tableScripts() {
  return Promise.all([
    ...GAMES.filter(({ name }) => name !== 'flower').map(viewScript),
    ...BUILT_IN_GAMES.map(({ name }) => [`play-${name}.js`, "import './player/entries/stale-page';"]),
    ...[RESTS.game, RESTS.flower].map(restScript),
    ...GAMES.filter((game) => !BUILT_IN_GAMES.includes(game)).map(fetchedGameScript),
    ...LOCALES.map(localeScript),
    ...['medium', 'hard'].map(levelScript),
    ...(await lessonScripts()),
    ...STYLED_PARTS.map(styledPartScript),
    SOUNDS_SCRIPT,
    HAND_IN_SCRIPT,
  ]);
}
