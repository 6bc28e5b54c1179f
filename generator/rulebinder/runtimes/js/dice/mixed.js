/** Dice that are more than a count, sides and a bonus. */

import { ratio } from "../numbers.js";
import { freeze } from "../values.js";
import { summed } from "./dealing.js";
import { RESULT_STEPS, Work } from "./effort.js";
import { fall, notationOf } from "./groups.js";
import { chance, sumOf } from "./odds.js";
import { faceWeights, facesOf, partOf } from "./parts.js";
import { AnyDice } from "./plain.js";
import { added, groupEnds, groupRuns, meets, scaled, size } from "./runs.js";
import { bits, convolved } from "./sums.js";

/** @import {Group, Rng} from "../types.js" */
/** @import {Effort} from "./effort.js" */
/** @import {Runs} from "./runs.js" */
/** @import {Weights} from "./sums.js" */
/** @import {Faces} from "./throws.js" */

export class MixedDice extends AnyDice {
  #groups;
  #constant;
  #reach = 0;
  /** @type {[others: Runs, last: Runs, times: number] | undefined} */
  #split;

  /** @param {Group[]} groups @param {number} constant */
  constructor(groups, constant) {
    super();
    this.#groups = freeze(groups);
    this.#constant = constant;
    this.notation = notation(groups, constant);
    this.low = this.high = 0;
    for (const ends of [...groups.map((group) => groupEnds(group).map((end) => end * group.times)), [constant]]) {
      this.low += Math.min(...ends);
      this.high += Math.max(...ends);
      this.#reach += Math.max(...ends.map(Math.abs));
    }
    freeze(this);
  }

  /** No sum of some of its terms is further from 0. */
  get reach() {
    return this.#reach;
  }

  get is_plain() {
    return false;
  }

  get groups() {
    return this.#groups;
  }

  get constant() {
    return this.#constant;
  }

  get count() {
    return this.#lacks("count");
  }

  get sides() {
    return this.#lacks("sides");
  }

  get bonus() {
    return this.#lacks("bonus");
  }

  /** @param {string} name @returns {never} */
  #lacks(name) {
    throw new TypeError(`${this} are not plain dice such as 2d6+1, so they have no \`${name}\`: see \`groups\``);
  }

  get mean() {
    const work = new Work(this);
    const means = this.groups.map((group) => meanOf(group, work).times(ratio(group.times)));
    const { numerator, denominator } = means.reduce((sum, mean) => sum.plus(mean), ratio(this.constant));
    return chance(numerator, denominator);
  }

  /** A getter, so that `const { roll } = dice` works. @returns {(rng?: Rng) => number} */
  get roll() {
    return (rng) => this.throw(rng).total;
  }

  /** @param {Faces} source @param {number[]} rolled */
  fall(source, rolled) {
    return this.groups.map((group, index) => fall(group, index, source, rolled));
  }

  /** @param {number} total */
  can_show(total) {
    if (!Number.isInteger(total) || total < this.low || total > this.high) return false;
    const [others, last, times] = (this.#split ??= this.#splitRuns());
    return others.some((run) => {
      const ends = run.map((end) => (total - end) / times);
      return meets(last, Math.ceil(Math.min(...ends)), Math.floor(Math.max(...ends)));
    });
  }

  totals() {
    const [others, last, times] = (this.#split ??= this.#splitRuns());
    const work = new Work(this);
    return added(others, scaled(last, times, work), work);
  }

  /** The totals of all but the group that would make the most runs, then that group's own and its multiplier. @returns {[Runs, Runs, number]} */
  #splitRuns() {
    const work = new Work(this);
    /** @type {{runs: Runs, times: number}[]} */
    const terms = [{ runs: [[0, 0]], times: 1 }];
    for (const group of this.groups) if (group.times) terms.push({ runs: groupRuns(group, work), times: group.times });
    /** @param {typeof terms[0]} term */
    const made = ({ runs, times }) => (Math.abs(times) > 1 ? size(runs) : 0);
    terms.sort((a, b) => made(a) - made(b));
    /** @type {Runs} */
    let others = [[this.constant, this.constant]];
    for (const { runs, times } of terms.slice(0, -1)) others = added(others, scaled(runs, times, work), work);
    const { runs, times } = terms[terms.length - 1];
    return [others, runs, times];
  }

  /** @param {Effort} [effort] @returns {Map<number, bigint>} */
  ways(effort) {
    const work = new Work(this, effort);
    let ways = new Map([[BigInt(this.constant), 1n]]);
    for (const group of this.groups.filter(({ times }) => times)) {
      const times = BigInt(group.times);
      ways = convolved(ways, new Map([...waysOf(group, work)].map(([total, way]) => [total * times, way])), work);
    }
    work.spend(ways.size * RESULT_STEPS, bits(ways));
    return new Map([...ways].sort(([a], [b]) => (a < b ? -1 : 1)).map(([total, way]) => [Number(total), way]));
  }

  toString() {
    return this.notation;
  }
}

/** @param {Group[]} groups @param {number} constant */
const notation = (groups, constant) => {
  const terms = groups.map((group) => {
    const times = Math.abs(group.times);
    return `${group.times < 0 ? "-" : "+"}${notationOf(group)}${times === 1 ? "" : `*${times}`}`;
  });
  if (constant || !groups.length) terms.push(constant < 0 ? `${constant}` : `+${constant}`);
  return terms.join("").replace(/^\+/, "");
};

/** @param {Group} group @param {Work} work */
const waysOf = (group, work) => {
  const part = partOf(group, work);
  return summed(part, new Map(facesOf([part]).map((face) => [face, face])), work);
};

/** @param {Weights} weights */
const average = (weights) => ratio(sumOf([...weights].map(([face, weight]) => face * weight)), sumOf(weights.values()));

/** @param {Group} group @param {Work} work */
const meanOf = (group, work) => {
  if (group.keep) return average(waysOf(group, work));
  const [standing, exploding] = faceWeights(group, work);
  const faces = new Map([...standing, ...exploding]);
  const goesOn = ratio(sumOf(exploding.values()), sumOf(faces.values()));
  let rolls = ratio(1);
  for (let level = 0; level < group.depth; level++) rolls = rolls.times(goesOn).plus(ratio(1));
  return average(faces).times(rolls).times(ratio(group.count));
};
