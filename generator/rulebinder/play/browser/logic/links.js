/** Tells a link that someone shared from an address of the reader's own. */

import { living, patched } from "./book.js";
import { figuresOf, sheetRules } from "./state.js";
import { isTracker } from "./values.js";

/** @import {Book, Rules, Sheet, Texts} from "./types.js" */

/** A shared link gives its sheet's name under this, which no input can be called. */
export const NAME_IN_LINK = "_name";

/** The sheet's figures now, and before each step of its log. @param {Sheet} sheet */
function* pastFigures({ figures, log }) {
  yield figures;
  for (const { before } of [...log].reverse()) yield (figures = patched(figures, before));
}

/**
 * The sheet that the address is of, if the reader has it. Version 1 wrote all of a tracker's inputs into the address
 * at each change, so bookmarks and history hold past states of the reader's own sheets.
 * @type {(rules: Rules, book: Book, linked: Texts) => Sheet | undefined}
 */
export const ownSheet = (rules, book, linked) => {
  const names = sheetRules(rules).figures;
  const wanted = figuresOf(rules, linked);
  /** @param {Texts} figures */
  const isSame = (figures) => {
    const held = figuresOf(rules, figures);
    return names.every((name) => held[name] === wanted[name]);
  };
  const sheets = living(book);
  if (Object.hasOwn(linked, NAME_IN_LINK))
    return sheets.find(({ name, figures }) => name === linked[NAME_IN_LINK] && isSame(figures));
  const present = sheets.find(({ figures }) => isSame(figures));
  if (present || !isFromVersion1(rules, linked)) return present;
  return sheets.find((sheet) => [...pastFigures(sheet)].some(isSame));
};

/** It named every input. The rules may have gained some since, so most of them are enough. @type {(rules: Rules, linked: Texts) => boolean} */
export const isFromVersion1 = (rules, linked) => {
  const { figures, shows } = sheetRules(rules);
  const given = Object.keys(linked);
  const isMost = given.length > Object.keys(rules.specs).length / 2;
  const hasShown = shows.every((name) => !figures.includes(name) || given.includes(name));
  return isTracker(rules) && !given.includes(NAME_IN_LINK) && isMost && hasShown;
};
