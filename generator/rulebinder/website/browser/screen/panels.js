/** The GM screen's panels. Its page holds the default ones, and any other is taken from its topic's page. */

import { all, make, one, say } from "../dom.js";
import { _ } from "../logic/language.js";

/** @typedef {{ title: string, page: URL, anchor: string }} Pinnable */

/** Links that lead within their own section, wherever it stands. */
const INNER_LINKS = ".rb-mark, .rb-exit a";

/**
 * @param {HTMLElement} board
 * @param {Map<string, Pinnable>} pinnable By name.
 * @param {(scope: ParentNode) => void} enhance Starts the features of a fetched panel.
 */
export const panelsOf = (board, pinnable, enhance) => {
  /** @type {Map<string, Element>} */
  const panels = new Map([...board.children].map((panel) => [panel.id, panel]));
  /** Each page is asked for once, however many panels it gives. @type {Map<string, Promise<Document>>} */
  const sources = new Map();

  /** @type {(name: string, where: Pinnable) => Promise<void>} */
  const fetchPanel = async (name, { title, page, anchor }) => {
    const loading = sources.get(page.href) ?? fetchPage(page);
    sources.set(page.href, loading);
    try {
      const source = await loading;
      if (panels.has(name)) return; // an earlier call was waiting for it too
      const panel = one(`#${anchor}`, source);
      if (one("h1", panel)) lowerHeadings(panel);
      for (const link of all(`a[href]:not(${INNER_LINKS})`, panel)) {
        link.href = new URL(link.getAttribute("href"), page);
      }
      one("[data-pin]", panel).dataset.pin = name; // an entry may have been pinned under an id that it once had
      panels.set(name, panel);
      enhance(make("div", {}, panel));
    } catch {
      sources.delete(page.href);
      say(_("{title} could not be loaded.", { title }));
    }
  };

  // A panel that spans the page ends the columns above it, however little they hold. On paper, those go last.
  /** @type {Element[]} */
  let shown = [];
  window.addEventListener("beforeprint", () => {
    const wide = shown.filter((panel) => one(".rb-wide", panel));
    board.append(...wide);
  });
  window.addEventListener("afterprint", () => putInOrder(board, shown));

  return {
    /** Fetches those of these panels that are not yet here. @param {string[]} names */
    async load(names) {
      const missing = [...pinnable].filter(([name]) => names.includes(name) && !panels.has(name));
      await Promise.all(missing.map(([name, where]) => fetchPanel(name, where)));
    },

    /** @param {string[]} names */
    show(names) {
      shown = names.flatMap((name) => panels.get(name) ?? []);
      putInOrder(board, shown);
    },
  };
};

/** An entry heads its own page, but not the screen. @param {Element} panel */
const lowerHeadings = (panel) => {
  for (const heading of all("h1, h2, h3, h4, h5", panel)) {
    const lower = `h${Number(heading.tagName[1]) + 1}`;
    heading.replaceWith(make(lower, { className: heading.className }, ...heading.childNodes));
  }
};

/** @param {URL} url */
const fetchPage = async (url) => {
  const response = await fetch(url);
  return new DOMParser().parseFromString(await response.text(), "text/html");
};

/**
 * Makes these the parent's children. One that is moved loses the focus, so those in place are left alone.
 * @type {(parent: Element, wanted: Element[]) => void}
 */
export const putInOrder = (parent, wanted) => {
  for (const child of [...parent.children]) {
    if (!wanted.includes(child)) child.remove();
  }
  wanted.forEach((child, place) => {
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place]);
  });
};
