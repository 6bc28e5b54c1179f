/** The operations of formulas that JavaScript lacks, or does in another way. */

import { BadInput } from "./errors.js";
import { nonzero, ratio } from "./numbers.js";

/** @typedef {import("./numbers.js").Ratio} Ratio */

/** @type {(a: number, b: number) => number} */
export const floorDivide = (a, b) => {
  const rest = a % nonzero(b);
  const towardsZero = (a - rest) / b;
  return rest * b < 0 ? towardsZero - 1 : towardsZero;
};

/** @type {(a: number, b: number) => number} */
export const ceilDivide = (a, b) => -floorDivide(-a, b);

/** It has the sign of the divisor. @type {(a: number, b: number) => number} */
export const modulo = (a, b) => {
  const rest = a % nonzero(b);
  return rest * b < 0 ? rest + b : rest;
};

/** The language lets `**` on doubles be inexact. @type {(base: number, exponent: number) => number} */
export const power = (base, exponent) => {
  if (exponent < 0) {
    const message = `A formula raises a whole number to the power ${exponent}. For a fraction, write \`2.0 ** n\`.`;
    throw new BadInput(message, "", "range");
  }
  return Number(BigInt(base) ** BigInt(exponent));
};

/** @type {(base: Ratio, exponent: number) => Ratio} */
export const fractionPower = ({ numerator, denominator }, exponent) => {
  const times = BigInt(Math.abs(exponent));
  const [above, below] = [numerator ** times, denominator ** times];
  return exponent < 0 ? ratio(below, above) : ratio(above, below);
};

/** @param {number | null} value */
export const toNumber = (value) => (value === null ? null : ratio(value));

/** @type {(a: any, b: any) => number} */
export const order = (a, b) => (typeof a === "number" ? a - b : a.compare(b));

/** Fractions and dice are equal if they are written alike. @type {(a: unknown, b: unknown) => boolean} */
export const same = (a, b) => `${a}` === `${b}`;

/** @type {(item: unknown, items: unknown[]) => boolean} */
export const isIn = (item, items) => items.some((other) => same(item, other));

/** As `includes`, but the item is worked out first, as in Python. @type {(item: unknown, items: unknown[]) => boolean} */
export const isAmong = (item, items) => items.includes(item);

/** @type {<T>(items: readonly T[]) => T[]} */
export const unique = (items) => [
  ...new Map(items.map((item) => [/** @type {any} */ (item).id ?? `${item}`, item])).values(),
];

/** @param {any[]} items */
export const sorted = (items) => [...items].sort(order);

/** @type {(sign: number) => (items: any[], otherwise?: unknown) => any} */
const extreme = (sign) => (items, otherwise) => {
  if (items.length) return items.reduce((best, item) => (sign * order(item, best) > 0 ? item : best));
  if (otherwise === undefined)
    throw new BadInput("A formula takes the least or greatest of an empty list.", "", "range");
  return otherwise;
};
export const min = extreme(-1);
export const max = extreme(1);

/** @param {number[]} items */
export const sum = (items) => items.reduce((total, item) => total + item, 0);

/** @param {Ratio[]} items */
export const exactSum = (items) => items.reduce((total, item) => total.plus(item), ratio(0));

/** @type {(start: number, stop: number) => number[]} */
export const range = (start, stop) => Array.from({ length: stop - start }, (_, offset) => start + offset);

/** @type {(items: any[], index: number) => any} */
export const item = (items, index) => {
  const found = items.at(index);
  if (found === undefined)
    throw new BadInput(`A formula takes item ${index} of a list of ${items.length}.`, "", "range");
  return found;
};

/** @param {import("./types.js").Dice} dice */
export const mean = ({ mean: { numerator, denominator } }) => ratio(numerator, denominator);
