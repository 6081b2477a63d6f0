/* global SITE */
// Keeps the site's own files, or the player's, for use with no network. It never touches a child's or a teacher's data.

const { scope } = self.registration;
const PREFIX = `learn-em ${scope} `;
const CACHE = PREFIX + SITE.version;

/** How long a page waits for a poor connection before it uses the stored copy. */
const PATIENCE_MS = 3000;

/** Their names change with their contents, so a stored copy is never stale. */
const isHashed = (path) => path.startsWith('assets/');

/** A school's filter answers with a page of its own, whatever was asked for. */
const isFiltered = (path, response) =>
  !path.endsWith('.html') && /^text\/html/.test(response.headers.get('content-type') ?? '');

const stored = (path, cacheName) => caches.match(scope + path, { cacheName, ignoreVary: true });

async function store() {
  const responses = await Promise.all(
    SITE.files.map(async (path) => {
      const response = (isHashed(path) && (await stored(path))) || (await fetch(path, { cache: 'no-cache' }));
      if (!response.ok || isFiltered(path, response))
        throw new Error(`${path} is missing, so this version is not stored.`);
      // A copy, since a browser refuses to show a page that remembers a redirect, and some hosts drop ".html".
      return new Response(await response.blob(), {
        headers: { 'content-type': response.headers.get('content-type') ?? '' },
      });
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(SITE.files.map((path, i) => cache.put(scope + path, responses[i])));
  await self.skipWaiting();
}

async function takeOver() {
  // The version before stays, since a tab that is still open may yet ask for one of its screens.
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The network comes first for pages, so that a new version shows on the next visit. */
async function answer(request, path) {
  if (isHashed(path)) return (await stored(path)) ?? fetch(request);
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  const isGood = response && response.status < 500 && !isFiltered(path, response);
  return isGood ? response : ((await stored(path, CACHE)) ?? fresh);
}

self.addEventListener('install', (event) => event.waitUntil(store()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { url, method } = event.request;
  const path = url.slice(scope.length).replace(/[?#].*/, '') || 'index.html';
  if (method === 'GET' && url.startsWith(scope) && (isHashed(path) || SITE.files.includes(path))) {
    event.respondWith(answer(event.request, path));
  }
});
