// Takes the place of the service worker during a preview, and removes the copy that it kept.
{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  const retire = async () => {
    await worker.registration.unregister();
    const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    for (const page of pages) page.postMessage({ release: "preview" }); // see register.js
  };

  const removeCopy = async () => {
    for (const name of await caches.keys()) {
      if (name.includes(`rulebinder ${worker.registration.scope} `)) await caches.delete(name);
    }
  };

  // Not at activation, which Chromium may put off for as long as the old worker is busy. Unregistering waits for the
  // end of installing, so that must not wait for it.
  worker.addEventListener("install", (event) => event.waitUntil(removeCopy().then(() => void retire())));
}
