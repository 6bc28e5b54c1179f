/** Makes a calculator's function from its description and its formulas. */

import { BadInput } from "./errors.js";
import { input } from "./inputs.js";
import { exact, outward, seal } from "./numbers.js";
import { output } from "./outputs.js";
import { Tally } from "./rolling/odds.js";
import { roll } from "./rolling/rolls.js";
import { sheet } from "./sheets.js";
import { didYouMean, nearest, quoted } from "./spelling.js";
import { linkers } from "./tables.js";
import { entry, freeze, plainFields } from "./values.js";
import { inWords } from "./words/lines.js";
import { narrators } from "./words/recording.js";
import { explain } from "./working.js";

/** @typedef {Record<string, any>} Fields */

const { fromEntries, keys } = Object;

/** @param {unknown} value */
const isLeftOut = (value) => value === null || value === undefined;

/** The description behind a calculator's function. @type {WeakMap<object, Fields>} */
export const descriptions = new WeakMap();

/**
 * @param {Fields} fields
 * @param {(given: Fields, roll: (name: string, thrown: unknown) => unknown) => Fields} compute Gives the rolls, outputs and warnings.
 * @param {(trace: object, given: Fields) => void} work The same formulas, recording their working.
 * @param {object} [state] The calculator that works out what rests on a sheet's figures alone.
 */
export const calculator = (fields, compute, work, state) => {
  const { name, title, url } = fields;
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
  /** @type {Record<string, ReturnType<typeof roll>>} */
  const takers = {};
  const names = [...(fields.inputs ?? []), ...rollList].map((each) => each.name);
  const answers = [...rollList.map((each) => each.name), ...keys(outputs), "warnings"];

  /** @param {Fields} values */
  const checkNames = (values) => {
    if (Object(values) !== values) throw new BadInput(`\`${name}\` takes one object that holds its inputs by name.`);
    const stranger = keys(values).find((key) => !names.includes(key));
    if (stranger === undefined) return;
    const advice = didYouMean(nearest(stranger, names));
    throw new BadInput(`\`${name}\` has no input ${quoted(stranger)}.${advice}`, stranger);
  };

  /** @param {Fields} values */
  const checked = (values) => {
    checkNames(values);
    const missing = Object.values(inputs).find((each) => each.required && values[each.name] === undefined);
    if (missing) throw new BadInput(`\`${missing.name}\` is missing: it must be ${missing.allows}.`, missing.name);
    for (const { name: key, after } of rollList) {
      const isEarly = after?.some((/** @type {string} */ earlier) => isLeftOut(values[earlier]));
      if (isEarly && !isLeftOut(values[key])) throw takers[key].tooEarly();
    }
    return fromEntries(keys(inputs).map((key) => [key, checks[key](values[key])]));
  };

  /** @type {ThisType<Fields> & Fields} */
  const methods = {
    url,
    explain() {
      const values = exact(this);
      const given = fromEntries(names.map((key) => [key, values[key]]));
      return explain(description, given, work, this.warnings, values._throws);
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
    /** @type {Fields} */
    const _throws = {};
    const found = compute(given, (name, thrown) => takers[name].take(values[name], thrown, rng, _throws));
    return seal(Object.create(methods), { warnings: [], ...given, ...found, _throws }, answers);
  };

  /** Takes the rolls that the caller has given, in their order, and rolls nothing. @param {Fields} values */
  const givenRolls = (values) => {
    /** @type {{inputs: Fields, dice: Fields, values: Fields, throws: Fields}} */
    const given = { inputs: checked(values), dice: {}, values: {}, throws: {} };
    fields.dice?.(given.inputs, (/** @type {string} */ name, /** @type {unknown} */ thrown) => {
      if (thrown !== null) given.dice[name] = thrown;
      if (isLeftOut(values[name])) return null;
      return (given.values[name] = takers[name].take(values[name], thrown, undefined, given.throws));
    });
    return given;
  };
  /** @param {Fields} values */
  const all_dice = (values) => givenRolls(values).dice;
  /** @param {Fields} values */
  const dice = (values) => fromEntries(Object.entries(all_dice(values)).filter(([name]) => isLeftOut(values[name])));

  /** @param {Fields} values @param {boolean} isPartial */
  const count = (values, isPartial, share = 1) => {
    const given = givenRolls(values);
    const single = keys(outputs).filter((key) => !outputs[key].list);
    const tally = new Tally(given.values, given.throws, isPartial, share);
    return tally.run(single, () => {
      if (fields.odds) return fields.odds(given.inputs, tally);
      const found = compute(given.inputs, () => null);
      for (const key of single) tally.certain(key, found[key]);
    });
  };
  /** @param {Fields} values */
  const odds = (values) => count(values, false).chances;
  /** @param {Fields} values */
  const partial_odds = (values, share = 1) => count(values, true, share);

  /** @param {Record<string, string>} texts */
  const parse = (texts) => {
    checkNames(texts);
    const all = { ...inputs, ...rolls };
    const filledIn = keys(texts).filter((key) => texts[key].trim() || inputs[key]?.list);
    return fromEntries(filledIn.map((key) => [key, all[key].parse(texts[key])]));
  };

  /** @type {(method: string, result: Fields) => Fields} */
  const own = (method, result) => {
    if (Object.getPrototypeOf(result ?? 0) === methods) return result;
    throw new BadInput(`\`${method}\` takes a result of \`${name}\`.`);
  };
  /** @param {Fields} result */
  const in_words = (result) => inWords(own("in_words", result));
  /** @param {Fields} result */
  const throws = (result) => ({ ...exact(own("throws", result))._throws });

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
    throws,
    dice,
    all_dice,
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
    for (const each of fields.inputs ?? []) {
      ({ description: inputs[each.name], check: checks[each.name] } = input(each, tables[each.table]));
    }
    for (const each of rollList) {
      takers[each.name] = roll(each, tables[each.table]);
      rolls[each.name] = takers[each.name].description;
    }
    freeze(inputs);
    freeze(rolls);
    if (state) linkers.get(state)?.(tables);
  });
  return made;
};
