/** What the generated code does with pools. Only a game that has one imports this. */

import { pushed } from "../dice/pools.js";
import { RulesError } from "../errors.js";
import { keyOf } from "./odds.js";

export { cards_of, pool, repeated, row_of, rows_of } from "../dice/pools.js";

/** @typedef {import("./odds.js").States} States */

/**
 * A kind; for a sum, what a list of one face adds to it; and how many faces it takes, or null for all.
 * @typedef {[kind: "sum" | "highest" | "lowest" | "whole" | "only", each: any, count: any]} Wanted
 */

/** `again` says of each face whether it is rolled again. @type {(first: any, faces: any[], again: boolean[]) => any} */
export const push = (first, faces, again) => {
  const chosen = new Set(faces.filter((_, place) => again[place]));
  return pushed(first, faces, (/** @type {any} */ face) => chosen.has(face));
};

/** The highest so many, or if it is negative the lowest. @type {(faces: any[], count: number | null) => any[]} */
const some = (faces, count) => (count !== null && count < 0 ? faces.slice(count) : faces.slice(0, count ?? undefined));

/** @type {(each: (faces: any[]) => number) => (face: any) => number} */
const ofFace = (each) => (face) => {
  try {
    return each([face]);
  } catch (error) {
    if (error instanceof RulesError) return 0; // a condition around the sum keeps this face from it, as `check` has shown
    throw error;
  }
};

/**
 * A pool, with what formulas take from it. Sums come first. With `isFresh`, it is the new dice of a push.
 * @param {any} thrown @param {Wanted[]} wanted
 */
export const taken = (thrown, wanted, isFresh = false) => {
  /** @type {[(face: any) => number, number | null][]} */
  const sums = wanted.filter(([kind]) => kind === "sum").map(([, each, count]) => [ofFace(each), count]);
  const lists = wanted.filter(([kind]) => kind !== "sum");

  /** @type {(highest: any[], lowest: any[], whole: any[]) => any[]} */
  const listed = (highest, lowest, whole) =>
    lists.map(([kind, , count]) => {
      if (kind === "whole" || kind === "only") return kind === "whole" ? whole : whole[0];
      return kind === "highest" ? some(highest, count) : some(lowest, -count);
    });

  /** @param {string} end */
  const longest = (end) => Math.max(0, ...lists.filter(([kind]) => kind === end).map(([, , count]) => count));

  return {
    toString: () => `${thrown}`,

    /** The one outcome of dice that have fallen. @param {import("../types.js").Throw} fallen */
    of(fallen) {
      const fresh = fallen.dice.filter((die) => die.is_new).map((die) => die.row ?? die.face);
      const faces = isFresh ? fresh : [...fallen.faces];
      const totals = sums.map(([measure, count]) => some(faces, count).reduce((sum, face) => sum + measure(face), 0));
      return [...totals, ...listed(faces, faces, faces)];
    },

    /** @param {unknown} effort @returns {States} */
    ways(effort) {
      const [highest, lowest] = [longest("highest"), longest("lowest")];
      const whole = lists.some(([kind]) => kind === "whole" || kind === "only");
      const measures = sums.map((sum) => (sum[1] === 0 ? [() => 0, null] : sum));
      /** @type {States} */
      const found = thrown.outcomes({ measures, highest, lowest, whole }, effort);
      if (!lists.length) return found;
      /** @type {Map<string, States[0]>} */
      const ways = new Map();
      for (const [outcome, weight] of found) {
        const asked = outcome.slice(sums.length);
        const [top, bottom, all] = [highest, lowest, whole].map((isAsked) => (isAsked ? asked.shift() : []));
        const values = [...outcome.slice(0, sums.length), ...listed(top, bottom, all)];
        const key = keyOf(values);
        ways.set(key, [values, (ways.get(key)?.[1] ?? 0n) + weight]);
      }
      return [...ways.values()];
    },
  };
};
