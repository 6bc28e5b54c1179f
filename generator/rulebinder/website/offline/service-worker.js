// Keeps the whole of one release in one cache. A page gets everything from the release that it was opened in.
// The build puts RELEASE before this file: its name, its pages, and its other files with their digests.
/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
const prefix = `rulebinder ${root} `; // the sites of one host share their caches
const current = prefix + RELEASE.name;

/** An empty entry at this address says that an open page belongs to the cache's release. @param {string} id */
const tie = (id) => `${root}?page=${id}`;

const releases = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

/**
 * Works through the items six at a time: a browser refuses thousands of requests at once.
 * @template T
 * @param {Iterable<T>} items
 * @param {(item: T) => Promise<unknown>} work
 */
function each(items, work) {
  const queue = [...items].values();
  return Promise.all(
    Array.from({ length: 6 }, async () => {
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

  await each(Object.entries(RELEASE.files), ([path, digest]) => get(root + path, digest));
  await each(RELEASE.pages, async (path) => {
    const html = await (await get(root + path)).text();
    if (!html.includes(RELEASE.name)) throw new Error(`${path} is of another release`);
    for (const [, link] of html.matchAll(/<(?:script|link)\b[^<>]*"([./]*assets\/[^"?]+)"/g)) {
      linked.add(new URL(link, root + path).href); // the theme's files, whose names only the pages know
    }
  });
  await each(linked, async (url) => fetched.has(url) || get(url));
  const cache = await caches.open(current);
  await each(fetched, ([url, response]) => cache.put(url, response));
  await worker.skipWaiting();
}

/** @param {string} page */
async function releaseOf(page) {
  for (const cacheName of await releases()) {
    if (await caches.match(tie(page), { cacheName })) return cacheName;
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
      if (await worker.clients.get(url.slice(tie("").length))) used = true;
      else await cache.delete(url);
    }
    if (!used) await caches.delete(name);
  }
}

/** @param {string} page */
async function adopt(page) {
  await (await caches.open(current)).put(tie(page), new Response());
}

async function activate() {
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) {
    if ((await releaseOf(page.id)) === current) await adopt(page.id);
    else page.postMessage({ release: RELEASE.name });
  }
  await sweep();
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const opening = request.mode === "navigate";
  const [, path, query] = /** @type {string[]} */ (request.url.match(/([^?#]*)([^#]*)/));
  const cacheName = opening ? current : await releaseOf(event.clientId);
  const kept = await caches.match(path.replace(/\/index\.html$/, "/"), { cacheName });
  if (opening && kept)
    await adopt(event.resultingClientId).then(
      () => event.waitUntil(sweep()),
      () => {},
    );
  if (opening && !kept && (await caches.match(`${path}/`, { cacheName }))) return Response.redirect(`${path}/${query}`);
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(root)) event.respondWith(answer(event));
});
