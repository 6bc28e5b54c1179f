/** The limit on the work of exact odds. Python counts the same steps, so both refuse the same things. */

import { BadInput } from "../errors.js";

export const MOST_STEPS = 5_000_000;
const BITS_IN_A_STEP = 512;
/** What one result costs, beyond finding its weight: it has to be stored and made a fraction. */
export const RESULT_STEPS = 8;

/** Counts the steps of one question. */
export class Effort {
  constructor(limit = MOST_STEPS) {
    this.limit = limit;
    this.spent = 0;
  }

  /** Call it before the work. `what` names the dice. @param {number} steps @param {unknown} what */
  spend(steps, what) {
    this.spent += steps;
    if (this.spent <= this.limit) return;
    const advice = "Use fewer or smaller dice, let them explode less often, or ask less about them.";
    throw new BadInput(`${what} can fall in too many ways for exact odds. ${advice}`, "", "limit");
  }
}

/** The effort that goes into one roll. */
export class Work {
  /** @param {unknown} what */
  constructor(what, effort = new Effort()) {
    this.what = what;
    this.effort = effort;
  }

  /** A step costs more if it works on weights of many `bits`. @param {number} steps */
  spend(steps, bits = 0) {
    this.effort.spend(steps * (1 + Math.floor(bits / BITS_IN_A_STEP)), this.what);
  }
}

/** @param {number | bigint} number */
export const bitLength = (number) => (number ? number.toString(2).length : 0);
