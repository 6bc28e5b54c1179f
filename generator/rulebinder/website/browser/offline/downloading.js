/** Downloads are not kept for use offline, and a browser that cannot fetch one does not say why. */

import { _ } from "../logic/language.js";
import { notify, withdraw } from "../notices.js";

const NO_NETWORK = _(
  "This download needs the network, which cannot be reached. The rest of the site works without it.",
);

/** @param {HTMLAnchorElement[]} links */
export const guardDownloads = (links) => {
  for (const link of links) {
    link.addEventListener("click", async (event) => {
      if (!event.isTrusted) return; // it is the click below
      event.preventDefault();
      try {
        await fetch(link.href, { method: "HEAD", cache: "no-store" });
      } catch {
        notify("download", NO_NETWORK);
        return;
      }
      withdraw("download");
      link.click();
    });
  }
};
