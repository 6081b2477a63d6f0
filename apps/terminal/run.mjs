// Bundles the game with core's source, which takes a moment, then plays it.
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { fromRoot } from '../../scripts/root.mjs';

/** Writes the game as one file that Node can run. */
export async function bundleTerminal(outfile) {
  await build({
    entryPoints: [fromRoot('apps/terminal/src/main.ts')],
    outfile,
    bundle: true,
    platform: 'node',
  });
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const file = fromRoot('apps/terminal/dist/main.cjs');
  await bundleTerminal(file);
  await import(pathToFileURL(file).href);
}
