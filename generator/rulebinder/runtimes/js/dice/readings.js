/** The joint odds of what is read from a pool. */

import { amount, dealt, summed } from "./dealing.js";
import { RESULT_STEPS } from "./effort.js";
import { sumOf } from "./odds.js";
import { facesOf, mostFaces } from "./parts.js";
import { convolved } from "./sums.js";

/** @import {Place} from "./dealing.js" */
/** @import {Work} from "./effort.js" */
/** @import {Part} from "./parts.js" */

/**
 * What formulas take from a pool. An outcome has the measures, then each of the others that is asked for.
 * @typedef {object} Reading
 * @property {[(face: any) => number | boolean, number | null][]} [measures] Each is the sum of a function over all
 *   faces, or over so many of the highest (if negative, the lowest).
 * @property {number} [highest]
 * @property {number} [lowest]
 * @property {boolean} [whole]
 */

/**
 * `value` gives what a face stands for.
 * @type {(parts: Part[], reading: Reading, work: Work, value: (face: number) => any) => [outcome: any[], ways: bigint][]}
 */
export const outcomes = (allParts, { measures = [], highest = 0, lowest = 0, whole = false }, work, value) => {
  if (!(measures.length || highest || lowest || whole)) return [[[], 1n]];
  const parts = allParts.filter(mostFaces);
  const packing = new Packing(parts, { measures, highest, lowest, whole }, work, value);
  const { anywhere, fromTop, fromBottom } = packing.tally;
  const weights =
    fromTop.length || fromBottom.length
      ? dealt(parts, packing.tally, work)
      : parts.reduce((before, part) => convolved(before, summed(part, anywhere, work), work), new Map([[0n, 1n]]));
  work.spend(weights.size * (RESULT_STEPS + packing.length));
  return [...weights].map(([key, weight]) => [packing.outcome(key), weight]);
};

/** How far from 0 a sum of amounts can go in one direction. @type {(parts: Part[], amounts: Place, sign: bigint) => bigint} */
const furthest = (parts, amounts, sign) => {
  /** @param {bigint[]} faces */
  const most = (faces) => faces.map((face) => sign * amount(amounts, face)).reduce((a, b) => (a > b ? a : b), 0n);
  const each = parts.map((part) => {
    const chain = BigInt(part.depth) * most([...part.exploding.keys()]) + most(facesOf([part]));
    return BigInt(part.dice) * chain;
  });
  return sumOf(each);
};

/** Holds a whole outcome in one number, a digit for each thing read, so that adding numbers adds outcomes. */
class Packing {
  /** @type {{radix: bigint, low: bigint}[]} */
  digits = [];
  stride = 1n;
  lowestKey = 0n;

  /** @param {Part[]} parts @param {Required<Reading>} reading @param {Work} work @param {(face: number) => any} value */
  constructor(parts, reading, work, value) {
    const { measures, whole } = reading;
    const faces = facesOf(parts);
    const most = parts.reduce((sum, part) => sum + mostFaces(part), 0);
    this.reading = reading;
    this.values = faces.map((face) => value(Number(face)));
    this.highest = Math.min(reading.highest, most);
    this.lowest = Math.min(reading.lowest, most);
    this.length = measures.length + this.highest + this.lowest + (whole ? faces.length : 0);
    const top = Math.max(this.highest, ...measures.map(([, first]) => Math.min(first ?? 0, most)));
    const bottom = Math.max(this.lowest, ...measures.map(([, first]) => Math.min(-(first ?? 0), most)));
    work.spend(faces.length * (this.length + top + bottom + 1) * (measures.length + 1), this.length * 8);
    /** @returns {Place} */
    const blank = () => new Map(faces.map((face) => [face, 0n]));
    const anywhere = blank();
    const [fromTop, fromBottom] = [top, bottom].map((length) => Array.from({ length }, blank));
    for (const [measure, first] of measures) {
      const amounts = new Map(faces.map((face, at) => [face, BigInt(measure(this.values[at]))]));
      const places = first === null ? [anywhere] : (first >= 0 ? fromTop : fromBottom).slice(0, Math.abs(first));
      this.addDigit(amounts, places, -furthest(parts, amounts, -1n), furthest(parts, amounts, 1n));
    }
    const ranks = new Map(faces.map((face, at) => [face, BigInt(at + 1)])); // 0 is a place that no die fills
    for (const place of [...fromTop.slice(0, this.highest), ...fromBottom.slice(0, this.lowest).reverse()]) {
      this.addDigit(ranks, [place], 0n, BigInt(faces.length));
    }
    if (whole) for (const face of faces) this.addDigit(new Map([[face, 1n]]), [anywhere], 0n, BigInt(most));
    this.tally = { anywhere, fromTop, fromBottom };
  }

  /** @param {Place} amounts @param {Place[]} places @param {bigint} low @param {bigint} high */
  addDigit(amounts, places, low, high) {
    for (const place of places) {
      for (const [face, more] of amounts) place.set(face, amount(place, face) + more * this.stride);
    }
    const radix = (high - low + 1n) | 1n; // a Map may hash only a BigInt's lowest bits, which an even radix leaves at 0
    this.digits.push({ radix, low });
    this.lowestKey += low * this.stride;
    this.stride *= radix;
  }

  /** @param {bigint} key */
  outcome(key) {
    let rest = key - this.lowestKey;
    const digits = this.digits.map(({ radix, low }) => {
      const digit = (rest % radix) + low;
      rest /= radix;
      return Number(digit);
    });
    /** @param {number} length */
    const ranked = (length) => digits.splice(0, length).flatMap((rank) => (rank ? [this.values[rank - 1]] : []));
    /** @type {any[]} */
    const outcome = digits.splice(0, this.reading.measures.length);
    if (this.reading.highest) outcome.push(ranked(this.highest));
    if (this.reading.lowest) outcome.push(ranked(this.lowest));
    if (this.reading.whole)
      outcome.push(digits.flatMap((count, at) => (count ? Array(count).fill(this.values[at]) : [])));
    return outcome;
  }
}
