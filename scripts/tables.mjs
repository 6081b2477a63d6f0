// Core's list of games and table of languages, for the build. Whatever names a game or a language is made from these.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { build } from 'esbuild';
import { fromRoot, root } from './root.mjs';

/** Runs a module of TypeScript that imports the packages' source, and gives its exports. */
export async function importSource(contents) {
  const { outputFiles } = await build({
    stdin: { contents, loader: 'ts', resolveDir: root },
    tsconfig: fromRoot('tsconfig.base.json'),
    bundle: true,
    write: false,
    format: 'esm',
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

const { gameCatalog, INTERFACE_LANGUAGES } = await importSource(`
  export { gameCatalog } from '@learn-em/core';
  export { INTERFACE_LANGUAGES } from '@learn-em/core/internal';
`);

/** Each game's name, and the same with a capital, as in `FlowerView`. */
export const GAMES = gameCatalog.map(({ name }) => {
  if (!/^[a-z]+$/.test(name)) throw new Error(`A game's name must be small letters only, unlike "${name}".`);
  return { name, Name: name[0].toUpperCase() + name.slice(1) };
});

/** The languages that have a file in packages/react/src/locales. */
export const LOCALES = Object.keys(INTERFACE_LANGUAGES).filter((code) => code !== 'en');

/** The files that a stylesheet of the React package imports. All paths are from its src folder. */
export function importsOf(sheet) {
  const css = readFileSync(fromRoot('packages/react/src', sheet), 'utf8');
  return [...css.matchAll(/@import '(.*)'/g)].map(([, file]) => posix.join(posix.dirname(sheet), file));
}

/** The files that some games' own styles.css list, once each. */
export function sheetsOf(games) {
  return [...new Set(games.flatMap(({ name }) => importsOf(`games/${name}/styles.css`)))];
}
