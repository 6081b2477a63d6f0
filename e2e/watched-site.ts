import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export type WatchedSite = { url: string; errors: string[]; close(): void };

/** Runs in the page. It tells the server, since a list in the page would be lost with the page. */
function reportErrors(): void {
  const report = (error: unknown) => navigator.sendBeacon('/error', `${location.pathname}: ${error}`);
  addEventListener('error', ({ message }) => report(message));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
}

/**
 * A copy of the site whose pages run `script` first and report their errors. WebKit's driver can do neither.
 * `rewrite` may change any page, script or stylesheet.
 */
export async function watchSite(
  site: string,
  script: string,
  rewrite = (text: string) => text,
): Promise<WatchedSite> {
  const errors: string[] = [];
  const first = `<script>(${reportErrors})();${script}</script>`;
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') {
      request.on('data', (message) => errors.push(String(message)));
      return void response.end();
    }
    const file = await fetch(new URL(site).origin + request.url);
    const type = file.headers.get('content-type') ?? 'text/plain';
    response.writeHead(file.status, { 'content-type': type });
    if (!type.startsWith('text/')) return void response.end(Buffer.from(await file.arrayBuffer()));
    const text = rewrite(await file.text());
    response.end(type.includes('html') ? text.replace(/<meta charset[^>]*>/, (meta) => meta + first) : text);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}${new URL(site).pathname}`,
    errors,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
