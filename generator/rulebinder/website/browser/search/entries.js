/** The entries that search and cards show. Each file of them is fetched when it is first needed. */

import { make, root } from "../dom.js";

/**
 * @typedef {object} Entry
 * @property {string[]} names Its name, then its aliases.
 * @property {string} url Under the site's root.
 * @property {string} [kind]
 * @property {string} [within] The title of what holds it.
 * @property {string[][]} [facts] Labels and values.
 * @property {string} [text]
 * @property {string[]} [notes] Its notes and source.
 * @property {boolean} [isUnchanged] Whether it is a variant's, and the same in its published base.
 */

/** @type {Map<string, Promise<any>>} */
const files = new Map();

/** After a failure, the next call tries again. @param {string} name */
const loadFile = (name) => {
  let loading = files.get(name);
  if (!loading) {
    loading = fetch(`${root}assets/rulebinder/search/${name}.json`).then((response) => response.json());
    loading.catch(() => files.delete(name));
    files.set(name, loading);
  }
  return loading;
};

/** @type {(game: string) => Promise<Entry[]>} */
export const loadEntries = (game) => loadFile(game);

/**
 * The id, title and base of each game and whether it is a translation; and the entries of the pages that are no game's.
 * @type {() => Promise<{ games: [string, string, string, boolean][], pages: Entry[] }>}
 */
export const loadIndex = () => loadFile("index");

/**
 * An entry's name, place, figures and text.
 * @type {(entry: Entry, game?: string, alias?: string) => HTMLElement[]}
 */
export const describeEntry = ({ names, kind, within, facts = [], text = "" }, game, alias) => {
  const name = alias ? `${names[0]} (${alias})` : names[0];
  const place = [game, within ?? kind].filter(Boolean).join(" · ");
  const figures = facts.flatMap(([label, value]) => [make("span", {}, `${label} `, make("b", {}, value)), " "]);
  return [make("strong", {}, name), make("small", {}, place), make("p", {}, ...figures), make("p", {}, text)];
};
