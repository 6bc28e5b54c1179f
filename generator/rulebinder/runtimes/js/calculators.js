/** Makes a calculator's function from its description and its formulas. */

import { BadInput } from "./errors.js";
import { input } from "./inputs.js";
import { exact, outward, seal } from "./numbers.js";
import { chances } from "./odds.js";
import { output } from "./outputs.js";
import { sheet } from "./sheets.js";
import { didYouMean, nearest, quoted } from "./spelling.js";
import { linkers } from "./tables.js";
import { entry, freeze, plainFields } from "./values.js";
import { inWords } from "./words/lines.js";
import { narrators } from "./words/recording.js";
import { explain } from "./working.js";

/** @typedef {Record<string, any>} Fields */
/** @typedef {import("./types.js").Dice} Dice */

const { fromEntries, hasOwn, keys } = Object;

/** The description behind a calculator's function. @type {WeakMap<object, Fields>} */
export const descriptions = new WeakMap();

/**
 * @param {Fields} fields
 * @param {(given: Fields, roll: (name: string, dice: Dice) => number) => Fields} compute Gives the rolls, outputs and warnings.
 * @param {(trace: object, given: Fields) => void} work The same formulas, recording their working.
 * @param {object} [state] The calculator that works out what rests on a sheet's figures alone.
 */
export const calculator = (fields, compute, work, state) => {
  const { name, title, url, most_outcomes = 1 } = fields;
  /** @type {Fields[]} */
  const rollList = fields.rolls ?? [];
  const outputs = freeze(
    fromEntries((fields.outputs ?? []).map((/** @type {Fields} */ each) => [each.name, freeze(output(each))])),
  );
  /** @type {Fields} */
  const inputs = {};
  /** @type {Fields} */
  const rolls = {};
  /** @type {Record<string, (value: unknown) => any>} */
  const checks = {};
  const answers = [...rollList.map((roll) => roll.name), ...keys(outputs), "warnings"];

  /** @param {Fields} values */
  const checkNames = (values) => {
    if (Object(values) !== values) throw new BadInput(`\`${name}\` takes one object that holds its inputs by name.`);
    const stranger = keys(values).find((key) => !hasOwn(checks, key));
    if (stranger === undefined) return;
    const advice = didYouMean(nearest(stranger, keys(checks)));
    throw new BadInput(`\`${name}\` has no input ${quoted(stranger)}.${advice}`, stranger);
  };

  /** @param {Fields} values */
  const checked = (values) => {
    checkNames(values);
    const missing = Object.values(inputs).find((each) => each.required && values[each.name] === undefined);
    if (missing) throw new BadInput(`\`${missing.name}\` is missing: it must be ${missing.allows}.`, missing.name);
    return fromEntries(keys(inputs).map((key) => [key, checks[key](values[key])]));
  };

  /** The total that the caller gave for a roll, or null. @type {(values: Fields, roll: string, dice: Dice) => number | null} */
  const rolled = (values, roll, dice) => {
    const total = checks[roll](values[roll]);
    if (total === null || (dice.low <= total && total <= dice.high)) return total;
    const message = `\`${roll}\` must be from ${dice.low} to ${dice.high} on ${dice}, not ${total}.`;
    throw new BadInput(message, roll, "requirement");
  };

  /** @type {ThisType<Fields> & Fields} */
  const methods = {
    url,
    explain() {
      const values = exact(this);
      return explain(description, fromEntries(keys(checks).map((key) => [key, values[key]])), work, this.warnings);
    },
    get steps() {
      return this.explain().steps;
    },
    get notes() {
      return this.explain().notes;
    },
    to_dict() {
      return plainFields(this, answers);
    },
    toString() {
      return keys(outputs)
        .map((key) => `${outputs[key].label}: ${outputs[key].show(exact(this)[key])}`)
        .join(" · ");
    },
  };

  // Inputs can be read from a result, but stay out of sight when it is printed.
  for (const { name: key } of fields.inputs ?? []) {
    Object.defineProperty(methods, key, {
      get() {
        return outward(exact(this)[key]);
      },
    });
  }

  /** @param {Fields} values @param {() => number} [rng] */
  const run = (values, rng) => {
    const given = checked(values);
    const found = compute(given, (roll, dice) => rolled(values, roll, dice) ?? dice.roll(rng));
    return seal(Object.create(methods), { warnings: [], ...given, ...found }, answers);
  };

  /** The dice of each roll that `values` leaves out. @param {Fields} values */
  const dice = (values) => {
    const given = checked(values);
    /** @type {Record<string, Dice>} */
    const all = fields.dice?.(given) ?? {};
    const leftOut = keys(rolls).filter((roll) => rolled(values, roll, all[roll]) === null);
    return fromEntries(leftOut.map((roll) => [roll, all[roll]]));
  };

  /** @param {Fields} values @param {boolean} isPartial */
  const count = (values, isPartial) => {
    const given = checked(values);
    const single = keys(outputs).filter((key) => !outputs[key].list);
    /** @param {Record<string, number>} totals */
    const outcome = (totals) => compute(given, (roll) => totals[roll] ?? values[roll]);
    return chances(outcome, dice(values), single, most_outcomes, isPartial);
  };
  /** @param {Fields} values */
  const odds = (values) => count(values, false).chances;
  /** @param {Fields} values */
  const partial_odds = (values) => count(values, true);

  /** @param {Record<string, string>} texts */
  const parse = (texts) => {
    checkNames(texts);
    const all = { ...inputs, ...rolls };
    const filledIn = keys(texts).filter((key) => texts[key].trim() || all[key].list);
    return fromEntries(filledIn.map((key) => [key, all[key].parse(texts[key])]));
  };

  /** @param {Fields} result */
  const in_words = (result) => {
    if (Object.getPrototypeOf(result ?? 0) !== methods)
      throw new BadInput(`\`in_words\` takes a result of \`${name}\`.`);
    return inWords(result);
  };

  const stateDescription = /** @type {any} */ (state && descriptions.get(state));
  const parts = { inputs, rolls, outputs, sheet: fields.sheet ? sheet(fields.sheet, stateDescription) : null };
  const description = freeze({
    name,
    title,
    ...entry(fields),
    ...parts,
    parse,
    run,
    in_words,
    dice,
    odds,
    partial_odds,
  });
  /** @type {(use: typeof run) => (given?: Fields) => unknown} */
  const withRng =
    (use) =>
    (given = {}) => {
      if (!rollList.length || Object(given) !== given) return use(given);
      const { rng, ...values } = given;
      return use(values, rng);
    };
  const made = Object.assign(withRng(run), entry(description), rollList.length ? { odds: withRng(odds) } : {});
  narrators.set(methods, { calculator: description, narrate: fields.words });
  descriptions.set(made, description);
  linkers.set(made, (tables) => {
    /** @type {(declared: Fields[], described: Fields) => void} */
    const describe = (declared, described) => {
      for (const each of declared) {
        const { description, check } = input(each, tables[each.table]);
        described[each.name] = description;
        checks[each.name] = check;
      }
      freeze(described);
    };
    describe(fields.inputs ?? [], inputs);
    describe(rollList, rolls);
    if (state) linkers.get(state)?.(tables);
  });
  return made;
};
