/* global STORE */
// Keeps the files of the site, or of the player's folder, for use with no network. It never touches a child's or a
// teacher's data. service-worker.mjs writes STORE above it.

const FOLDER = new URL('.', location.href).href;
const OURS = 'learn-em ';
const PREFIX = `${OURS}${FOLDER} `;
const CACHE = PREFIX + STORE.version;
const MARK_HEADER = 'learn-em-mark';

/** How long a page waits for a poor connection before it uses the stored copy. */
const PATIENCE_MS = 3000;

/** Their names change with their contents, so a stored copy is never stale. */
const isHashed = (path) => path.startsWith('assets/');

/** Sets of files that are stored only once they are wanted: each language, and the teachers' downloads. */
const EXTRAS = Object.keys(STORE.extras);

/** An empty entry, which tells this version and the next that an extra is in use on this device. */
const receiptFor = (name) => `extras/${name}`;

/** A school's filter answers with a page of its own, whatever was asked for. */
const isFiltered = (path, response) =>
  !path.endsWith('.html') && /^text\/html/.test(response.headers.get('content-type') ?? '');

const stored = (path, cacheName) => caches.match(FOLDER + path, { cacheName, ignoreVary: true });

async function download(path) {
  const response = (isHashed(path) && (await stored(path))) || (await fetch(path, { cache: 'no-cache' }));
  const body = await response.blob();
  // A filter's page lacks the mark, and so does a file that an unfinished upload has not yet replaced.
  const mark = STORE.marks[path];
  if (!response.ok || isFiltered(path, response) || (mark && !(await body.text()).includes(mark)))
    throw new Error(`${path} is missing, so this version is not stored.`);
  // A copy, since a browser refuses to show a page that remembers a redirect, and some hosts drop ".html".
  return new Response(body, {
    headers: { 'content-type': response.headers.get('content-type') ?? '', [MARK_HEADER]: mark ?? '' },
  });
}

/** Stores all of `files` and of `extras`, or nothing. */
async function keep(files, extras) {
  const paths = [...files, ...extras.flatMap((name) => STORE.extras[name])];
  const responses = await Promise.all(paths.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, i) => cache.put(FOLDER + path, responses[i])));
  await Promise.all(extras.map((name) => cache.put(FOLDER + receiptFor(name), new Response())));
}

async function store() {
  const receipts = await Promise.all(EXTRAS.map((name) => stored(receiptFor(name))));
  await keep(
    STORE.files,
    EXTRAS.filter((_, i) => receipts[i]),
  );
  await self.skipWaiting();
}

/** If it fails, the extra's next use tries again. */
async function storeExtra(name) {
  if (EXTRAS.includes(name) && !(await stored(receiptFor(name), CACHE)))
    await keep([], [name]).catch(() => {});
}

async function takeOver() {
  // The version before stays, since a tab that is still open may yet ask for one of its screens.
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** A script of the player, from the release that asks for it. The site's copy is as good as the folder's. */
async function storedFrom(release, path) {
  for (const name of await caches.keys()) {
    const response = name.startsWith(OURS) && (await stored(path, name));
    if (response && response.headers.get(MARK_HEADER) === release) return response;
  }
}

/** A link's page holds its player, so half of one is no better than none. */
async function whole(response) {
  await response.clone().blob();
  return response;
}

/** The network comes first for pages, so that a new version shows on the next visit. */
async function answer(request, path) {
  if (isHashed(path)) return (await stored(path)) ?? fetch(request);
  const release = path.endsWith('.js') && new URL(request.url).searchParams.get('release');
  if (release) return (await storedFrom(release, path)) ?? fetch(request);
  const fresh = fetch(request).then(whole);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  const isGood = response && response.status < 500 && !isFiltered(path, response);
  return isGood ? response : ((await stored(path, CACHE)) ?? fresh);
}

self.addEventListener('install', (event) => event.waitUntil(store()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
// A first visit fetches its language before this worker runs, so the page says which it was. A teacher's page asks too.
self.addEventListener('message', (event) => event.waitUntil(storeExtra(event.data?.extra)));
self.addEventListener('fetch', (event) => {
  const { url, method } = event.request;
  const asked = url.slice(FOLDER.length).replace(/[?#].*/, '') || 'index.html';
  const path = STORE.files.includes(`${asked}.html`) ? `${asked}.html` : asked;
  if (method !== 'GET' || !url.startsWith(FOLDER)) return;
  const extra = EXTRAS.find((name) => STORE.extras[name].includes(path));
  if (extra) event.waitUntil(storeExtra(extra));
  if (extra || isHashed(path) || STORE.files.includes(path)) event.respondWith(answer(event.request, path));
});
