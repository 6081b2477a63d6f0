import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { fromRoot } from '../../../scripts/root.mjs';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css',
};

const built = (...parts) => fromRoot('packages/embed/dist', ...parts);

/** The player's files. `export.*` is the package's library entry, which no page loads. */
const playerFiles = () => readdirSync(built()).filter((name) => !name.startsWith('export') && extname(name));

/** The site's copies of the links' pages know where its Class page is, so that a hand-in's link leads there. */
function contentsOf(name) {
  const contents = readFileSync(built(name));
  return name.endsWith('.html')
    ? String(contents).replace('<main', '<main data-class-page="../#/class/"')
    : contents;
}

/** Puts the built player at `embed/` in the dev server and in the built site. */
export function embedFiles() {
  return {
    name: 'embed-files',
    configureServer(server) {
      server.middlewares.use('/embed', (request, response, next) => {
        const name = new URL(request.url, 'http://localhost').pathname.slice(1);
        if (!playerFiles().includes(name)) return next();
        response.setHeader('content-type', TYPES[extname(name)] ?? 'application/octet-stream');
        response.end(contentsOf(name));
      });
    },
    generateBundle() {
      for (const name of playerFiles()) {
        this.emitFile({ type: 'asset', fileName: `embed/${name}`, source: contentsOf(name) });
      }
    },
  };
}
