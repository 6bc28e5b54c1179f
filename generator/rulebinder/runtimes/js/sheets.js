/** What a builder or a tracker keeps from one use to the next. */

import { freeze, plain } from "./values.js";

/** @typedef {import("./types.js").Calculator} Calculator */
/** @typedef {import("./types.js").Sheet} Sheet */

const MAXIMUM = "__max";

/** @type {<T>(holder: Readonly<Record<string, T>>, isWanted: (name: string) => boolean) => Record<string, T>} */
const only = (holder, isWanted) => Object.fromEntries(Object.entries(holder).filter(([name]) => isWanted(name)));

/** @type {<T>(value: T) => T} */
const deeplyFrozen = (value) => {
  if (Object(value) === value) Object.values(/** @type {object} */ (value)).forEach(deeplyFrozen);
  return freeze(value);
};

/**
 * @param {Partial<Sheet> & {noun: string}} fields
 * @param {Calculator} [calculator] Works out what rests on the figures alone.
 * @returns {Sheet}
 */
export const sheet = (fields, calculator) => {
  const derived = freeze(only(calculator?.outputs ?? {}, (name) => !name.endsWith(MAXIMUM)));

  /** @type {Sheet["state"]} */
  const state = (figures) => {
    if (!calculator) return freeze({ values: {}, maxima: {}, warnings: [] });
    const result = calculator.run(only(figures, (name) => Object.hasOwn(calculator.inputs, name)));
    const maxima = Object.keys(calculator.outputs).filter((name) => name.endsWith(MAXIMUM));
    return freeze({
      values: Object.fromEntries(Object.keys(derived).map((name) => [name, result[name]])),
      maxima: Object.fromEntries(maxima.map((name) => [name.slice(0, -MAXIMUM.length), plain(result[name])])),
      warnings: result.warnings,
    });
  };

  const lists = { figures: [], shows: [], conditions: [], asks: [], tells: [] };
  const described = deeplyFrozen({ ...lists, group_by: "", event: "", gathers: {}, log: {}, starts: {}, ...fields });
  return freeze({ ...described, derived, state });
};
