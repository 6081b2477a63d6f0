import { readFileSync } from 'node:fs';
import { fromRoot } from '../../../scripts/root.mjs';
import { serviceWorker } from '../../../scripts/service-worker.mjs';

/** The language of a script that holds the site's, the library's or the player's text. */
function languageOf({ fileName, moduleIds = [] }) {
  const source = moduleIds.length === 1 ? moduleIds[0] : '';
  return (/^embed\/locale-([a-z]{2})\b/.exec(fileName) ?? /\/locales\/([a-z]{2})\.ts$/.exec(source))?.[1];
}

const holdsPackagedPlayer = ({ moduleIds = [] }) =>
  moduleIds.some((id) => id.endsWith('/generated/player.ts'));

/** The QR decoder, which is nearly a megabyte, and the guide's pictures. */
const isTeachersAsset = ({ fileName }) => /\.(wasm|webp)$/.test(fileName);

const extraOf = (file) =>
  holdsPackagedPlayer(file) || isTeachersAsset(file) ? 'teachers' : languageOf(file);

/** Writes the site's service worker. */
export function offline() {
  return {
    name: 'offline',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const files = Object.values(bundle)
          // Every browser that we support takes the WOFF2 fonts.
          .filter(({ fileName }) => !fileName.endsWith('.woff'))
          .map((file) => [file.fileName, file.code ?? file.source]);
        const icon = ['icon.svg', readFileSync(fromRoot('apps/demo/public/icon.svg'))];
        // A screen could not open offline without a file that it imports.
        const imported = new Set(Object.values(bundle).flatMap((file) => file.imports ?? []));
        const onDemand = (name) => (bundle[name] && !imported.has(name) ? extraOf(bundle[name]) : undefined);
        this.emitFile({
          type: 'asset',
          fileName: 'service-worker.js',
          source: serviceWorker([icon, ...files], onDemand),
        });
      },
    },
  };
}
