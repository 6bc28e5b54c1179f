/** The weights of sums. */

import { bitLength } from "./effort.js";
import { sumOf } from "./odds.js";
import { uniformWays } from "./plain.js";

/** @import {Work} from "./effort.js" */
/** The ways in which each whole number comes up. A number may hold a whole outcome, so it is a BigInt too. @typedef {Map<bigint, bigint>} Weights */

/** @param {Weights} weights */
export const bits = (weights) => bitLength(sumOf(weights.values()));

/** The ways to choose `some` of `all`. @param {number | bigint} all @param {number} some */
export const comb = (all, some) => {
  if (some > all) return 0n;
  const [from, fewer] = [BigInt(all), BigInt(Math.min(some, Number(all) - some))];
  let ways = 1n;
  for (let taken = 0n; taken < fewer; taken++) ways = (ways * (from - taken)) / (taken + 1n);
  return ways;
};

/** @type {(sums: Weights, weights: Iterable<[bigint, bigint]>, shift?: bigint, factor?: bigint) => Weights} */
export const addShifted = (sums, weights, shift = 0n, factor = 1n) => {
  for (const [before, weight] of weights) {
    const key = before + shift;
    sums.set(key, (sums.get(key) ?? 0n) + weight * factor);
  }
  return sums;
};

/** The sum of one of each. @type {(left: Weights, right: Weights, work: Work) => Weights} */
export const convolved = (left, right, work) => {
  work.spend(left.size * right.size, bits(left) + bits(right));
  const [fewer, more] = left.size > right.size ? [right, left] : [left, right];
  const sums = new Map();
  for (const [shift, factor] of fewer) addShifted(sums, more, shift, factor);
  return sums;
};

/** @type {(a: bigint, b: bigint) => bigint} */
const gcd = (a, b) => {
  while (b) [a, b] = [b, a % b];
  return a;
};

/** The sum of `count` alike. @type {(weights: Weights, count: number, work: Work) => Weights} */
export const power = (weights, count, work) => {
  if (count < 2) return count ? weights : new Map([[0n, 1n]]);
  const terms = [...weights].sort(([a], [b]) => (a < b ? -1 : 1));
  const [low, first] = terms[0];
  const step = terms.reduce((common, [key]) => gcd(key - low, common), 0n) || 1n;
  const width = (terms[terms.length - 1][0] - low) / step;
  let ways;
  if (Number(width) + 1 === weights.size && terms.every(([, weight]) => weight === first)) {
    const factor = first ** BigInt(count);
    ways = uniformWays(count, weights.size, work).map((way) => way * factor);
  } else if (count > 2 && BigInt(count) * width <= comb(count + weights.size - 1, count - 1)) {
    work.spend(count * Number(width) * weights.size, count * bits(weights));
    const offsets = terms.map(([key]) => Number((key - low) / step));
    ways = densePower(
      offsets,
      terms.map(([, weight]) => weight),
      count,
    );
  } else {
    // Few of the sums between the ends can come up.
    let sums = weights;
    for (let more = 1; more < count; more++) sums = convolved(sums, weights, work);
    return sums;
  }
  /** @type {Weights} */
  const sums = new Map();
  ways.forEach((way, at) => way && sums.set(BigInt(count) * low + BigInt(at) * step, way));
  return sums;
};

/**
 * J. C. P. Miller's rule for the power of a polynomial, which finds each coefficient from those before it.
 * @param {number[]} offsets @param {bigint[]} weights @param {number} count
 */
const densePower = (offsets, weights, count) => {
  const ways = [weights[0] ** BigInt(count)];
  for (let at = 1; at <= count * offsets[offsets.length - 1]; at++) {
    let total = 0n;
    for (let term = 1; offsets[term] <= at; term++) {
      total += BigInt((count + 1) * offsets[term] - at) * weights[term] * ways[at - offsets[term]];
    }
    ways.push(total / (BigInt(at) * weights[0]));
  }
  return ways;
};

/** The sum of one die and of the dice that it adds. @type {(standing: Weights, exploding: Weights, depth: number, work: Work) => Weights} */
export const chained = (standing, exploding, depth, work) => {
  let chain = addShifted(new Map(standing), exploding);
  const oneRoll = sumOf(chain.values());
  for (let level = 1n; level <= depth; level++) {
    chain = addShifted(convolved(exploding, chain, work), standing, 0n, oneRoll ** level);
  }
  return chain;
};
