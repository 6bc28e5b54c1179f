/** Works out a form's answer. Dice are never rolled behind the reader's back: what depends on them stays open. */

import { oddsOf } from "./odds.js";
import { takeRolls, withoutRolls } from "./rolls.js";
import { readValues } from "./values.js";
import { explain } from "./words.js";

/** @import {Calculator, Odds, Rules, Texts} from "./types.js" */
/** @import {Reading} from "./values.js" */
/** @typedef {ReturnType<typeof solve>} Answer */
/** @typedef {Reading & {answer?: Answer, problem: string}} Attempt */

/** Low, middling and high dice: a gap or a warning may be for some totals only. */
const LUCKS = [0, 0.5, 0.9999];
/** The share of the limits on odds that may be spent while the page waits. The rest is for a worker. */
const BRIEF_EFFORT = 0.04;

/**
 * The answer for these texts, or else the problem. An error that is about one input is also among the `errors`.
 * @type {(rules: Rules, texts: Texts) => Attempt}
 */
export const attempt = (rules, texts) => {
  const reading = readValues(rules, texts);
  const [firstError] = Object.values(reading.errors);
  if (firstError) return { ...reading, problem: firstError };
  try {
    return { ...reading, answer: solve(rules, reading), problem: "" };
  } catch (/** @type {any} */ error) {
    const problem = explain(rules, error);
    return { ...reading, errors: error.input ? { [error.input]: problem } : {}, problem };
  }
};

/**
 * Throws the calculator's errors.
 * @param {Rules} rules
 * @param {Reading} reading
 */
const solve = (rules, reading) => {
  const { calculator, needs } = rules;
  const { values, hidden } = reading;
  const given = withoutRolls(rules, values);
  const dice = Object.fromEntries(takeRolls(rules, reading, given));
  const rolls = Object.values(calculator.rolls);
  const open = rolls.map(({ name }) => name).filter((name) => !Object.hasOwn(given, name));
  const unasked = rolls.filter(({ name, after }) => hidden.has(name) && !after.length).map(({ name }) => name);
  const unrolled = {
    ...withoutRolls(rules, values),
    ...Object.fromEntries(unasked.map((name) => [name, given[name]])),
  };

  /** @type {ReturnType<Calculator["run"]>[]} */
  const results = [];
  let failure;
  for (const luck of open.length ? LUCKS : [0]) {
    try {
      results.push(calculator.run(given, () => luck));
    } catch (error) {
      failure = error;
    }
  }
  const [result] = results;
  if (!result) throw failure;

  // Once every die has fallen, the odds that are left to tell are those from before the roll.
  /** @type {Odds} */
  const odds = needs.size ? oddsOf(rules, open.length ? given : unrolled, BRIEF_EFFORT) : { outputs: {}, failure: "" };
  /** @param {string} name */
  const isSettled = (name) => !needs.get(name)?.some((roll) => open.includes(roll));

  const [words, ...others] = results.map(calculator.in_words);

  return {
    result,
    /** What the calculator is given before anything is rolled. */
    unrolled,
    /** The dice that the reader rolled or entered, where more than their total is known. */
    throws: Object.fromEntries(Object.entries(calculator.throws(result)).filter(([name]) => !open.includes(name))),
    /** The rolls that are still to be made. */
    open,
    odds,
    plain: result.to_dict(),
    /** @param {string} name */
    isKnown: (name) => isSettled(name) || Boolean(odds.outputs[name]?.isCertain),
    /** Whether it depends on dice that are in play. @param {string} name */
    isRolled: (name) => needs.get(name)?.some((roll) => !hidden.has(roll)),
    /** Whether a line of the working is held back until the dice are rolled. */
    awaitsDice: words.lines.some(({ name }) => !isSettled(name)),
    steps: words.lines.filter(({ name }) => isSettled(name) && !(Object.hasOwn(dice, name) && hidden.has(name))),
    warnings: result.warnings.filter((warning) => results.every((other) => other.warnings.includes(warning))),
    notes: words.notes.filter(({ text }) => others.every((other) => other.notes.some((note) => note.text === text))),
  };
};
