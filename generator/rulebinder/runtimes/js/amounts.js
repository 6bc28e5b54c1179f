/** Amounts in mixed units, such as "2 gp 5 sp", and items with quantities, such as "10 torch". */

import { parseRatio, ratio } from "./numbers.js";

/** @typedef {import("./types.js").Unit} Unit */
/** @typedef {import("./numbers.js").Ratio} Ratio */

const FIGURE = String.raw`\d{1,3}(?:,\d{3}){1,5}|\d{1,15}/[1-9]\d{0,5}|\d{0,15}\.\d{1,6}|\d{1,15}`;
const TERM = new RegExp(String.raw`^(${FIGURE}) ?([^-+\d,]+?)(?:(?:,? and |, | \+ | )(?=[\d.])|(?=\d)|$)`);
const LONGEST = 200;
const QUANTITY_FIRST = /^(\d{1,9})(?: ?× ?| ?x | )(.+)$/;
const QUANTITY_LAST = /^(.+?)(?: ?× ?| x ?)(\d{1,9})$/;

/**
 * In the fewest pieces: "2 gp 5 sp". `units` run from the largest to the smallest.
 * @param {number | Ratio} amount
 * @param {readonly Unit[]} units
 * @param {(number: number | Ratio) => string} digits Writes what is left in the smallest unit, if that is not whole.
 */
export const amountText = (amount, units, digits) => {
  const size = typeof amount === "number" ? Math.abs(amount) : amount.abs();
  const isNegative = typeof amount === "number" ? amount < 0 : amount.numerator < 0;
  const whole = typeof size === "number" ? Math.floor(size) : size.floor();
  const isWhole = typeof size === "number" ? size === whole : size.denominator === 1n;
  const shown = units.filter((unit) => unit.in_totals);
  const pieces = [];
  let left = whole;
  for (const unit of shown) {
    const count = (left - (left % unit.worth)) / unit.worth;
    const isSmallest = unit.worth === 1;
    if (isSmallest && !isWhole) {
      const taken = whole - left;
      const rest = typeof size === "number" ? Number((size - taken).toFixed(8)) : size.minus(ratio(taken));
      pieces.push(`${digits(rest)} ${unit.name}`);
    } else if (count || (isSmallest && !pieces.length)) {
      pieces.push(`${count.toLocaleString("en-US")} ${count === 1 ? unit.one : unit.name}`);
    }
    left %= unit.worth;
  }
  return (isNegative ? "-" : "") + pieces.join(" ");
};

/** What the spellings of a unit have in common. @param {string} name */
const unitKey = (name) => name.toLowerCase().replace(/\.$/, "");

/**
 * How many of the smallest unit it is; undefined unless every figure has one of the units. A sign is that of all.
 * @type {(text: string, units: readonly Unit[]) => Ratio | undefined}
 */
export const readAmount = (text, units) => {
  const signed = text.replace(/[−–]/g, "-").replace(/\s+/g, " ").trim();
  let rest = signed.replace(/^[-+]/, "");
  if (!rest || rest.length > LONGEST) return undefined;
  let total = ratio(0);
  while (rest) {
    const term = TERM.exec(rest);
    const unit = term && units.find(({ name, one }) => [name, one].map(unitKey).includes(unitKey(term[2])));
    if (!unit) return undefined;
    total = total.plus(parseRatio(term[1].replaceAll(",", "")).times(ratio(unit.worth)));
    rest = rest.slice(term[0].length);
  }
  return signed.startsWith("-") ? total.negated() : total;
};

/** How many of what: "10 torch", "10 x torch" and "torch x10" are the same. @type {(text: string) => [number, string]} */
export const readQuantity = (text) => {
  if (text.length > LONGEST) return [1, text];
  const last = QUANTITY_LAST.exec(text);
  if (last) return [Number(last[2]), last[1]];
  const first = QUANTITY_FIRST.exec(text);
  return first ? [Number(first[1]), first[2]] : [1, text];
};

/** Each item with its quantity, in the order in which they first come. @type {<T>(items: readonly T[]) => [T, number][]} */
export const tally = (items) => {
  const quantities = new Map();
  for (const item of items) quantities.set(item, (quantities.get(item) ?? 0) + 1);
  return [...quantities];
};

/** @type {(words: string, quantity: number) => string} */
export const withQuantity = (words, quantity) => (quantity === 1 ? words : `${words} ×${quantity}`);
