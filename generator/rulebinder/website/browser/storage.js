/** What the browser keeps for a game. State that cannot be read is reported, and never written over. */

import { make, page, root, say } from "./dom.js";
import { _ } from "./logic/language.js";

const SITE = `rulebinder:${root.pathname}:`;
/** Tells a page's own stores of a change, as `storage` tells those of other tabs. */
const CHANGED = "rulebinder-stored";

/** By key, the text of what this page holds and could not save. @type {Map<string, string>} */
const unsaved = new Map();
let hasAskedToPersist = false;

/** @param {string} key */
const readText = (key) => {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return ""; // Blocked storage is reported when there is something to save.
  }
};

/** @type {(key: string, text: string) => void} */
const writeText = (key, text) => {
  localStorage.setItem(key, text);
  unsaved.delete(key);
};

/** Asks the browser not to clear this site's storage when it is short of room. */
export const askToPersist = () => {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
};

/**
 * @template T
 * @typedef {object} Options
 * @property {number} [version]
 * @property {(data: any, version: number) => T | undefined} [migrate] Reads an earlier version's data.
 * @property {(notice: HTMLElement) => void} [place] Puts a notice on the page; by default, at its top.
 * @property {string} [subject] What a notice calls the data.
 */

/**
 * @template T
 * @param {string} name
 * @param {() => T} fresh
 * @param {(data: any) => boolean} isSound
 * @param {(data: T) => void} [onChange] Called when another tab, or another store of this page, changes it.
 * @param {Options<T>} [options]
 */
export const stored = (name, fresh, isSound, onChange, options = {}) => {
  const { version = 1, migrate, place = (element) => page.firstElementChild.after(element), subject = name } = options;
  const key = `${SITE}${page.dataset.game}:${name}`;
  let data = fresh();
  /** The stored text that `data` was read from or last saved as. */
  let seen = "";
  let isUnreadable = false;
  /** @type {HTMLElement | undefined} */
  let notice;

  /** @type {(problem: string, ...more: (Node | string)[]) => void} */
  const report = (problem, ...more) => {
    notice?.remove();
    notice = make(
      "p",
      { className: "rb-alert", role: "alert" },
      problem,
      " ",
      _("Changes here are not saved."),
      " ",
      ...more,
    );
    place(/** @type {HTMLElement} */ (notice));
    say(problem);
  };
  const endNotice = () => {
    notice?.remove();
    notice = undefined;
  };

  const setAside = () => {
    try {
      localStorage.setItem(`${key}:kept:${Date.now()}`, seen);
    } catch {
      return say(_("This browser's storage is too full to set it aside."));
    }
    localStorage.removeItem(key);
    [seen, isUnreadable] = ["", false];
    save(data);
  };

  /** @param {string} text */
  const take = (text) => {
    let saved;
    try {
      saved = text ? JSON.parse(text) : { version, data: fresh() };
      const found = saved.version < version ? migrate?.(saved.data, saved.version) : saved.data;
      isUnreadable = !(saved.version <= version && isSound(found));
      if (!isUnreadable) data = found;
    } catch {
      isUnreadable = true;
    }
    seen = text;
    if (!isUnreadable) return endNotice();
    const fault =
      saved?.version > version
        ? _("Your saved data ({subject}) is from a newer version of this site. It has been kept.", { subject })
        : _("Your saved data ({subject}) is damaged. It has been kept.", { subject });
    const way = make("button", { type: "button", onclick: setAside }, _("Set it aside and start afresh"));
    report(fault, way);
  };

  /** The latest data. While there are unsaved changes, it is this page's own. */
  const load = () => {
    const text = readText(key);
    if (text !== seen && !unsaved.has(key)) take(text);
    return data;
  };

  /** Gives whether it was saved. @param {T} next */
  const save = (next) => {
    load();
    data = next;
    if (isUnreadable) return false;
    const text = JSON.stringify({ version, data });
    try {
      // After a failure it tries again, but not over what another tab has saved since.
      if (readText(key) !== seen) throw new Error("out of date");
      writeText(key, text);
    } catch {
      if (!unsaved.has(key))
        report(_("This browser's storage is full or switched off."), _("Save a backup to keep them."));
      unsaved.set(key, text);
      return false;
    }
    seen = text;
    endNotice();
    window.dispatchEvent(new CustomEvent(CHANGED));
    return true;
  };

  const follow = () => {
    if (readText(key) !== seen) onChange?.(load());
  };
  window.addEventListener("storage", (event) => (event.key ?? key) === key && onChange?.(load()));
  window.addEventListener("pageshow", follow);
  window.addEventListener(CHANGED, follow);
  return { load, save };
};

/** Every value of this site, unsaved ones too, by `<game>:<name>`. @returns {Record<string, string>} */
export const everythingStored = () => {
  const texts = new Map();
  try {
    for (const key of Object.keys(localStorage)) texts.set(key, readText(key));
  } catch {
    // Storage is blocked, so all that there is is unsaved.
  }
  const ours = [...texts, ...unsaved].filter(([key]) => key.startsWith(SITE));
  return Object.fromEntries(ours.map(([key, text]) => [key.slice(SITE.length), text]));
};

/** Writes all of these values or, throwing, none. @param {Record<string, string>} texts */
export const storeAll = (texts) => {
  const keys = Object.keys(texts).map((name) => SITE + name);
  const before = new Map(keys.map((key) => [key, localStorage.getItem(key)]));
  try {
    for (const key of keys) localStorage.setItem(key, texts[key.slice(SITE.length)]);
  } catch (error) {
    for (const key of keys) localStorage.removeItem(key);
    for (const [key, text] of before) if (text !== null) localStorage.setItem(key, text);
    throw error;
  }
  for (const key of keys) unsaved.delete(key);
  window.dispatchEvent(new CustomEvent(CHANGED));
};

/** A word that this tab alone keeps, through reloads. @param {string} name */
export const tabNote = (name) => {
  const key = `${SITE}${page.dataset.game}:${name}`;
  return {
    read() {
      try {
        return sessionStorage.getItem(key) ?? "";
      } catch {
        return "";
      }
    },
    /** @param {string} text */
    write(text) {
      try {
        sessionStorage.setItem(key, text);
      } catch {
        // The tab forgets it at the next reload, and no more is lost.
      }
    },
  };
};

/** @param {any} texts */
export const isTexts = (texts) =>
  Object(texts) === texts && Object.values(texts).every((text) => typeof text === "string");
