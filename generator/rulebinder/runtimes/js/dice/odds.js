/** Exact chances. */

import { BadInput } from "../errors.js";
import { Ratio, ratio } from "../numbers.js";
import { quoted } from "../spelling.js";
import { plain } from "../values.js";

/** In lowest terms: numbers if both fit, else BigInts. @type {(ways: bigint, allWays: bigint) => any} */
export const chance = (ways, allWays) => {
  const { numerator, denominator } = ratio(ways, allWays);
  const small = { numerator: Number(numerator), denominator: Number(denominator) };
  if (Number.isSafeInteger(small.numerator) && Number.isSafeInteger(small.denominator)) return small;
  const toJSON = () => ({ numerator: `${numerator}`, denominator: `${denominator}` }); // JSON has no BigInts
  return Object.defineProperty({ numerator, denominator }, "toJSON", { value: toJSON });
};

/** @param {Iterable<bigint>} weights */
export const sumOf = (weights) => [...weights].reduce((sum, weight) => sum + weight, 0n);

/** @param {unknown} value */
const isNumber = (value) => typeof value === "number" || typeof value === "boolean" || value instanceof Ratio;

/**
 * Each weight as a share of `allWays`, or else of their sum, by its value as text. Equal values are merged.
 * Where the values are numbers, with yes as 1 and no as 0, it also has `mean`, `at_least` and `at_most`.
 * @param {Iterable<[value: any, ways: bigint]>} weights @param {bigint} [allWays] @returns {any}
 */
export const chances = (weights, allWays) => {
  /** @type {Map<string, [any, bigint]>} */
  const merged = new Map();
  for (const [value, ways] of weights) {
    const key = `${plain(value)}`;
    merged.set(key, [value, ways + (merged.get(key)?.[1] ?? 0n)]);
  }
  const pairs = [...merged.values()];
  const all = allWays ?? sumOf(pairs.map(([, ways]) => ways));
  const made = Object.fromEntries([...merged].map(([key, [, ways]]) => [key, chance(ways, all)]));
  if (!pairs.every(([value]) => isNumber(value))) return made;

  const mean = () => {
    const terms = pairs.map(([value, ways]) => (value instanceof Ratio ? value : ratio(value)).times(ratio(ways)));
    const sum = terms.reduce((before, term) => before.plus(term), ratio(0));
    return chance(sum.numerator, sum.denominator * all);
  };
  /** @type {(sign: number) => (edge: number) => unknown} */
  const beyond = (sign) => (edge) => {
    if (typeof edge !== "number") {
      throw new BadInput(`\`mean\`, \`at_least\` and \`at_most\` need numbers, not ${quoted(edge)}.`);
    }
    const within = pairs.filter(([value]) => sign * plain(value) >= sign * edge);
    return chance(sumOf(within.map(([, ways]) => ways)), all);
  };
  return Object.defineProperties(made, {
    mean: { get: mean },
    at_least: { value: beyond(1) },
    at_most: { value: beyond(-1) },
  });
};
