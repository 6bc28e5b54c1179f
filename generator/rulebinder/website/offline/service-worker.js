// Keeps the whole of one release in one cache. A page gets everything from the release that it was opened in.
// A large game has a cache of its own beside that one, and only if the reader asks for it.
// The build puts RELEASE before this file: see release.d.ts.
/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
const prefix = `rulebinder ${root} `; // the sites of one host share their caches
const current = prefix + RELEASE.name;

/** An empty entry at this address and an open page's id says that the page belongs to the cache's release. */
const PAGE_MARK = `${root}?page=`;
/** A browser refuses thousands of requests at once. */
const REQUESTS_AT_ONCE = 6;

const releases = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

/**
 * Works through the items a few at a time.
 * @template T
 * @param {Iterable<T>} items
 * @param {(item: T) => Promise<unknown>} work
 */
function forEach(items, work) {
  const queue = [...items].values();
  return Promise.all(
    Array.from({ length: REQUESTS_AT_ONCE }, async () => {
      for (const item of queue) await work(item);
    }),
  );
}

/** @param {string} url @param {string} [integrity] */
async function download(url, integrity) {
  const response = await fetch(url, { cache: "reload", integrity }); // a host's dates cannot be trusted
  if (!response.ok) throw new Error(`${url} is missing`);
  return response.blob();
}

/** @type {(page: Blob, path: string) => Promise<string>} */
async function textOfThisRelease(page, path) {
  const html = await page.text();
  if (!html.includes(RELEASE.name)) throw new Error(`${path} is of another release`);
  return html;
}

/** Fetches the release, and fails if any of it is missing or from another: the last whole one then stays in use. */
async function install() {
  /** @type {Map<string, Response>} */
  const fetched = new Map();
  /** @type {Set<string>} */
  const linked = new Set();

  /** @param {string} url @param {string} [integrity] */
  const get = async (url, integrity) => {
    const body = await download(url, integrity);
    fetched.set(url, new Response(body)); // a copy, since a response that was redirected cannot open a page
    return body;
  };

  await forEach(Object.entries(RELEASE.files), ([path, digest]) => get(root + path, digest));
  await forEach(RELEASE.pages, async (path) => {
    const html = await textOfThisRelease(await get(root + path), path);
    for (const [, link] of html.matchAll(/<(?:script|link)\b[^<>]*"([./]*assets\/[^"?]+)"/g)) {
      linked.add(new URL(link, root + path).href); // the theme's files, whose names only the pages know
    }
  });
  const themeFiles = [...linked].filter((url) => !fetched.has(url));
  await forEach(themeFiles, (url) => get(url));
  const cache = await caches.open(current); // first, so that what a failure leaves is swept with it
  for (const [id, game] of Object.entries(RELEASE.large)) {
    // Any earlier release may hold it, even one in which the game was still small.
    if (await caches.match(root + game.last)) await keepGame(id);
  }
  await forEach(fetched, ([url, response]) => cache.put(url, response));
  await worker.skipWaiting();
}

/** @type {(id: string, release: string) => string} */
const gameCache = (id, release) => `${id} in ${release}`;

/** The caches of a release's large games. @param {string} release */
const gameCaches = async (release) => (await caches.keys()).filter((name) => name.endsWith(gameCache("", release)));

/**
 * Fetches a large game. After a failure, the next call goes on from where this one stopped.
 * @param {string} id
 * @param {(share: number) => void} [onProgress]
 */
async function keepGame(id, onProgress) {
  const game = RELEASE.large[id];
  /** @type {Contents} */
  const { pages, files } = JSON.parse(await (await download(root + game.contents, game.digest)).text());
  const cache = await caches.open(gameCache(id, current));
  const paths = [...Object.keys(files), ...pages.filter((path) => path !== game.last)];
  let done = 0;

  /** @param {string} path */
  const keep = async (path) => {
    if (!(await cache.match(root + path))) {
      const body = await download(root + path, files[path]);
      if (!Object.hasOwn(files, path)) await textOfThisRelease(body, path);
      await cache.put(root + path, new Response(body));
    }
    onProgress?.(++done / (paths.length + 1));
  };
  await forEach(paths, keep);
  await keep(game.last);
}

/** @param {string} id */
async function removeGame(id) {
  for (const release of await releases()) {
    await caches.delete(gameCache(id, release));
    await (await caches.open(release)).delete(root + RELEASE.large[id].last);
  }
}

