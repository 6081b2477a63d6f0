import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { stamp } from '../../scripts/release.mjs';
import { fromRoot, root } from '../../scripts/root.mjs';
import { serviceWorker } from '../../scripts/service-worker.mjs';
import { lazyStyles, stylesFor, stylesForLesson } from '../../scripts/styles.mjs';
import { GAMES, importSource, LOCALES } from '../../scripts/tables.mjs';
import { writeIfChanged } from '../../scripts/write-if-changed.mjs';
import { bundleInline, bundleScript, inPackage } from './build/bundle.mjs';
import { linkPages } from './build/pages.mjs';
import {
  BUILT_IN_GAMES,
  listFor,
  loadLevel,
  STYLED_PARTS,
  tableScripts,
  withOwnFont,
} from './build/scripts.mjs';

const FONT_SUBSETS = ['latin', 'latin-ext', 'cyrillic'];

/** What the scripts hold of other people's work. */
const BUNDLED = {
  Preact: 'preact',
  fflate: 'fflate',
  uqr: '../../react/node_modules/uqr',
  'The Andika font': '@fontsource/andika',
};

/** What a link can ask for, and so what is stored for use with no network. */
const isForLinks = (name) =>
  /^(play.*html|view-|rest-|lesson-|locale-|andika-|learn-em-(sounds|hand-in|settings|garden))/.test(name);

/** A language is stored only once it has been used. */
const languageOf = (name) => /^locale-(.+)\.js$/.exec(name)?.[1];

function licences() {
  const others = Object.entries(BUNDLED).map(([name, folder]) => [
    name,
    inPackage('node_modules', folder, 'LICENSE'),
  ]);
  return [["Learn 'Em", fromRoot('LICENSE')], ['Words and sounds', fromRoot('NOTICE')], ...others]
    .map(([name, file]) => `== ${name} ==\n\n${readFileSync(file, 'utf8').trim()}\n`)
    .join('\n');
}

const generate = (name, source) => writeIfChanged(inPackage('src/generated', name), source);

const constant = (name, type, value) => `export const ${name}: ${type} = ${JSON.stringify(value)};\n`;

/** The modules that the scripts import. */
async function generateInputs() {
  const names = GAMES.map(({ name }) => name);
  generate(
    'names.ts',
    constant('GAME_NAMES', 'string[]', names) + constant('LOCALE_CODES', 'string[]', LOCALES),
  );

  generate(
    'built-in-views.ts',
    `import type { GameName } from '@learn-em/core';
import { ${BUILT_IN_GAMES.map(({ Name }) => `${Name}View`).join(', ')}, type GameView } from '@learn-em/react/internal';
export const BUILT_IN_VIEWS: Partial<Record<GameName, GameView>> = { ${BUILT_IN_GAMES.map(({ name, Name }) => `${name}: ${Name}View`).join(', ')} };
`,
  );

  const elementCss = withOwnFont(await stylesFor(BUILT_IN_GAMES, inPackage('src/element/element.css')));
  const pageCss = await stylesForLesson(GAMES, inPackage('src/player/page.css'));
  const packagedCss = [pageCss, ...(await Promise.all(STYLED_PARTS.map(lazyStyles)))].join('');
  generate(
    'styles.ts',
    constant('ELEMENT_CSS', 'string', elementCss) + constant('PACKAGED_CSS', 'string', packagedCss),
  );

  // The script has the words already, so these follow their order and leave them out, which compresses better.
  const easy = new Map((await loadLevel('easy')).map((entry) => [entry.word, entry]));
  const entries = listFor({ level: 'easy' }).entries.map(({ word }) => easy.get(word));
  const sentences = entries.map(({ word, sentence }) => sentence.replace(word, '_'));
  const emoji = entries.map((entry) => entry.emoji ?? '');
  generate(
    'easy-words.ts',
    constant('SENTENCES', 'string[]', sentences) + constant('EMOJI', 'string[]', emoji),
  );

  generate(
    'locales.ts',
    `import type { Locale } from '@learn-em/react/internal';
${LOCALES.map((code, at) => `import locale${at} from '@learn-em/react/locales/${code}';`).join('\n')}
export const EVERY_LOCALE: Record<string, Locale> = { ${LOCALES.map((code, at) => `'${code}': locale${at}`).join(', ')} };
`,
  );

  const texts = await importSource("export * from './packages/embed/src/player/page-text';");
  const declare = ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`;
  generate('page-text.ts', Object.entries(texts).map(declare).join(''));
}

async function buildExportEntry() {
  const { build } = await import('tsup');
  await build({
    config: false,
    entry: { export: inPackage('src/export/index.ts').replaceAll('\\', '/') },
    outDir: inPackage('dist'),
    tsconfig: fromRoot('tsconfig.base.json'),
    format: ['esm', 'cjs'],
    outExtension: ({ format }) => ({ js: format === 'cjs' ? '.cjs' : '.js' }),
    platform: 'neutral',
    target: 'es2020',
    noExternal: [/./],
    esbuildOptions: (options) => Object.assign(options, { conditions: ['browser'] }),
    dts: { compilerOptions: { baseUrl: root } },
    silent: true,
  });
  for (const file of ['LICENSE', 'NOTICE']) copyFileSync(fromRoot(file), inPackage(file));
}

/**
 * Writes dist/, and the text in src/generated/ that the sources import. With `types: false` it leaves out the
 * `export` entry, which only the published package needs.
 */
export async function buildEmbed({ types = true } = {}) {
  await generateInputs();
  const scripts = [['learn-em.js', "import './element/index';"], ...(await tableScripts())];
  const fonts = FONT_SUBSETS.map((subset) => [
    `andika-${subset}.woff2`,
    readFileSync(inPackage(`node_modules/@fontsource/andika/files/andika-${subset}-400-normal.woff2`)),
  ]);
  const [packaged, pages, ...built] = await Promise.all([
    bundleInline("import './player/entries/packaged';", { holdsLazyParts: true }),
    linkPages(),
    ...scripts.map(async ([name, source, options]) => [name, await bundleScript(source, options)]),
  ]);

  const base64 = Object.fromEntries(fonts.map(([name, bytes]) => [name, bytes.toString('base64')]));
  generate(
    'player.ts',
    `export const PLAYER_SCRIPT: string = ${JSON.stringify(packaged)};
export const LICENCES: string = ${JSON.stringify(licences())};
export const FONTS: Record<string, string> = ${JSON.stringify(base64)};
`,
  );

  const files = stamp([...built, ...fonts, ...pages, ['licences.txt', licences()]]);
  files.set(
    'learn-em-offline.js',
    serviceWorker(
      [...files].filter(([name]) => isForLinks(name)),
      languageOf,
    ),
  );
  mkdirSync(inPackage('dist'), { recursive: true });
  for (const [name, contents] of files) writeFileSync(inPackage('dist', name), contents);
  // The folder is never emptied first, since a dev server may be reading it.
  for (const name of readdirSync(inPackage('dist'))) {
    if (!files.has(name) && (types || !name.startsWith('export')))
      rmSync(inPackage('dist', name), { recursive: true });
  }
  if (types) await buildExportEntry();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await buildEmbed({ types: !process.argv.includes('--no-types') });
}
