/** Which dice a form's rolls are made with, and which of them are still to fall. */

import { pick, readValues } from "./values.js";

/** @import {Input, Rules, Texts, Thrown} from "./types.js" */
/** @import {Reading} from "./values.js" */

/** Dice such as 0d20 can fall in one way only, so nobody is asked to roll them. @param {Thrown} dice */
export const isNoRoll = (dice) => ("most" in dice ? dice.is_certain : dice.low === dice.high);

/** @type {(rules: Rules, values: Record<string, unknown>) => Record<string, unknown>} */
export const withoutRolls = ({ calculator }, values) =>
  Object.fromEntries(Object.entries(values).filter(([name]) => !Object.hasOwn(calculator.rolls, name)));

/** @type {(roll: Input, dice: Thrown) => unknown} */
const lowest = (roll, dice) => {
  if ("low" in dice) return dice.low;
  const { rolled } = dice.throw(() => 0);
  return roll.list ? rolled : rolled[0];
};

/**
 * Each roll that can be made, with its dice, in an order in which they can be made. It puts what the calculator is to
 * be given in `given`. A hidden roll falls low, and a pool that is only half entered has not fallen yet.
 * @param {Rules} rules @param {Reading} reading @param {Record<string, unknown>} given
 * @returns {Generator<[string, Thrown]>}
 */
export function* takeRolls({ calculator }, { values, hidden }, given) {
  const waiting = new Set(Object.keys(calculator.rolls));
  while (waiting.size) {
    /** @type {[string, Thrown][]} */
    const ready = Object.entries(calculator.dice(given)).filter(([name]) => waiting.delete(name));
    if (!ready.length) return;
    for (const [name, dice] of ready) {
      const value = values[name];
      if (isNoRoll(dice)) hidden.add(name);
      if (hidden.has(name)) given[name] = lowest(calculator.rolls[name], dice);
      else if (value !== undefined && !("most" in dice && value.length < dice.fewest)) given[name] = value;
      yield [name, dice];
    }
  }
}

/** The dice of each roll that can be made. An input that is wrong counts as untouched. @type {(rules: Rules, texts: Texts) => Record<string, Thrown>} */
export const diceFor = (rules, texts) => {
  if (!rules.needs.size) return {};
  const wrong = Object.keys(readValues(rules, texts).errors);
  const reading = readValues(rules, { ...texts, ...pick(rules.start, wrong) });
  /** @type {Record<string, Thrown>} */
  const found = {};
  try {
    for (const [name, dice] of takeRolls(rules, reading, withoutRolls(rules, reading.values))) found[name] = dice;
  } catch {
    // The answer says what is wrong. The rolls before that can still be made.
  }
  return found;
};