/**
 * Does what book/browser/offline/keeping.js asks, and reports as it goes.
 * @type {(asked: { game: string, wish: string }, port: MessagePort) => Promise<void>}
 */
async function grantWish({ game: id, wish }, port) {
  if (!Object.hasOwn(RELEASE.large, id)) return;
  const { bytes, last } = RELEASE.large[id];
  let failure = "";
  try {
    if (wish === "remove") await removeGame(id);
    if (wish === "keep") await keepGame(id, (share) => failure || port.postMessage({ bytes, isKept: false, share }));
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    failure = isFull ? "full" : "network";
    if (isFull) await removeGame(id);
  }
  const isKept = Boolean(await caches.match(root + last, { cacheName: gameCache(id, current) }));
  port.postMessage({ bytes, isKept, failure });
}

/** What a release has at an address. @type {(address: string, release: string) => Promise<Response | undefined>} */
async function keptAt(address, release) {
  const kept = await caches.match(address, { cacheName: release });
  if (kept) return kept;
  const ofGames = (await gameCaches(release)).map((cacheName) => caches.match(address, { cacheName }));
  return (await Promise.all(ofGames)).find(Boolean);
}

/** @param {string} page */
async function releaseOf(page) {
  for (const cacheName of await releases()) {
    if (await caches.match(PAGE_MARK + page, { cacheName })) return cacheName;
  }
  return current;
}

/** Forgets pages that have closed, and older releases that no open page uses. */
async function sweep() {
  const names = await releases();
  // Later caches are those of a release that is being installed.
  for (const name of names.slice(0, names.indexOf(current) + 1)) {
    const cache = await caches.open(name);
    let used = name === current;
    for (const { url } of await cache.keys(root, { ignoreSearch: true })) {
      if (url === root) continue;
      if (await worker.clients.get(url.slice(PAGE_MARK.length))) used = true;
      else await cache.delete(url);
    }
    if (used) continue;
    for (const game of await gameCaches(name)) await caches.delete(game);
    await caches.delete(name);
  }
}

/** @param {string} page */
async function adopt(page) {
  await (await caches.open(current)).put(PAGE_MARK + page, new Response());
}

async function activate() {
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) {
    if ((await releaseOf(page.id)) === current) await adopt(page.id);
    else page.postMessage({ release: RELEASE.name });
  }
  await sweep();
}

/** A request's address, as the cache knows it. @param {Request} request */
function addressOf(request) {
  const { origin, pathname } = new URL(request.url);
  return origin + pathname.replace(/\/index\.html$/, "/");
}

/** @param {FetchEvent} event */
async function openPage(event) {
  const { request } = event;
  const address = addressOf(request);
  const kept = await keptAt(address, current);
  if (kept) {
    try {
      await adopt(event.resultingClientId);
      event.waitUntil(sweep());
    } catch {
      // Storage is full, which is no reason to withhold the page.
    }
    return kept;
  }
  const lacksItsSlash = await keptAt(`${address}/`, current);
  if (lacksItsSlash) return Response.redirect(`${address}/${new URL(request.url).search}`);
  return fetch(request).catch(() => unreachable(address));
}

/** @param {FetchEvent} event */
async function fetchForPage({ request, clientId }) {
  const kept = await keptAt(addressOf(request), await releaseOf(clientId));
  return kept ?? fetch(request);
}

/** @param {string} address */
function whyUnreachable(address) {
  if (address.startsWith(root + RELEASE.onlineOnly)) {
    return "Downloads are not kept on this device, so this one needs the network.";
  }
  if (Object.values(RELEASE.large).some((game) => address.startsWith(root + game.page))) {
    return "This game is large, so it is kept on this device only if you choose “Keep offline” on its page while online.";
  }
  return "The copy of the site on this device has nothing at this address. It may be mistyped, or need the network.";
}

/** The page that says why an address cannot be opened. @param {string} address */
function unreachable(address) {
  const reason = whyUnreachable(address);
  const html = RELEASE.unreachable.replace("{reason}", reason).replace("{home}", () => root);
  return new Response(html, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, url, mode } = event.request;
  if (method !== "GET" || !url.startsWith(root)) return;
  event.respondWith(mode === "navigate" ? openPage(event) : fetchForPage(event));
});
worker.addEventListener("message", (event) => {
  if (event.data?.wish) event.waitUntil(grantWish(event.data, event.ports[0]));
  else event.source?.postMessage({ release: RELEASE.name });
});
