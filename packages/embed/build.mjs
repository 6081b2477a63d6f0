import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { fromRoot, root } from '../../scripts/root.mjs';
import { bundle, bundleScript, inPackage } from './build/bundle.mjs';
import { stylesModule } from './build/styles.mjs';

/** The scripts that play.html may fetch, each as `play-NAME.js`. */
const PLAY_SCRIPTS = ['flower', 'practice', 'snake', 'frog', 'spanish', 'learners'];

const FONT_SUBSETS = ['latin', 'latin-ext', 'cyrillic'];

/** What the scripts hold of other people's work. */
const BUNDLED = { Preact: 'preact', fflate: 'fflate', 'The Andika font': '@fontsource/andika' };

const entry = (name) => `src/player/entries/${name}.ts`;

function licences() {
  const others = Object.entries(BUNDLED).map(([name, folder]) => [
    name,
    inPackage('node_modules', folder, 'LICENSE'),
  ]);
  return [["Learn 'Em", fromRoot('LICENSE')], ...others]
    .map(([name, file]) => `== ${name} ==\n\n${readFileSync(file, 'utf8').trim()}\n`)
    .join('\n');
}

/** A file that would not change is left alone, so that a running dev server does not reload. */
function generate(name, source) {
  const file = inPackage('src/generated', name);
  mkdirSync(inPackage('src/generated'), { recursive: true });
  if (readFileSync(file, { encoding: 'utf8', flag: 'a+' }) !== source) writeFileSync(file, source);
}

async function playHtml() {
  const module = await bundle({ entryPoints: ['src/player/play-page.ts'], format: 'esm' });
  const { playPage } = await import(`data:text/javascript,${encodeURIComponent(module)}`);
  return playPage(await bundleScript(entry('start')));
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
  generate('styles.ts', await stylesModule());
  const scripts = [
    ['learn-em.js', 'src/element/index.ts'],
    ...PLAY_SCRIPTS.map((name) => [`play-${name}.js`, entry(name)]),
  ];
  const fonts = FONT_SUBSETS.map((subset) => [
    `andika-${subset}.woff2`,
    readFileSync(inPackage(`node_modules/@fontsource/andika/files/andika-${subset}-400-normal.woff2`)),
  ]);
  const [packaged, page, ...built] = await Promise.all([
    bundleScript(entry('packaged')),
    playHtml(),
    ...scripts.map(async ([name, source]) => [name, await bundleScript(source)]),
  ]);
  if (/<\/script|<!--/i.test(packaged))
    throw new Error('The packaged player would end its own <script> element.');

  const base64 = Object.fromEntries(fonts.map(([name, bytes]) => [name, bytes.toString('base64')]));
  generate(
    'player.ts',
    `export const PLAYER_SCRIPT: string = ${JSON.stringify(packaged)};
export const LICENCES: string = ${JSON.stringify(licences())};
export const FONTS: Record<string, string> = ${JSON.stringify(base64)};
`,
  );

  const files = new Map([...built, ...fonts, ['play.html', page], ['licences.txt', licences()]]);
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
