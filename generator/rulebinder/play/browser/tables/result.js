/** Draws what a roll on a table gave: the sentence, and a button for each roll within it. */

import { all, make, root } from "../dom.js";
import { _ } from "../logic/language.js";

/** @import {Rolled} from "../../../runtimes/js/types.js" */
/** A roll on a table. @typedef {Rolled & {row: any}} RolledRow */

const PARTS_SHOWN = 30;
const DEEPEST_INDENT = 4;

/** Each roll within a result, in the order of reading. @type {(result: Rolled, depth?: number) => [Rolled, number][]} */
const innerRolls = (result, depth = 0) =>
  [...result.parts, ...Object.values(result.cells).flatMap((cell) => cell.parts)].flatMap((part) => [
    [part, depth],
    ...innerRolls(part, depth + 1),
  ]);

/** The row's element, if this page has it. @param {RolledRow} result */
export const rowElement = (result) => {
  const { hash, pathname } = new URL(result.row.url, root);
  return document.getElementById(hash.slice(1) || pathname.split("/").slice(-3, -1).join("-"));
};

/** @param {RolledRow} result */
const totalOf = (result) => {
  const row = rowElement(result);
  const href = row ? `#${row.id}` : new URL(result.row.url, root);
  return make("a", { className: "rb-total", href, title: _("Go to the row") }, String(result.total));
};

/** @type {(part: Rolled, depth: number, onAgain: () => void) => HTMLElement} */
const partButton = (part, depth, onAgain) => {
  const shown = part.kind === "dice" ? part.text : `${part.total}: ${part.text}`;
  const properties = { type: "button", title: _("Roll this again"), onclick: onAgain };
  const button = make("button", properties, make("small", {}, part.label), " ", make("span", {}, shown));
  button.style.setProperty("--depth", Math.min(depth, DEEPEST_INDENT));
  return button;
};

/**
 * The buttons for the rolls within a result. Each puts a new result in its place.
 * @type {(result: Rolled, onChange: (changed: Rolled, place: number) => void) => HTMLElement}
 */
export const partButtons = (result, onChange) => {
  const rolls = innerRolls(result);
  const buttons = rolls
    .slice(0, PARTS_SHOWN)
    .map(([part, depth], place) => partButton(part, depth, () => onChange(result.again(part), place)));
  if (rolls.length > PARTS_SHOWN)
    buttons.push(make("small", {}, _("and {count} more", { count: rolls.length - PARTS_SHOWN })));
  return make("div", { className: "rb-parts", role: "group", ariaLabel: _("Roll a part again") }, ...buttons);
};

/** @type {(result: RolledRow, labelOf: (column: string) => string) => HTMLElement[]} */
export const sentence = (result, labelOf) => {
  const lines = [make("p", { className: "rb-sentence" }, totalOf(result), " ", make("span", {}, result.text))];
  const givesName = result.text === result.row.name;
  if (givesName && result.row.text && result.row.text !== result.text) lines.push(make("p", {}, result.row.text));
  /** @type {Map<string, (Node | string)[]>} */
  const cells = new Map();
  const row = rowElement(result);
  for (const cell of row ? all("[data-column]", row) : []) {
    cells.set(cell.dataset.column, [...cell.cloneNode(true).childNodes]);
  }
  for (const [column, cell] of Object.entries(result.cells)) cells.set(column, [cell.text]);
  for (const [column, shown] of cells) lines.push(make("p", {}, make("b", {}, labelOf(column)), " ", ...shown));
  return lines;
};
