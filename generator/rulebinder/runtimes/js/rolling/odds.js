/** Exact odds. The rolls are drawn one at a time, and runs that agree on all that is still needed are merged. */

import { Effort, MOST_STEPS } from "../dice/effort.js";
import { chances, sumOf } from "../dice/odds.js";
import { AnyDice } from "../dice/plain.js";
import { BadInput, NotInSource } from "../errors.js";
import { Ratio } from "../numbers.js";

/** Values, and in how many ways they can come about. @typedef {[values: any[], ways: bigint][]} States */

/**
 * @typedef {object} Stage
 * @property {string} roll
 * @property {string} question Stages with the same one get the same outcomes.
 * @property {number} asks How many values at the start of a state `draw` is passed.
 * @property {(...asked: any[]) => any} draw Gives dice, or what is taken from a pool.
 * @property {(...values: any[]) => any[]} step Gives the next state, from a state and an outcome of the draw.
 * @property {number} mostPairs
 */

const MOST_PAIRS = 2_000_000; // in all stages together

/** @type {WeakMap<object, number>} */
const identities = new WeakMap();
let identified = 0;

/** Values with the same key are equal. @type {(value: any) => string} */
export const keyOf = (value) => {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(keyOf)}]`;
  if (Object(value) !== value || value instanceof Ratio || value instanceof AnyDice) return `${value}`;
  if (!identities.has(value)) identities.set(value, identified++);
  return `#${identities.get(value)}`;
};

/** @type {(a: bigint, b: bigint) => bigint} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

/** Whether the rules themselves say that there is no answer. @param {any} error */
export const isStop = (error) => error instanceof NotInSource || error.reason === "requirement";

/** @type {(counts: Map<string, bigint>, key: string, ways: bigint) => void} */
const add = (counts, key, ways) => void counts.set(key, (counts.get(key) ?? 0n) + ways);

/** A calculator's generated code tells it what to count. */
export class Tally {
  /** @param {Record<string, any>} given @param {Record<string, any>} throws @param {boolean} isPartial @param {number} share Of the limits. */
  constructor(given, throws, isPartial, share) {
    this.given = given;
    this.throws = throws;
    this.isPartial = isPartial;
    this.share = share;
    this.effort = new Effort(MOST_STEPS * share);
    this.pairs = 0;
    /** @type {Map<string, {outcomes: States, all: bigint}>} */
    this.known = new Map();
    /** @type {Record<string, import("../types.js").Chances>} */
    this.chances = {};
    /** @type {Map<string, unknown>} */
    this.certainties = new Map();
    /** The ways of each stop, by its message. @type {Map<string, bigint>} */
    this.stopped = new Map();
    this.allWays = 1n;
  }

  /** @param {string[]} outputs @param {() => void} count Calls `certain` and `walk`. */
  run(outputs, count) {
    try {
      count();
    } catch (/** @type {any} */ error) {
      // What needs no roll may already say that there is no answer.
      if (!this.isPartial || !isStop(error)) throw error;
      Object.assign(this, { chances: {}, stopped: new Map([[error.message, 1n]]), allWays: 1n });
    }
    const answered = this.allWays - sumOf(this.stopped.values());
    for (const [name, value] of answered ? this.certainties : []) {
      this.chances[name] = chances([[value, answered]], this.allWays);
    }
    return {
      chances: Object.fromEntries(outputs.map((name) => [name, this.chances[name] ?? {}])),
      unanswered: this.stopped.size ? chances(this.stopped, this.allWays) : {},
    };
  }

  /** @param {string} name @param {unknown} value */
  certain(name, value) {
    this.certainties.set(name, value);
  }

  /** The last stage's states are the outputs' values. @param {string[]} outputs @param {Stage[]} stages */
  walk(outputs, ...stages) {
    /** @type {States} */
    let states = [[[], 1n]];
    let allWays = 1n;
    /** @type {Map<string, bigint>} */
    const stopped = new Map();
    for (const stage of stages) {
      const drawn = this.drawn(stage, states);
      const common = [...new Set(drawn)].reduce((multiple, { all }) => (multiple / gcd(multiple, all)) * all, 1n);
      allWays *= common;
      for (const [message, ways] of stopped) stopped.set(message, ways * common);
      /** @type {Map<string, States[0]>} */
      const later = new Map();
      states.forEach(([state, ways], place) => {
        const share = ways * (common / drawn[place].all);
        for (const [outcome, more] of drawn[place].outcomes) {
          try {
            const next = stage.step(...state, ...outcome);
            const key = keyOf(next);
            const known = later.get(key);
            if (known) known[1] += share * more;
            else later.set(key, [next, share * more]);
          } catch (/** @type {any} */ error) {
            if (!this.isPartial || !isStop(error)) throw error;
            add(stopped, error.message, share * more);
          }
        }
      });
      states = [...later.values()];
    }
    Object.assign(this, { stopped, allWays }); // every walk meets the same ones
    outputs.forEach((name, place) => {
      this.chances[name] = chances(
        states.map(([state, ways]) => [state[place], ways]),
        allWays,
      );
    });
  }

  /** For each state, the outcomes that it can meet and all their ways. @param {Stage} stage @param {States} states */
  drawn({ roll, question, asks, draw, mostPairs }, states) {
    const { known } = this;
    let pairs = 0;
    const drawn = states.map(([state]) => {
      const asked = state.slice(0, asks);
      const key = question + keyOf(asked);
      let found = known.get(key);
      if (!found) {
        const outcomes = this.outcomes(roll, draw(...asked));
        found = { outcomes, all: outcomes.reduce((sum, [, ways]) => sum + ways, 0n) };
        known.set(key, found);
      }
      pairs += found.outcomes.length;
      if (pairs > mostPairs * this.share || this.pairs + pairs > MOST_PAIRS * this.share) {
        const message = `\`${roll}\` (${draw(...asked)}) can fall in too many ways for exact odds`;
        const others = states.length > 1 ? ", with the rolls before it" : "";
        const advice = "Give the result of a roll, or use fewer or smaller dice.";
        throw new BadInput(`${message}${others}. ${advice}`, "", "limit");
      }
      return found;
    });
    this.pairs += pairs;
    return drawn;
  }

  /** @param {string} roll @param {any} thrown @returns {States} */
  outcomes(roll, thrown) {
    const isGiven = Object.hasOwn(this.given, roll);
    if (thrown.of) return isGiven ? [[thrown.of(this.throws[roll]), 1n]] : thrown.ways(this.effort);
    if (isGiven) return [[[this.given[roll]], 1n]];
    return [...thrown.ways(this.effort)].map(([total, ways]) => [[total], ways]);
  }
}
