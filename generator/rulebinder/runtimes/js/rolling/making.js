/** Dice that are more than a count, sides and a bonus. Only a game that has such imports this. */

import { dice_of } from "../dice/filling.js";
import { dice } from "../dice/plain.js";

export { dice_of };

/** @import {Dice} from "../types.js" */

/** @type {(left: Dice | number, sign: "+" | "-" | "*", right: Dice | number) => Dice} */
export const combined = (left, sign, right) => {
  if (sign !== "*" && typeof left !== "number" && left.is_plain && typeof right === "number") {
    return dice(left.count, left.sides, left.bonus + (sign === "+" ? right : -right));
  }
  return dice_of(`(${left})${sign}(${right})`);
};
