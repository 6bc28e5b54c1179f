/** What all dice can do, and plain dice such as 2d6+1. */

import { BadInput } from "../errors.js";
import { freeze } from "../values.js";
import { bitLength, RESULT_STEPS, Work } from "./effort.js";
import { chance, chances } from "./odds.js";
import { die, Given, Rolling, throwOf } from "./throws.js";

/** @import {Dice, Group, Rng} from "../types.js" */
/** @import {Effort} from "./effort.js" */
/** @import {Falling, Faces} from "./throws.js" */

/** With no count before them, these are d6 read as digits. */
export const DIGIT_DICE = [66, 666];

/** @type {(count: number, sides: number, more?: Partial<Group>) => Group} */
export const groupOf = (count, sides, more) => {
  const usual = { reroll: null, explode: null, compounds: false, depth: 0, keep: null, times: 1 };
  return freeze({ count, sides, kind: "plain", ...usual, ...more });
};

/**
 * The ways of each total of plain dice, from the lowest.
 * They are the coefficients of ((1 - x^sides) / (1 - x))^count, whose derivative gives each from three before it.
 * @param {number} count @param {number} sides @param {Work} work
 */
export const uniformWays = (count, sides, work) => {
  const last = count * (sides - 1);
  work.spend((last + 1) * RESULT_STEPS, count * bitLength(sides));
  const ways = [1n];
  for (let at = 1; at <= last; at++) {
    let total = BigInt(count + at - 1) * ways[at - 1];
    if (at >= sides) total += BigInt(at - sides - count * sides) * ways[at - sides];
    if (at > sides) total += BigInt(last - at + sides + 1) * ways[at - sides - 1];
    ways.push(total / BigInt(at));
  }
  return ways;
};

export class AnyDice {
  /** @this {Falling} @param {Rng} [rng] */
  throw(rng) {
    return throwOf(this, new Rolling(rng));
  }

  /** @this {Falling} @param {Iterable<number>} faces */
  read(faces) {
    return new Given(this, faces).all((source) => throwOf(this, source));
  }

  /** @this {Falling} */
  odds() {
    return chances(this.ways());
  }

  toJSON() {
    return `${this}`;
  }
}

class PlainDice extends AnyDice {
  /** @param {number} count @param {number} sides @param {number} bonus */
  constructor(count, sides, bonus) {
    super();
    this.count = count;
    this.sides = sides;
    this.bonus = bonus;
    this.low = count + bonus;
    this.high = count * sides + bonus;
  }

  get is_plain() {
    return true;
  }

  get groups() {
    return [groupOf(this.count, this.sides)];
  }

  get constant() {
    return this.bonus;
  }

  get mean() {
    return chance(BigInt(this.low) + BigInt(this.high), 2n);
  }

  /** A getter, so that `const { roll } = dice` works. */
  get roll() {
    return (rng = Math.random) => {
      let total = this.low;
      for (let rolled = 0; rolled < this.count; rolled++) total += Math.floor(rng() * this.sides);
      return total;
    };
  }

  /** @param {Faces} source @param {number[]} rolled */
  fall(source, rolled) {
    const label = `d${this.sides}`;
    const faces = Array.from({ length: this.count }, () => source.face(1, this.sides, label, ""));
    rolled.push(...faces);
    return [faces.map((face) => die(face, this.sides, label))];
  }

  /** @param {number} total */
  can_show(total) {
    return Number.isInteger(total) && this.low <= total && total <= this.high;
  }

  /** @returns {[number, number][]} */
  totals() {
    return [[this.low, this.high]];
  }

  /** @param {Effort} [effort] */
  ways(effort) {
    return new Map(uniformWays(this.count, this.sides, new Work(this, effort)).map((way, at) => [this.low + at, way]));
  }

  toString() {
    const { count, sides, bonus } = this;
    const notation = count === 1 && !DIGIT_DICE.includes(sides) ? `d${sides}` : `${count}d${sides}`;
    return bonus ? `${notation}${bonus > 0 ? "+" : ""}${bonus}` : notation;
  }
}

/** @param {number} count @param {number} sides @returns {Dice} */
export const dice = (count, sides, bonus = 0) => {
  if (count < 0 || sides < 1) throw new BadInput(`There are no such dice as ${count}d${sides}.`, "", "range");
  return freeze(new PlainDice(count, sides, bonus));
};
