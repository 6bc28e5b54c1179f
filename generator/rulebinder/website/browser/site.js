/** Runs on every page, and starts the features that the page's elements name in `data-feature`. */

import { startCards } from "./cards.js";
import { all, button, copy, onAction, one } from "./dom.js";
import { startSearch } from "./search.js";

/** @typedef {(element: HTMLElement, enhance: (scope: ParentNode) => void) => unknown} Start */

/** A feature's module is fetched only by a page that has the feature. @type {Record<string, () => Promise<Start>>} */
const features = {
  async calculator() {
    const [{ qualifyAddress }, { startCalculator }] = await Promise.all([
      import("./address.js"),
      import("./calculator.js"),
    ]);
    qualifyAddress();
    return startCalculator;
  },
  filter: async () => (await import("./filter.js")).startFilter,
  pins: async () => (await import("./pins.js")).startPins,
  procedure: async () => (await import("./procedure.js")).startProcedure,
};

/** @param {ParentNode} scope */
const enhance = (scope) =>
  all("[data-feature]", scope).forEach(async (element) => {
    const start = await features[element.dataset.feature]();
    await start(element, enhance);
    delete element.dataset.feature;
  });
enhance(document);
startSearch();
startCards();

// The theme's menu is a label, which a keyboard cannot reach.
const drawer = one("#__drawer");
const label = one(".md-header__button[for=__drawer]");
const menu = button("menu", "", ...label.children);
label.replaceWith(Object.assign(menu, { className: label.className, ariaLabel: "Menu", ariaExpanded: false }));
drawer.addEventListener("change", () => (menu.ariaExpanded = drawer.checked));
document.addEventListener("keydown", (event) => event.key === "Escape" && drawer.checked && drawer.click());

// The theme lets a wide table of the manual scroll, but not by keyboard.
window.addEventListener("load", () => all(".md-typeset__scrollwrap").forEach((box) => (box.tabIndex = 0)));

// The answer at the foot of a form then stays above a phone's keyboard.
one("meta[name=viewport]").content += ",interactive-widget=resizes-content";

// A link to a place on this page keeps the calculators' inputs, which are in the address.
document.body.addEventListener("click", (/** @type {any} */ event) => {
  const link = event.target.closest("a");
  if (link?.hash && link.href === location.origin + location.pathname + link.hash) link.href = link.hash;
});

onAction(document.body, {
  link: (_, link) => copy(link.origin + link.pathname + link.hash),
  menu: () => drawer.click(),
  print: () => print(),
});
