import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'tsup';
import { copiesForSounds } from './copies-for-sounds.mjs';
import { fromRoot, root } from './root.mjs';
import { stylesForLesson, stylesOfGame, wholeStyles } from './styles.mjs';
import { GAMES, LOCALES } from './tables.mjs';
import { writeIfChanged } from './write-if-changed.mjs';

const ENTRIES = {
  core: {
    index: 'index.ts',
    packs: 'packs/index.ts',
    sounds: 'sounds/index.ts',
    classroom: 'classroom/index.ts',
    scheme: 'scheme/index.ts',
    import: 'import/index.ts',
  },
  react: {
    index: 'index.ts',
    packs: 'packs.ts',
    sounds: 'sounds.ts',
    classroom: 'classroom.ts',
    scheme: 'scheme.ts',
    ...Object.fromEntries(LOCALES.map((code) => [`locales/${code}`, `locales/${code}.ts`])),
  },
};

/**
 * esbuild has each file import every chunk behind it, in case one has side effects. None has, as package.json says, so
 * an app's bundler drops those imports, and warns of each.
 */
function dropBareImports(folder) {
  for (const name of readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.js'))) {
    const file = `${folder}/${name}`;
    writeFileSync(file, readFileSync(file, 'utf8').replace(/^import "\.\.?\/chunk-\w+\.js";\n/gm, ''));
  }
}

/** Builds packages/core or packages/react. Core is bundled into React, so that each tarball installs alone. */
export async function buildLibrary(name) {
  const inPackage = (path) => fromRoot('packages', name, path).replaceAll('\\', '/');
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(inPackage('package.json'), 'utf8'));
  rmSync(inPackage('dist'), { recursive: true, force: true });
  await build({
    config: false,
    entry: Object.fromEntries(
      Object.entries(ENTRIES[name]).map(([to, from]) => [to, inPackage(`src/${from}`)]),
    ),
    outDir: inPackage('dist'),
    tsconfig: fromRoot('tsconfig.base.json'),
    format: ['esm', 'cjs'],
    platform: 'neutral',
    target: 'es2020',
    // The root package exposes core's main entry with no dependencies, so the one that it needs is bundled.
    external: Object.keys({ ...dependencies, ...peerDependencies }).filter(
      (dependency) => dependency !== 'fflate',
    ),
    esbuildOptions: (options) => Object.assign(options, { charset: 'utf8', conditions: ['browser'] }),
    esbuildPlugins: name === 'react' ? [copiesForSounds] : [],
    dts: { compilerOptions: { baseUrl: root } },
    silent: true,
  });
  dropBareImports(inPackage('dist'));
  for (const file of ['LICENSE', 'NOTICE']) copyFileSync(fromRoot(file), inPackage(file));

  if (existsSync(inPackage('src/styles.css'))) {
    const whole = await wholeStyles(GAMES);
    writeIfChanged(inPackage('dist/styles.css'), whole);
    writeIfChanged(inPackage('dist/styles.layer.css'), `@layer learn-em{${whole}}`);
    writeIfChanged(inPackage('dist/styles/lesson.css'), await stylesForLesson(GAMES));
    for (const game of GAMES)
      writeIfChanged(inPackage(`dist/styles/${game.name}.css`), await stylesOfGame(game));
    // Only the components are client code. The packs stay importable from a server component.
    for (const file of ['dist/index.js', 'dist/index.cjs'].map(inPackage)) {
      writeFileSync(file, `'use client';\n${readFileSync(file, 'utf8')}`);
    }
  }
}
