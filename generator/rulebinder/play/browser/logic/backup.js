/** One file that holds all that a reader has stored. Names here leave out the site's path, so it opens anywhere. */

import { commit, living, wouldChange } from "./book.js";
import { _ } from "./language.js";
import { BOOK_VERSION, fromVersion1, isBook } from "./saved.js";

/** @import {Book, Texts} from "./types.js" */

export const MOST_BYTES = 10_000_000;
const KIND = "rulebinder-backup";
const FILE_VERSION = 1;
const OTHER_VERSION = 1;

/** A reason, for the reader, why a file cannot be restored. */
export class Refusal extends Error {}

const DAMAGED = _("That file is damaged, or is no backup of this site.");
const NEWER = _("That backup is from a newer version of this site. Reload the page, and try again.");

/** @param {string} name */
const holdsBook = (name) => /^[^:]+:(tracker|builder):[^:]+$/.test(name);
/** @param {string} name */
const isSetAside = (name) => /:kept:\d+$/.test(name);

/** @param {string} text */
const parse = (text) => {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(DAMAGED);
  }
};

/** The data of one stored value, with a book in today's form. @type {(name: string, text: string) => any} */
const dataOf = (name, text) => {
  const { version, data } = parse(text) ?? {};
  if (version > (holdsBook(name) ? BOOK_VERSION : OTHER_VERSION)) throw new Refusal(NEWER);
  if (holdsBook(name)) {
    const book = version === 1 ? fromVersion1(data) : version === BOOK_VERSION && data;
    if (isBook(book)) return book;
  } else if (version === OTHER_VERSION && Object(data) === data) {
    const holdsTexts = Object.values(data).every((item) => typeof item === "string");
    if (name.endsWith(":pins") ? holdsTexts && Array.isArray(data) : holdsTexts || !name.endsWith(":remembered"))
      return data;
  }
  throw new Refusal(DAMAGED);
};

/** @type {(name: string, text: string) => boolean} */
const isReadable = (name, text) => {
  try {
    return isSetAside(name) || Boolean(dataOf(name, text));
  } catch {
    return false;
  }
};

/** What cannot be read goes in as set aside, so that it neither is lost nor spoils the file. @type {(stored: Texts, now: Date) => string} */
export const backupText = (stored, now) => {
  const values = Object.entries(stored).map(([name, text]) => [
    isReadable(name, text) ? name : `${name}:kept:${now.getTime()}`,
    text,
  ]);
  const file = { kind: KIND, version: FILE_VERSION, saved: now.toISOString(), values: Object.fromEntries(values) };
  return JSON.stringify(file, null, 1);
};

/** A sheet that both have takes the file's figures, as a change that can be undone. @type {(book: Book, saved: Book) => Book} */
const merged = (book, saved) => {
  const offset = book.clock;
  book.clock += saved.clock;
  for (const sheet of living(saved)) {
    const here = book.sheets.find(({ id }) => id === sheet.id);
    if (here) {
      const dropped = Object.fromEntries(Object.keys(here.figures).map((name) => [name, null]));
      const patch = { name: sheet.name, removed: false, figures: { ...dropped, ...sheet.figures } };
      if (wouldChange(here, patch)) commit(book, [{ id: sheet.id, text: _("Restored from a backup"), patch }]);
    } else {
      for (const step of [...sheet.log, ...sheet.undone]) step.at += offset;
      book.sheets.push(sheet);
    }
  }
  return book;
};

/**
 * The values to write in order to restore a file, and how many sheets it holds. Throws a Refusal.
 * @type {(fileText: string, stored: Texts, now: Date) => {writes: Texts, sheets: number}}
 */
export const restoration = (fileText, stored, now) => {
  const file = parse(fileText);
  if (file?.kind !== KIND) throw new Refusal(DAMAGED);
  if (file.version > FILE_VERSION) throw new Refusal(NEWER);
  if (file.version !== FILE_VERSION || Object(file.values) !== file.values) throw new Refusal(DAMAGED);

  /** @type {Texts} */
  const writes = {};
  let sheets = 0;
  for (const [name, text] of Object.entries(file.values)) {
    if (typeof text !== "string" || !name.includes(":")) throw new Refusal(DAMAGED);
    writes[name] = text;
    if (isSetAside(name)) continue;
    const data = dataOf(name, text);
    const isHere = Object.hasOwn(stored, name);
    if (holdsBook(name)) sheets += living(data).length;
    if (isHere && !isReadable(name, stored[name])) writes[`${name}:kept:${now.getTime()}`] = stored[name];
    else if (isHere && holdsBook(name))
      writes[name] = JSON.stringify({ version: BOOK_VERSION, data: merged(dataOf(name, stored[name]), data) });
  }
  return { writes, sheets };
};
