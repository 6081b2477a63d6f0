import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';

const COPY = '?sounds';

/**
 * An esbuild plugin that gives the sounds their own copy of the spelling check. A shared one becomes a chunk of the
 * library that the main entry imports, and an app's bundler then loads it with any game that may fetch the sounds.
 */
export const ownSpellingCheck = {
  name: 'own-spelling-check',
  setup(build) {
    const filter = /\/(check-spelling|same-letter|variants)$/;
    build.onResolve({ filter }, ({ path, importer, resolveDir, pluginData }) => {
      if (pluginData !== COPY && !/[\\/]core[\\/]src[\\/]sounds[\\/]/.test(importer)) return undefined;
      return { path: resolve(resolveDir, `${path}.ts`), suffix: COPY };
    });
    build.onLoad({ filter: /[\\/](check-spelling|same-letter|variants)\.ts$/ }, async ({ path, suffix }) =>
      suffix === COPY ? { contents: await readFile(path), loader: 'ts', pluginData: COPY } : undefined,
    );
  },
};
