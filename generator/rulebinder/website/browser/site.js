/** Runs on every page, and starts the features that the page's elements name in `data-feature`. */

import { qualifyAddress } from "./address.js";
import { startCalculator } from "./calculator.js";
import { startCards } from "./cards.js";
import { all, button, copy, onAction, one } from "./dom.js";
import { startFilter } from "./filter.js";
import { startPins } from "./pins.js";
import { startProcedure } from "./procedure.js";
import { startSearch } from "./search.js";

/** @type {Record<string, (element: HTMLElement, enhance: (scope: ParentNode) => void) => unknown>} */
const features = { calculator: startCalculator, filter: startFilter, pins: startPins, procedure: startProcedure };

/** @param {ParentNode} scope */
const enhance = (scope) =>
  all("[data-feature]", scope).forEach(async (element) => {
    await features[element.dataset.feature](element, enhance);
    delete element.dataset.feature;
  });
qualifyAddress();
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
