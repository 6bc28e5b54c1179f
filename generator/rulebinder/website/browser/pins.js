/** Pins on any page of a game, and the GM screen that shows what is pinned. */

import { all, make, onAction, one, page, say } from "./dom.js";
import { isTexts, stored } from "./storage.js";

/** @type {(element: HTMLElement, enhance: (scope: ParentNode) => void) => void} */
export const startPins = (_, enhance) => {
  const panels = one(".rb-panels");
  const sections = new Map(all(".rb-panels>*").map((section) => [section.id, section]));
  /** Each page is asked for once, however many panels it gives. @type {Record<string, Promise<Document> | undefined>} */
  const sources = {};
  /** @param {URL} url */
  const read = async (url) => new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
  /** @returns {string[]} */
  const defaults = () => JSON.parse(page.dataset.pins);

  /** The screen holds only the default panels. Any other is taken from its own page. @param {string} name */
  const fetchSection = async (name) => {
    const box = all("[data-page]").find((each) => each.dataset.pin === name);
    if (!box || sections.has(name)) return;
    const url = new URL(box.dataset.page, location.href);
    try {
      const source = await (sources[url.href] ??= read(url));
      if (sections.has(name)) return;
      const section = one(`#${name}`, source);
      for (const link of all("a:not(.rb-mark,.rb-exit a)", section))
        link.href = new URL(link.getAttribute("href"), url);
      sections.set(name, section);
      enhance(make("div", {}, section));
    } catch {
      delete sources[url.href];
      say(`${box.parentNode.textContent} could not be loaded.`);
    }
  };

  const show = async () => {
    if (panels) await Promise.all(pins.load().map(fetchSection));
    const names = pins.load();
    const wanted = names.map((name) => sections.get(name)).filter(Boolean);
    // Panels that stay are left in place, so they keep the focus.
    for (const section of sections.values()) if (!wanted.includes(section)) section.remove();
    wanted.forEach(
      (section, place) => panels.children[place] === section || panels.insertBefore(section, panels.children[place]),
    );
    for (const pin of all("[data-pin]")) {
      pin[pin.dataset.page ? "checked" : "ariaPressed"] = names.includes(pin.dataset.pin);
    }
  };

  const pins = stored("pins", defaults, (names) => Array.isArray(names) && isTexts(names), show);
  /** @param {string[]} names */
  const change = (names) => {
    pins.save(names);
    show();
  };

  page.addEventListener("click", (/** @type {any} */ event) => {
    const name = event.target.dataset.pin;
    const names = pins.load();
    if (name) change(names.includes(name) ? names.filter((each) => each !== name) : [...names, name]);
  });
  onAction(page, { restore: () => change(defaults()), clear: () => change([]) });
  show();
};
