/** Turns notation and its numbers into dice, and refuses dice that cannot be. */

import { BadInput } from "../errors.js";
import { freeze } from "../values.js";
import { endsOf, holds, labelOf } from "./groups.js";
import { MixedDice } from "./mixed.js";
import { BadNotation, LARGEST, readSum } from "./notation.js";
import { dice, groupOf } from "./plain.js";

/** @import {Dice as AnyDice, FaceTest, Group} from "../types.js" */
/** @import {Sum, Written, WrittenTest} from "./notation.js" */
/** @typedef {(problem: string, offset: number, reason: BadInput["reason"]) => Error} Refusal */

export const MOST_DICE = 1000;
const MOST_SIDES = 10_000;
const MOST_GROUPS = 50;
const REMEMBERED = 1024;
const TOO_FAR = `its total can be past ${LARGEST}`;

/** Without `digits`, a d66 has 66 sides. @param {string} text */
export const parse = (text, digits = true) =>
  diceFrom(readSum(text, digits), true, (problem, offset, reason) => new BadNotation(text, problem, offset, reason));

export const Dice = freeze({ parse: (/** @type {string} */ text) => parse(text) });

/** @type {Map<string, AnyDice>} */
const remembered = new Map();

/** The dice of a template's text, with a number for each `()`. @param {string} text @param {number[]} numbers */
export const dice_of = (text, ...numbers) => {
  const key = `${text} ${numbers}`;
  const found = remembered.get(key) ?? filled(text, numbers);
  if (remembered.size === REMEMBERED) remembered.clear();
  remembered.set(key, found);
  return found;
};

/** @param {string} text @param {number[]} numbers */
const filled = (text, numbers) => {
  const pieces = text.split("()");
  if (numbers.length !== pieces.length - 1) {
    throw new BadInput(`${text} takes ${pieces.length - 1} numbers, not ${numbers.length}.`);
  }
  const whole = pieces.map((piece, at) => `${piece}${numbers[at] ?? ""}`).join("");
  /** @type {Refusal} */
  const refusal = (problem, _, reason) => new BadInput(`There are no such dice as ${whole}: ${problem}.`, "", reason);
  try {
    return diceFrom(readSum(text, true, numbers), false, refusal);
  } catch (error) {
    throw error instanceof BadNotation && error.problem.endsWith(LARGEST) ? refusal(TOO_FAR, 0, "limit") : error;
  }
};

/** Where all `isWrittenOut`, a test that no face meets is a slip. @type {(sum: Sum, isWrittenOut: boolean, refusal: Refusal) => AnyDice} */
const diceFrom = (sum, isWrittenOut, refusal) => {
  const groups = sum.groups.map((written) => {
    const group = groupFrom(written, refusal);
    if (isWrittenOut && ((written.reroll && !group.reroll) || (written.explode && !group.explode))) {
      throw refusal(`no face of a ${labelOf(group)} meets its condition`, written.start, "range");
    }
    return group;
  });
  if (groups.length > MOST_GROUPS || groups.reduce((all, { count }) => all + count, 0) > MOST_DICE) {
    throw refusal(`it is past the limit of 1,000 dice in ${MOST_GROUPS} groups`, 0, "limit");
  }
  const isPlain = groups.length === 1 && isPlainGroup(groups[0]);
  const made = isPlain ? dice(groups[0].count, groups[0].sides, sum.constant) : new MixedDice(groups, sum.constant);
  if (!Number.isSafeInteger(made instanceof MixedDice ? made.reach : made.high)) throw refusal(TOO_FAR, 0, "limit");
  return made;
};

/** @param {Group} group */
const isPlainGroup = ({ kind, reroll, explode, keep, times }) =>
  kind === "plain" && times === 1 && !reroll && !explode && !keep;

/** @param {Written} written @param {Refusal} refusal */
const groupFrom = (written, refusal) => {
  const { count, sides, kind, times, keep = null, compounds, depth, start } = written;
  if (count < 0) throw refusal("the number of dice is below 0", start, "range");
  if (sides < 1) throw refusal("a die needs at least one side", start, "range");
  if (count > MOST_DICE || sides > MOST_SIDES) {
    throw refusal("it is past the limit of 1,000 dice of 10,000 sides", start, "limit");
  }
  const [low, high] = endsOf(groupOf(count, sides, { kind }));
  const [reroll, explode] = [written.reroll, written.explode].map((test) => (test ? testOf(test, low, high) : null));
  if (holds(explode, low) && holds(explode, high)) throw refusal("every face would explode", start, "range");
  if (keep && keep.number < 0) throw refusal("the number of dice to keep or drop is below 0", start, "range");
  return groupOf(count, sides, { kind, reroll, keep, times, ...(explode && { explode, compounds, depth }) });
};

/** The one spelling of the faces that it picks, or null if it picks none. @type {(test: WrittenTest, low: number, high: number) => FaceTest | null} */
const testOf = ({ comparison, number }, low, high) => {
  /** @type {Record<string, number[]>} */
  const picked = {
    ">=": [number, high],
    ">": [number + 1, high],
    "<=": [low, number],
    "<": [low, number - 1],
    "=": [number, number],
    highest: [high, high],
  };
  const [first, last] = [Math.max(picked[comparison][0], low), Math.min(picked[comparison][1], high)];
  if (first > last) return null;
  if (first === last) return freeze({ comparison: "=", number: first });
  return freeze(first === low ? { comparison: "<=", number: last } : { comparison: ">=", number: first });
};
