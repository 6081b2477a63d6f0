import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';

const COPY = '?sounds';

/** Modules with no state, which both the games and the sounds use. */
const COPIED = '(check-spelling|same-letter|variants|letter-names|grammar|joins)';
const IN_SOUNDS = /[\\/](core[\\/]src[\\/]sounds|sounds[\\/]lazy)[\\/]/;

/**
 * An esbuild plugin that gives the sounds their own copy of what they share with the games. Shared code becomes a
 * chunk of the library. An app's bundler then loads all that the sounds need of it with any game that may fetch them.
 */
export const copiesForSounds = {
  name: 'copies-for-sounds',
  setup(build) {
    build.onResolve(
      { filter: new RegExp(`^\\..*/${COPIED}$`) },
      ({ path, importer, resolveDir, pluginData }) =>
        pluginData === COPY || IN_SOUNDS.test(importer)
          ? { path: resolve(resolveDir, `${path}.ts`), suffix: COPY }
          : undefined,
    );
    build.onLoad({ filter: new RegExp(`${COPIED}\\.ts$`) }, async ({ path, suffix }) =>
      suffix === COPY ? { contents: await readFile(path), loader: 'ts', pluginData: COPY } : undefined,
    );
  },
};
