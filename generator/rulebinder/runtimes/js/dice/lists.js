/** What every pool shares. A pool is a roll whose value is a list of faces, highest first. */

import { BadInput } from "../errors.js";
import { Work } from "./effort.js";
import { MOST_DICE } from "./filling.js";
import { outcomes } from "./readings.js";
import { cannotShow, keptOf, shown, thrown, wholeFaces } from "./throws.js";

/** @import {Die, Rng, Throw} from "../types.js" */
/** @import {Effort} from "./effort.js" */
/** @import {Part} from "./parts.js" */
/** @import {Reading} from "./readings.js" */

/**
 * What each kind of pool adds. `read` takes faces in any order, or a throw's `rolled`; `dieOf` gives one die that shows a face.
 * @typedef {AnyPool & {throw(rng?: Rng): Throw<any>, read(given: any): Throw<any>, parts(work: Work): Part[], dieOf(face: any): Die}} Pool
 */

export class AnyPool {
  /** How long its list can be. @param {number} fewest */
  constructor(fewest, most = fewest) {
    this.fewest = fewest;
    this.most = most;
  }

  get is_certain() {
    return this.most === 0;
  }

  /** Faces as `rolled` holds them. @param {unknown} given @returns {(number | string)[]} */
  entries(given) {
    return wholeFaces(this, given);
  }

  /** What a face of its parts stands for. @param {number} face @returns {any} */
  value(face) {
    return face;
  }

  /** The pool of so many such dice, or null if it has no like dice that are all kept. @type {(count: number) => Pool | null} */
  resized() {
    return null;
  }

  /** The weight of each outcome of the reading. Its chance is its share of their sum. @this {Pool} @param {Reading} reading @param {Effort} [effort] */
  outcomes(reading, effort) {
    const work = new Work(this, effort);
    return outcomes(this.parts(work), reading, work, (face) => this.value(face));
  }
}

/** @type {(notation: unknown, dice: Die[], rolled: (number | string)[]) => Throw<any>} */
export const poolThrow = (notation, dice, rolled) => {
  const total = keptOf(dice).reduce((sum, each) => (each.row ? sum : sum + each.face), 0);
  return thrown(notation, total, dice, rolled, shown(dice) || "no dice");
};

/** @param {number} count @param {unknown} what */
export const checkedCount = (count, what) => {
  if (count >= 0 && count <= MOST_DICE) return count;
  throw new BadInput(`${what} can be rolled from 0 to 1,000 times, not ${count}.`, "", count < 0 ? "range" : "limit");
};

/** @type {(what: unknown, wanted: number, given: number) => Error} */
export const wrongCount = (what, wanted, given) => cannotShow(what, `it takes a list of ${wanted}, not of ${given}`);
