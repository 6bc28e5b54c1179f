// Makes the site installable and starts its service worker. The page works without either.
{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** @param {string} path */
  const at = (path) => new URL(path, script).href;
  /** @param {string} rel @param {string} path */
  const link = (rel, path) =>
    document.head.append(Object.assign(document.createElement("link"), { rel, href: at(path) }));
  const workers = navigator.serviceWorker;

  if (workers) {
    link("manifest", "../../../manifest.webmanifest");
    link("apple-touch-icon", "icon-192.png");
    // A new release shows at once, unless the reader has begun to use this page: then it shows on the next one.
    workers.addEventListener("message", ({ data }) => {
      if (data?.release && !script.endsWith(data.release) && navigator.userActivation?.hasBeenActive === false) {
        location.reload();
      }
    });
    workers
      .register(at("../../../service-worker.js"))
      .then((registration) => registration.update())
      .catch(() => {}); // offline, or not allowed here: the next page tries again
  }
}
