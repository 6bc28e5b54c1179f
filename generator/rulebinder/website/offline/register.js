// Makes the site installable, starts its service worker, and says when a new release has come.
// This is no module, because a browser runs none in a page that is opened as a file.
{
  const CHECK_MILLISECONDS = 15 * 60 * 1000;
  const HOW_TO_SERVE =
    "This page was opened as a file, so its calculators, search and links cannot work. In the site's folder, run " +
    "“python -m http.server --bind 127.0.0.1” and open the address that it prints. In the project's, run " +
    "“rulebinder serve”.";

  const script = new URL(/** @type {HTMLScriptElement} */ (document.currentScript).src);
  const ownRelease = script.search.slice(1);
  const root = new URL("../../../", script);
  const workers = navigator.serviceWorker;

  /** @type {(tag: string, properties: object) => HTMLElement} */
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  const explainHowToServe = () => {
    const notice = make("div", { className: "rb-notice", role: "alert" });
    const messages = make("div", { className: "rb-messages" });
    const closer = { className: "rb-close", ariaLabel: "Close", textContent: "×", onclick: () => messages.remove() };
    notice.append(make("p", { textContent: HOW_TO_SERVE }), make("button", closer));
    messages.append(notice);
    document.body.append(messages);
  };

  const offerInstalling = () =>
    document.head.append(
      make("link", { rel: "manifest", href: new URL("manifest.webmanifest", root) }),
      make("link", { rel: "apple-touch-icon", href: new URL("icon-192.png", script) }),
    );

  const lookForRelease = async () => {
    try {
      const registration = await workers.register(new URL("service-worker.js", root));
      await registration.update();
    } catch {
      // Offline, or not allowed here. The next look tries again.
    }
  };

  /** A new release shows at once, unless the reader has begun to use this page. @param {MessageEvent} message */
  const onRelease = async ({ data }) => {
    if (!data?.release || data.release === ownRelease) return;
    // Before 16.4, Safari cannot tell, and shows the notice.
    if (navigator.userActivation?.hasBeenActive === false) {
      location.reload();
      return;
    }
    const { notify } = await import(new URL("../notices.js", script).href);
    const { _ } = await import(new URL("../logic/language.js", script).href);
    notify("release", _("New rules have been published. This page still has the old."), {
      [_("Reload")]: () => location.reload(),
    });
  };

  if (location.protocol === "file:") {
    explainHowToServe();
  } else if (workers) {
    offerInstalling();
    workers.addEventListener("message", onRelease);
    // A page that the browser put away for Back hears nothing meanwhile.
    window.addEventListener("pageshow", (event) => {
      if (event.persisted) workers.controller?.postMessage("Which release?");
    });
    // One page may stay open all evening.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) lookForRelease();
    });
    addEventListener("online", lookForRelease);
    setInterval(lookForRelease, CHECK_MILLISECONDS);
    lookForRelease();
  }
}
