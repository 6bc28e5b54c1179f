/** Links to a place on the page that is already open. */

import { copy, onAction } from "./dom.js";

export const startLinks = () => {
  document.body.addEventListener("click", (/** @type {any} */ event) => {
    const link = event.target.closest("a");
    // With only the hash, it keeps the calculators' inputs, which are in the address.
    if (link && leadsWithinPage(link)) link.href = link.hash;
  });
  onAction(document.body, { link: (_, link) => copy(link.origin + link.pathname + link.hash) });
};

/** @param {HTMLAnchorElement} link */
const leadsWithinPage = (link) => Boolean(link.hash) && link.href === location.origin + location.pathname + link.hash;
