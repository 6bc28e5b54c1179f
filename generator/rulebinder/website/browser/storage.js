/** What the browser keeps for a game. State that cannot be read is reported, and never written over. */

import { make, page, root, say } from "./dom.js";

const VERSION = 1;

/**
 * @template T
 * @param {string} name
 * @param {() => T} fresh
 * @param {(data: any) => boolean} isSound
 * @param {(data: T) => void} [onChange] Called when another tab changes it.
 */
export const stored = (name, fresh, isSound, onChange) => {
  const key = `rulebinder:${root.pathname}:${page.dataset.game}:${name}`;
  let data = fresh();
  /** Once it is set, changes last only until the page is left. */
  let notice = /** @type {HTMLElement | null} */ (null);

  /** @type {(problem: string, ...more: Node[]) => void} */
  const report = (problem, ...more) => {
    notice = make("p", { className: "rb-alert", role: "alert" }, problem, " Changes here are not saved. ", ...more);
    page.firstElementChild.after(notice);
    say(problem);
  };

  /** @param {string} text */
  const setAside = (text) => {
    localStorage.setItem(`${key}:kept:${Date.now()}`, text);
    localStorage.removeItem(key);
    notice?.remove();
    notice = null;
    save(data);
  };

  const load = () => {
    let text = "";
    let saved;
    try {
      text = (!notice && localStorage.getItem(key)) || "";
      saved = JSON.parse(text);
      if (saved.version === VERSION && isSound(saved.data)) return (data = /** @type {T} */ (saved.data));
    } catch {
      // Reported below, unless nothing was saved.
    }
    if (text) {
      const fault = saved?.version > VERSION ? "from a newer version of this site" : "damaged";
      const way = make("button", { onclick: () => setAside(text) }, "Set it aside and start afresh");
      report(`Your saved data (${name}) is ${fault}. It has been kept.`, way);
    }
    return data;
  };

  /** @param {T} next */
  const save = (next) => {
    load();
    data = next;
    try {
      if (!notice) localStorage.setItem(key, JSON.stringify({ version: VERSION, data }));
    } catch {
      report("This browser's storage is full or switched off.");
    }
  };

  window.addEventListener("storage", (event) => event.key === key && onChange?.(load()));
  window.addEventListener("pageshow", (event) => event.persisted && onChange?.(load()));
  return { load, save };
};

/** @param {any} texts */
export const isTexts = (texts) =>
  typeof texts === "object" && Object.values(texts).every((text) => typeof text === "string");
