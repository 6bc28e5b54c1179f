// Keeps the whole of one release in one cache. A page gets everything from the release that it was opened in.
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

/** Fetches the release, and fails if any of it is missing or from another: the last whole one then stays in use. */
async function install() {
  /** @type {Map<string, Response>} */
  const fetched = new Map();
  /** @type {Set<string>} */
  const linked = new Set();

  /** @param {string} url @param {string} [integrity] */
  const get = async (url, integrity) => {
    const response = await fetch(url, { cache: "reload", integrity }); // a host's dates cannot be trusted
    if (!response.ok) throw new Error(`${url} is missing`);
    const body = await response.blob();
    fetched.set(url, new Response(body)); // a copy, since a response that was redirected cannot open a page
    return body;
  };

  await forEach(Object.entries(RELEASE.files), ([path, digest]) => get(root + path, digest));
  await forEach(RELEASE.pages, async (path) => {
    const html = await (await get(root + path)).text();
    if (!html.includes(RELEASE.name)) throw new Error(`${path} is of another release`);
    for (const [, link] of html.matchAll(/<(?:script|link)\b[^<>]*"([./]*assets\/[^"?]+)"/g)) {
      linked.add(new URL(link, root + path).href); // the theme's files, whose names only the pages know
    }
  });
  const themeFiles = [...linked].filter((url) => !fetched.has(url));
  await forEach(themeFiles, (url) => get(url));
  const cache = await caches.open(current);
  await forEach(fetched, ([url, response]) => cache.put(url, response));
  await worker.skipWaiting();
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
    if (!used) await caches.delete(name);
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
  const kept = await caches.match(address, { cacheName: current });
  if (kept) {
    try {
      await adopt(event.resultingClientId);
      event.waitUntil(sweep());
    } catch {
      // Storage is full, which is no reason to withhold the page.
    }
    return kept;
  }
  const lacksItsSlash = await caches.match(`${address}/`, { cacheName: current });
  if (lacksItsSlash) return Response.redirect(`${address}/${new URL(request.url).search}`);
  return fetch(request).catch(() => unreachable(address));
}

/** @param {FetchEvent} event */
async function fetchForPage({ request, clientId }) {
  const kept = await caches.match(addressOf(request), { cacheName: await releaseOf(clientId) });
  return kept ?? fetch(request);
}

/** The page that says why an address cannot be opened. @param {string} address */
function unreachable(address) {
  const reason = address.startsWith(root + RELEASE.onlineOnly)
    ? "Downloads are not kept on this device, so this one needs the network."
    : "The copy of the site on this device has nothing at this address. It may be mistyped, or need the network.";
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
worker.addEventListener("message", (event) => event.source?.postMessage({ release: RELEASE.name }));
