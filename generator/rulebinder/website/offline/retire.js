// Takes the place of the service worker during a preview, and removes the copy that it kept.
{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  const retire = async () => {
    for (const name of await caches.keys()) {
      if (name.includes(`rulebinder ${worker.registration.scope} `)) await caches.delete(name);
    }
    await worker.registration.unregister();
    for (const page of await worker.clients.matchAll({ type: "window" })) page.navigate(page.url.split("#")[0]);
  };

  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (event) => event.waitUntil(retire()));
}
