/** The only script that knows Material for MkDocs: its class names and drawer. See also material.css. */

import { all, make, one, page } from "./dom.js";
import { _ } from "./logic/language.js";

export const adaptTheme = () => {
  makeMenuAButton();
  nameGameInHeader();
  addEventListener("load", letKeyboardScrollTables);
};

/** @param {HTMLElement} control */
export const addToHeader = (control) => one(".md-header__inner").append(control);

/** The theme's own control for its menu is a label, which a keyboard cannot reach. */
const makeMenuAButton = () => {
  const drawer = one("#__drawer");
  const label = one(".md-header__button[for=__drawer]");
  const menu = make(
    "button",
    {
      type: "button",
      className: `${label.className} rb-menu`,
      ariaLabel: _("Menu"),
      ariaExpanded: false,
      onclick: () => drawer.click(),
    },
    ...label.children,
  );
  label.replaceWith(menu);
  drawer.addEventListener("change", () => (menu.ariaExpanded = drawer.checked));
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && drawer.checked) drawer.click();
  });
};

/** Once the page is scrolled, the header shows its title on one line, of which a phone cuts off the game's name. */
const nameGameInHeader = () => {
  const title = one("[data-md-component=header-topic]");
  if (!title || !page?.dataset.game || page.matches(".rb-game")) return;
  const game = make("small", { className: "md-ellipsis" }, one(".rb-bar a").textContent);
  const topic = make("span", { className: "md-ellipsis" }, one("h1", page).lastChild.textContent);
  title.classList.add("rb-two-lines");
  title.replaceChildren(game, topic);
};

/** The theme lets a wide table of the manual scroll, but only by touch or mouse. */
const letKeyboardScrollTables = () => {
  for (const box of all(".md-typeset__scrollwrap")) box.tabIndex = 0;
};
