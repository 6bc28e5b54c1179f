/** Lets the reader keep a large game on this device, or remove it. The service worker does the work. */

import { make, say } from "../dom.js";
import { _, withDecimalMark } from "../logic/language.js";

/** @typedef {{ bytes: number, isKept: boolean, share?: number, failure?: string }} News `share` counts up to 1. */

/** @param {number} bytes */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;

/** @param {HTMLElement} element */
export const startKeeping = (element) => {
  const { keeps: game, title } = element.dataset;
  const words = make("span", { role: "status" });
  const progress = make("progress", { hidden: true, ariaLabel: _("Keeping {title}", { title }) });
  const toggle = make("button", { type: "button" });
  let isKept = false;

  /** @param {"status" | "keep" | "remove"} wish */
  const ask = async (wish) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => show(data);
    const { active } = await navigator.serviceWorker.ready;
    active?.postMessage({ game, wish }, [port2]);
  };

  /** @param {News} news */
  const show = (news) => {
    const isBusy = news.share !== undefined;
    const size = withDecimalMark(megabytes(news.bytes));
    const state = news.isKept
      ? _("Kept on this device: about {size}.", { size })
      : _("Needs the network. To keep it takes about {size}.", { size });
    const message = isBusy ? _("Fetching about {size}…", { size }) : state;
    isKept = news.isKept;
    if (words.textContent !== message) words.textContent = message;
    Object.assign(progress, { hidden: !isBusy, value: news.share ?? 0 });
    toggle.textContent = isKept ? _("Remove from this device") : _("Keep offline");
    toggle.ariaDisabled = isBusy;
    element.hidden = false;
    if (news.failure)
      say(
        news.failure === "full"
          ? _("This device has no room for it.")
          : _("It could not all be fetched. Try again to go on."),
      );
  };

  toggle.addEventListener("click", () => {
    if (toggle.ariaDisabled === "true") return;
    toggle.ariaDisabled = true;
    if (!isKept) navigator.storage?.persist?.(); // else a browser that is short of room may drop it
    ask(isKept ? "remove" : "keep");
  });
  element.append(toggle, words, progress);
  // With no worker, as in a preview or without HTTPS, there is no answer and nothing shows.
  if (navigator.serviceWorker) ask("status");
};
