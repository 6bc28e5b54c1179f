/** Works out a form's answer. Dice are never rolled behind the reader's back: what depends on them stays open. */

import { pick, readValues } from "./values.js";
import { explain } from "./words.js";

/** @import {Calculator, Rules, Texts} from "./types.js" */
/** @import {Reading} from "./values.js" */
/** @typedef {ReturnType<typeof solve>} Answer */
/** @typedef {Reading & {answer?: Answer, problem: string}} Attempt */

/** Low, middling and high dice: a gap or a warning may be for some totals only. */
const LUCKS = [0, 0.5, 0.9999];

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

/** The dice of each roll, whatever was rolled. An input that is wrong counts as untouched. @type {(rules: Rules, texts: Texts) => Answer["dice"]} */
export const diceFor = (rules, texts) => {
  if (!rules.needs.size) return {};
  const wrong = Object.keys(readValues(rules, texts).errors);
  const { values } = readValues(rules, { ...texts, ...pick(rules.start, wrong) });
  try {
    return rules.calculator.dice(withoutRolls(rules, values));
  } catch {
    return {};
  }
};

/** Dice such as 0d20 have one total, so nobody is asked to roll them. @param {{low: number, high: number}} dice */
export const isNoRoll = ({ low, high }) => low === high;

/** @type {(rules: Rules, values: Record<string, unknown>) => Record<string, unknown>} */
const withoutRolls = ({ needs }, values) =>
  Object.fromEntries(Object.entries(values).filter(([name]) => !needs.has(name)));

/** @type {(calculator: Calculator, values: Record<string, unknown>) => ReturnType<Calculator["partial_odds"]> | Error} */
const oddsOf = (calculator, values) => {
  try {
    return calculator.partial_odds(values);
  } catch (error) {
    return /** @type {Error} */ (error);
  }
};

/**
 * Throws the calculator's errors.
 * @param {Rules} rules
 * @param {Reading} reading
 */
const solve = (rules, { values, hidden }) => {
  const { calculator, needs } = rules;
  const unrolled = withoutRolls(rules, values);
  const dice = needs.size ? calculator.dice(unrolled) : {};
  /** @type {string[]} */
  const open = [];
  for (const [name, { low, high }] of Object.entries(dice)) {
    if (isNoRoll({ low, high })) hidden.add(name);
    if (hidden.has(name)) {
      unrolled[name] = low;
      delete values[name];
    } else if (!Object.hasOwn(values, name)) {
      open.push(name);
    }
  }
  const given = { ...unrolled, ...values };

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
  const odds = needs.size ? oddsOf(calculator, open.length ? given : unrolled) : { chances: {}, unanswered: {} };
  /** @param {string} name */
  const isSettled = (name) => !needs.get(name)?.some((roll) => open.includes(roll));
  /** @param {string} name */
  const isCertain = (name) => !(odds instanceof Error) && Object.values(odds.chances[name] ?? {})[0]?.denominator === 1;

  const [words, ...others] = results.map(calculator.in_words);

  return {
    result,
    dice,
    /** The rolls that are still to be made. */
    open,
    odds,
    plain: result.to_dict(),
    /** @param {string} name */
    isKnown: (name) => isSettled(name) || isCertain(name),
    /** Whether it depends on dice that are in play. @param {string} name */
    isRolled: (name) => needs.get(name)?.some((roll) => !hidden.has(roll)),
    /** Whether a line of the working is held back until the dice are rolled. */
    awaitsDice: words.lines.some(({ name }) => !isSettled(name)),
    steps: words.lines.filter(({ name }) => isSettled(name) && !(Object.hasOwn(dice, name) && hidden.has(name))),
    warnings: result.warnings.filter((warning) => results.every((other) => other.warnings.includes(warning))),
    notes: words.notes.filter(({ text }) => others.every((other) => other.notes.some((note) => note.text === text))),
  };
};
