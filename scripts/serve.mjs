// A plain static host for the tests and the benchmark: node scripts/serve.mjs FOLDER PORT [SUB_PATH]
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/** The last body of each file, with its gzipped form. Zipping takes far longer than reading and comparing. */
const zips = new Map();

function zipOf(file, body) {
  if (!zips.get(file)?.body.equals(body)) zips.set(file, { body, zip: gzipSync(body) });
  return zips.get(file).zip;
}

/** Serves `folder` on localhost, gzipped as a real host would. Port 0 takes a free one. */
export async function serve(folder, { port = 0, subPath = '/' } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname);
      if (!path.startsWith(subPath)) throw new Error('Outside the site');
      const file = join(
        folder,
        normalize(`/${path.slice(subPath.length)}`),
        path.endsWith('/') ? 'index.html' : '',
      );
      const body = await readFile(file);
      const type = TYPES[extname(file)];
      const isZipped = type && request.headers['accept-encoding']?.includes('gzip');
      response.setHeader('content-type', type ?? 'application/octet-stream');
      if (isZipped) response.setHeader('content-encoding', 'gzip');
      response.end(isZipped ? zipOf(file, body) : body);
    } catch {
      response.writeHead(404).end('Not found');
    }
  });
  await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
  return {
    url: `http://localhost:${server.address().port}${subPath}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, port, subPath] = process.argv.slice(2);
  console.log((await serve(folder, { port: Number(port), subPath })).url);
}
