/** Exact odds, found by running a calculator once for each combination of totals. */

import { BadInput, NotInSource } from "./errors.js";
import { ratio } from "./numbers.js";
import { plain } from "./values.js";

/** @typedef {import("./types.js").Dice} Dice */

/** In how many ways each total can come up, from the lowest. @param {Dice} dice */
const waysOf = ({ count, sides }) => {
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const before = ways;
    let window = 0;
    ways = Array.from(
      { length: before.length + sides - 1 },
      (_, total) => (window += (before[total] ?? 0) - (before[total - sides] ?? 0)),
    );
  }
  return ways;
};

/**
 * @param {(totals: Record<string, number>) => Record<string, unknown>} run
 * @param {Record<string, Dice>} dice
 * @param {string[]} outputs
 * @param {number} mostOutcomes
 * @param {boolean} isPartial Whether totals that land in a gap or break a requirement are counted, and not thrown.
 */
export const chances = (run, dice, outputs, mostOutcomes, isPartial) => {
  const rolls = Object.values(dice);
  const allWays = rolls.reduce((ways, { count, sides }) => ways * BigInt(sides) ** BigInt(count), 1n);
  if (
    allWays > Number.MAX_SAFE_INTEGER ||
    rolls.reduce((count, { low, high }) => count * (high - low + 1), 1) > mostOutcomes
  ) {
    throw new BadInput(`${rolls.join(" and ")} can fall in too many ways for exact odds.`, "", "limit");
  }
  /** @type {[Record<string, number>, number][]} */
  let outcomes = [[{}, 1]];
  for (const [name, each] of Object.entries(dice)) {
    const ways = waysOf(each);
    outcomes = outcomes.flatMap(([totals, weight]) =>
      ways.map((more, offset) => /** @type {any} */ ([{ ...totals, [name]: each.low + offset }, weight * more])),
    );
  }
  const counts = outputs.map(() => new Map());
  /** @type {Map<string, number>} */
  const unanswered = new Map();
  for (const [totals, weight] of outcomes) {
    let values;
    try {
      values = run(totals);
    } catch (/** @type {any} */ error) {
      if (!isPartial || !(error instanceof NotInSource || error.reason === "requirement")) throw error;
      unanswered.set(error.message, (unanswered.get(error.message) ?? 0) + weight);
      continue;
    }
    outputs.forEach((name, index) => {
      const key = `${plain(values[name])}`;
      counts[index].set(key, (counts[index].get(key) ?? 0) + weight);
    });
  }
  /** @param {[string, number]} count */
  const share = ([key, ways]) => {
    const { numerator, denominator } = ratio(ways, allWays);
    return [key, { numerator: Number(numerator), denominator: Number(denominator) }];
  };
  /** @param {Map<string, number>} ways */
  const shares = (ways) => Object.fromEntries([...ways].map(share));
  return {
    chances: Object.fromEntries(outputs.map((name, index) => [name, shares(counts[index])])),
    unanswered: shares(unanswered),
  };
};
