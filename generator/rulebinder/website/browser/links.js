/** Links to a place on the page that is already open. */

import { copy, onAction } from "./dom.js";

export const startLinks = () => {
  document.body.addEventListener("click", (/** @type {any} */ event) => {
    const link = event.target.closest("a");
    if (!link || !leadsWithinPage(link)) return;
    // With only the hash, it keeps the calculators' inputs, which are in the address.
    link.href = link.hash;
    if (!event.defaultPrevented && !link.dataset.do && link.hash === location.hash) announceArrival();
  });
  onAction(document.body, { link: (_, link) => copy(link.origin + link.pathname + link.hash) });
};

/** Follows a link, and leaves no entry in the history for where the reader was. @param {HTMLAnchorElement} link */
export const followInPlace = (link) => {
  const isWithinPage = leadsWithinPage(link);
  if (isWithinPage && link.hash === location.hash) announceArrival();
  location.replace(isWithinPage ? link.hash : link.href);
};

/** @param {HTMLAnchorElement} link */
const leadsWithinPage = (link) => {
  const isThisPage = link.origin === location.origin && link.pathname === location.pathname;
  return isThisPage && Boolean(link.hash) && (!link.search || link.getAttribute("href") === link.hash);
};

/** The browser says nothing when the address names the place already, though a filter may since have hidden it. */
const announceArrival = () => dispatchEvent(new HashChangeEvent("hashchange"));
