/** The entries that search and cards show. Each file of them is fetched when it is first needed. */

import { make, root } from "./dom.js";

/**
 * @typedef {object} Entry
 * @property {string[]} names Its name, then its aliases.
 * @property {string} url Under the site's root.
 * @property {string} [kind]
 * @property {string} [within] The title of what holds it.
 * @property {string[][]} [facts] Labels and values.
 * @property {string} [text]
 * @property {string[]} [notes] Its notes and source.
 */

/** @type {Map<string, Promise<any>>} */
const indexes = new Map();

/** A game's entries, or the list of games and other pages. After a failure it tries again. @param {string} name */
export const loadIndex = (name) => {
  if (!indexes.has(name)) {
    const loading = fetch(`${root}assets/rulebinder/search/${name}.json`).then((response) => response.json());
    loading.catch(() => indexes.delete(name));
    indexes.set(name, loading);
  }
  return /** @type {Promise<any>} */ (indexes.get(name));
};

/** An entry's name, place, figures and text. @type {(entry: Entry, game?: string, alias?: string) => HTMLElement[]} */
export const describeEntry = ({ names, kind, within, facts = [], text = "" }, game, alias) => [
  make("strong", {}, names[0], alias ? ` (${alias})` : ""),
  make("small", {}, [game, within ?? kind].filter(Boolean).join(" · ")),
  make("p", {}, ...facts.flatMap(([label, value]) => [make("span", {}, `${label} `, make("b", {}, value)), " "])),
  make("p", {}, text),
];
