import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { expect, test as base } from '@playwright/test';
import type { Activity } from '../packages/core/src/activity/activity';
import type { Lesson } from '../packages/core/src/lesson/lesson';
import { playerLink } from '../packages/embed/src/export/snippets';

export const DIST = new URL('../packages/embed/dist/', import.meta.url);

/** The player lives under a sub-path, where an absolute address would break. */
export const PLAYER_PATH = '/school/games/';

/** No character set is named, as on many school servers. */
const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

export type Host = {
  origin: string;
  /** The same server under another name, which a browser treats as another site. */
  otherSite: string;
  /** Serves one more file, and gives its address. */
  put(path: string, body: string | Uint8Array, headers?: Record<string, string>): string;
  link(activity: Activity | Lesson): Promise<string>;
  /** Every address asked for, in order. */
  requests: string[];
  /** The uncaught errors so far. A test that expects some takes them out. */
  errors: string[];
};

/** A static host with the built player on it. Each test fails on an uncaught error or a request elsewhere. */
export const test = base.extend<{ host: Host }>({
  host: async ({ context }, use) => {
    const files = new Map<string, { body: string | Uint8Array; headers?: Record<string, string> }>();
    const server = createServer(async (request, response) => {
      const path = new URL(request.url!, 'http://localhost').pathname;
      const built = path.startsWith(PLAYER_PATH) ? new URL(path.slice(PLAYER_PATH.length), DIST) : undefined;
      const body = files.get(path)?.body ?? (built && (await readFile(built).catch(() => undefined)));
      const type = TYPES[extname(path)] ?? 'application/octet-stream';
      response.writeHead(body ? 200 : 404, { 'content-type': type, ...files.get(path)?.headers }).end(body);
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    const { port } = server.address() as AddressInfo;
    const [origin, otherSite] = [`http://localhost:${port}`, `http://127.0.0.1:${port}`];

    const requests: string[] = [];
    const errors: string[] = [];
    context.on('request', (request) => requests.push(request.url()));
    context.on('weberror', (error) => errors.push(String(error.error())));

    await use({
      origin,
      otherSite,
      requests,
      errors,
      put(path, body, headers) {
        files.set(path, { body, headers });
        return origin + path;
      },
      link: (activity) => playerLink(activity, origin + PLAYER_PATH),
    });

    server.closeAllConnections();
    server.close();
    expect(errors).toEqual([]);
    const isOurs = (url: string) =>
      /^(data|file):/.test(url) || url.startsWith(origin) || url.startsWith(`${otherSite}/portal`);
    expect(requests.filter((url) => !isOurs(url))).toEqual([]);
  },
});

/** A whole page around some HTML. */
export function html(body: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Portal</title><body>${body}</body></html>`;
}
