/** A calculator's inputs in an address, as `?fall.feet=20#fall`. */

import { all } from "../dom.js";

/** @import {Texts} from "../logic/types.js" */

// WebKit throws after 100 changes of address in 10 seconds, or 30 in older versions. These keep below that.
const WINDOW_MS = 30_000;
const AT_ONCE = 40;
const DELAY_MS = 750;

/** When the address was last changed, oldest first. @type {number[]} */
let changedAt = [];
/** The edits that wait their turn, by calculator. @type {Map<string, (url: URL) => URL>} */
const waiting = new Map();
let timer = 0;

const flush = () => {
  clearTimeout(timer);
  timer = 0;
  const url = [...waiting.values()].reduce((edited, edit) => edit(edited), new URL(location.href));
  try {
    if (url.href !== location.href) {
      history.replaceState(history.state, "", url);
      changedAt.push(performance.now());
    }
    waiting.clear();
  } catch {
    timer = window.setTimeout(flush, DELAY_MS);
  }
};
// The reader may be leaving, and Back must return to the latest address.
document.addEventListener("click", (event) => /** @type {Element} */ (event.target).closest?.("a") && flush(), true);

/** Changes the page's address: at once, unless it has lately changed very often. @type {(id: string, edit: (url: URL) => URL) => void} */
export const editAddress = (id, edit) => {
  waiting.delete(id);
  waiting.set(id, edit);
  changedAt = changedAt.filter((time) => time > performance.now() - WINDOW_MS);
  if (changedAt.length < AT_ONCE) flush();
  else timer ||= window.setTimeout(flush, DELAY_MS);
};

/** The inputs of these names that the address gives. @type {(id: string, names: string[]) => Texts} */
export const fromAddress = (id, names) => {
  const given = new URL(location.href).searchParams;
  return Object.fromEntries(
    names.filter((name) => given.has(`${id}.${name}`)).map((name) => [name, given.getAll(`${id}.${name}`).join()]),
  );
};

/** The address with these inputs for this calculator, and no others. @type {(address: string | URL, id: string, texts: Texts) => URL} */
export const withInputs = (address, id, texts) => {
  const url = new URL(address);
  for (const key of [...url.searchParams.keys()]) {
    if (key.startsWith(`${id}.`) && !Object.hasOwn(texts, key.slice(id.length + 1))) url.searchParams.delete(key);
  }
  for (const [name, text] of Object.entries(texts)) url.searchParams.set(`${id}.${name}`, text);
  url.search = url.search.replaceAll("%2C", ",");
  return url;
};

/** Spells out a plain `?feet=20`: for the calculator that the address leads to, else for each that has such an input. */
export const qualifyAddress = () => {
  const url = new URL(location.href);
  const given = new URLSearchParams(url.search);
  const sections = all("[data-feature=calculator]");
  const target = sections.filter(({ id }) => `#${id}` === location.hash);
  for (const section of target.length ? target : sections) {
    for (const name of all("[data-field]", section).map((box) => box.dataset.field)) {
      if (!given.has(name)) continue;
      url.searchParams.delete(name);
      url.searchParams.set(`${section.id}.${name}`, given.getAll(name).join());
    }
  }
  if (url.href === location.href) return;
  url.search = url.search.replaceAll("%2C", ",");
  history.replaceState(history.state, "", url);
};
