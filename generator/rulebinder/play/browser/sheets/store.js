/** Where a calculator's book is kept, and which of its sheets this tab has open. */

import { emptyBook } from "../logic/book.js";
import { BOOK_VERSION, fromVersion1, isBook } from "../logic/saved.js";
import { isTracker } from "../logic/values.js";
import { stored, tabNote } from "../storage.js";

/** @import {Calculator} from "../logic/types.js" */

/** An event for a calculator's section, with the id of the sheet that it is to open. */
export const OPEN_SHEET = "rulebinder-open-sheet";

/**
 * @param {Calculator} calculator
 * @param {(notice: HTMLElement) => void} place
 * @param {() => void} [onChange]
 */
export const bookStore = (calculator, place, onChange) => {
  const name = `${isTracker({ calculator }) ? "tracker" : "builder"}:${calculator.name}`;
  /** @type {(data: unknown, version: number) => ReturnType<typeof fromVersion1>} */
  const migrate = (data, version) => (version === 1 ? fromVersion1(data) : undefined);
  const options = { version: BOOK_VERSION, migrate, place, subject: calculator.title };
  return { ...stored(name, emptyBook, isBook, onChange, options), open: tabNote(name) };
};
