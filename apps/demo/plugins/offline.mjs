import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** Writes the service worker, with the list of files to store and a version that changes with any of them. */
export function offline() {
  return {
    name: 'offline',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        // Every browser that we support takes the WOFF2 fonts.
        const files = Object.values(bundle).filter(({ fileName }) => !fileName.endsWith('.woff'));
        const hash = files.reduce((sum, file) => sum.update(file.code ?? file.source), createHash('sha256'));
        const site = {
          version: hash.digest('hex').slice(0, 12),
          files: ['icon.svg', ...files.map((file) => file.fileName)],
        };
        const worker = readFileSync(new URL('service-worker.js', import.meta.url), 'utf8');
        this.emitFile({
          type: 'asset',
          fileName: 'service-worker.js',
          source: `const SITE = ${JSON.stringify(site)};\n${worker}`,
        });
      },
    },
  };
}
