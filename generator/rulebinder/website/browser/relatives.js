/** A link to a game's base or variant leads to the entry and the inputs that this page's address names. */

/** @param {HTMLElement} links */
export const startRelatives = (links) =>
  links.addEventListener("click", (/** @type {any} */ event) => {
    const link = event.target.closest("a[data-same-page]");
    if (link) Object.assign(link, { search: location.search, hash: location.hash });
  });
