/** The stored forms of a book: today's, and that of version 1, which kept each character's earlier inputs whole. */

import { difference, emptyBook, newSheet } from "./book.js";

/** @import {Book, Texts} from "./types.js" */
/** @typedef {{current: number, characters: {name: string, inputs: Texts, undo: Texts[]}[]}} Party */

export const BOOK_VERSION = 2;

/** @param {any} value */
const isObject = (value) => Object(value) === value && !Array.isArray(value);
/** @param {any} value */
const isText = (value) => typeof value === "string";
/** @type {(holder: any, isSound: (value: any) => boolean) => boolean} */
const holdsOnly = (holder, isSound) => isObject(holder) && Object.values(holder).every(isSound);
/** @type {(list: any, isSound: (item: any) => boolean) => boolean} */
const listsOnly = (list, isSound) => Array.isArray(list) && list.every((item) => isObject(item) && isSound(item));

/** @param {any} patch */
const isPatch = (patch) =>
  isObject(patch) &&
  isText(patch.name ?? "") &&
  typeof (patch.removed ?? false) === "boolean" &&
  holdsOnly(patch.figures ?? {}, (text) => text === null || isText(text));

/** @param {any} step */
const isStep = ({ at, text, before, after }) =>
  Number.isSafeInteger(at) && isText(text) && isPatch(before) && isPatch(after);

/** @param {any} sheet */
const isSheet = ({ id, name, figures, removed, log, undone }) =>
  isText(id) &&
  isText(name) &&
  holdsOnly(figures, isText) &&
  typeof removed === "boolean" &&
  listsOnly(log, isStep) &&
  listsOnly(undone, isStep);

/** @param {any} book */
export const isBook = (book) =>
  isObject(book) &&
  Number.isSafeInteger(book.clock) &&
  isText(book.current) &&
  listsOnly(book.sheets, isSheet) &&
  new Set(book.sheets.map((/** @type {any} */ { id }) => id)).size === book.sheets.length;

/** @param {any} character */
const isCharacter = ({ name, inputs, undo }) =>
  isText(name) && holdsOnly(inputs, isText) && listsOnly(undo, (earlier) => holdsOnly(earlier, isText));

/** @param {any} party */
const isParty = (party) =>
  isObject(party) && listsOnly(party.characters, isCharacter) && isObject(party.characters[party.current]);

/**
 * Nothing is saved until something changes, so every tab must come to the same ids, and other devices to other ones.
 * @param {unknown} data
 */
const fingerprint = (data) =>
  [...JSON.stringify(data)]
    .reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, 0)
    .toString(36);

/** Version 1 as a book; undefined if it is damaged. Each earlier set of inputs becomes a step of the log. @type {(party: any) => Book | undefined} */
export const fromVersion1 = (party) => {
  if (!isParty(party)) return undefined;
  const book = emptyBook();
  /** @type {Party} */ (party).characters.forEach((character, place) => {
    const [oldest, ...later] = [...character.undo, character.inputs];
    const sheet = newSheet(character.name, oldest, `${place}-${fingerprint(character)}`);
    for (const figures of later) {
      const dropped = Object.fromEntries(Object.keys(sheet.figures).map((name) => [name, null]));
      sheet.log.push({ at: ++book.clock, text: "", ...difference(sheet, { figures: { ...dropped, ...figures } }) });
      sheet.figures = figures;
    }
    book.sheets.push(sheet);
  });
  book.current = book.sheets[party.current].id;
  return book;
};
