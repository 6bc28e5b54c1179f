/** Runs on every page, and loads only the features that the page's elements name in `data-feature`. */

import { all, button, copy, onAction, one } from "./dom.js";

/** @param {ParentNode} scope */
const enhance = (scope) => {
  for (const element of all("[data-feature]", scope)) {
    import(`./${element.dataset.feature}.js`).then(async (feature) => {
      await feature.start(element, enhance);
      delete element.dataset.feature;
    });
  }
};
enhance(document);

// The theme's menu is a label, which a keyboard cannot reach.
const drawer = one("#__drawer");
const label = one(".md-header__button[for=__drawer]");
const menu = button("menu", "", ...label.children);
label.replaceWith(Object.assign(menu, { className: label.className, ariaLabel: "Menu", ariaExpanded: false }));
drawer.addEventListener("change", () => (menu.ariaExpanded = drawer.checked));
addEventListener("keydown", (event) => event.key === "Escape" && drawer.checked && drawer.click());

onAction(document.body, { link: (_, link) => copy(link.href), menu: () => drawer.click(), print: () => print() });
