import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { test as base } from '@playwright/test';
import { DIST } from './embed-host';

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript' };

const built = (name: string) => readFileSync(new URL(name, DIST), 'latin1');

export type ChangingHost = {
  url: string;
  /** Whether a file is from the next release. */
  isNext: (name: string) => boolean;
  /** What becomes of the request for a file, in place of its answer. */
  faultOf: (name: string) => 'down' | 'stalls' | 'filtered' | undefined;
  cacheControl: string;
};

/** In the next release, the page is marked, and the letter keys and a hand-in's field are renamed. */
function nextRelease(name: string) {
  const [, release] = / Release (\w+)/.exec(built('play.html'))!;
  const text = built(name)
    .replaceAll(release!, 'eeeeeeeeeeee')
    .replace(/"version":"\w+"/, '"version":"next"')
    .replace(/data-letter|hand-in-code/g, '$&-next');
  return name.endsWith('.html') ? text.replace('<html', '<html data-release="next"') : text;
}

/** The player's folder alone, on a host that can fail or be given a new release. Routes would turn off the cache. */
export const test = base.extend<{ folder: ChangingHost }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder: ChangingHost = {
      url: '',
      isNext: () => false,
      faultOf: () => undefined,
      cacheControl: 'no-store',
    };
    const server = createServer((request, response) => {
      const [, name = ''] = /^\/games\/([\w.-]+)/.exec(request.url!) ?? [];
      const fault = folder.faultOf(name);
      if (fault === 'down') return request.destroy();
      if (fault === 'stalls') return;
      if (fault === 'filtered')
        return response.writeHead(200, { 'content-type': 'text/html' }).end('<p>Blocked');
      try {
        const body = Buffer.from(folder.isNext(name) ? nextRelease(name) : built(name), 'latin1');
        const type = TYPES[extname(name)] ?? 'application/octet-stream';
        response.writeHead(200, { 'content-type': type, 'cache-control': folder.cacheControl }).end(body);
      } catch {
        response.writeHead(404).end();
      }
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    folder.url = `http://localhost:${(server.address() as AddressInfo).port}/games/`;
    await use(folder);
    server.closeAllConnections();
    server.close();
  },
});
