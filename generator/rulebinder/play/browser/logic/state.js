/** A sheet's true state: its numbers, their maxima and its conditions. No event is run for it. */

import { pick, readValues } from "./values.js";
import { explain, isTelling, showValue, typed } from "./words.js";

/** @import {Output, Rules, Sheet, SheetRules, Texts} from "./types.js" */
/** @typedef {{name: string, label: string, shown: string, value: unknown, most: number | null}} Gauge */
/** @typedef {{name: string, text: string, url?: string}} Condition */
/** @typedef {{gauges: Gauge[], conditions: Condition[], warnings: readonly string[], problem: string}} State */

/** @param {Rules} rules */
export const sheetRules = (rules) => /** @type {SheetRules} */ (rules.calculator.sheet);

/** A figure that the rules have gained since the sheet was made has its starting value. @type {(rules: Rules, figures: Texts) => Texts} */
export const figuresOf = (rules, figures) => pick({ ...rules.start, ...figures }, sheetRules(rules).figures);

/** The lists that hold one figure of every sheet. @type {(rules: Rules, everyone: Pick<Sheet, "figures">[]) => Texts} */
export const gathered = (rules, everyone) =>
  Object.fromEntries(
    Object.entries(sheetRules(rules).gathers).map(([list, figure]) => [
      list,
      everyone.map((sheet) => figuresOf(rules, sheet.figures)[figure]).join(),
    ]),
  );

/** @type {(rules: Rules, spec: Output, value: unknown) => Condition[]} */
const mentions = ({ game }, spec, value) => {
  const { name, label, list, type } = spec;
  if (!isTelling(value)) return [];
  if (value === true) return [{ name, text: label }];
  const items = [value].flat();
  if (type === "text") return items.map((item) => ({ name, text: `${item}` }));
  if (type === "row" || type === "choice") {
    return items.map((item) => {
      const shown = showValue(game, spec, item);
      const url = game.tables[spec.table]?.get(/** @type {any} */ (item).id ?? item)?.url;
      return { name, text: list ? shown : `${label}: ${shown}`, url };
    });
  }
  return [{ name, text: `${label} ${showValue(game, spec, value)}` }];
};

/** @type {(rules: Rules, figures: Texts, everyone: Pick<Sheet, "figures">[]) => State} */
export const stateOf = (rules, figures, everyone) => {
  const sheet = sheetRules(rules);
  const { values, errors } = readValues(rules, { ...figuresOf(rules, figures), ...gathered(rules, everyone) });
  let problem = Object.values(errors)[0] ?? "";
  /** @type {ReturnType<SheetRules["state"]>} */
  let worked = { values: {}, maxima: {}, warnings: [] };
  try {
    if (!problem) worked = sheet.state(values);
  } catch (error) {
    problem = explain(rules, error);
  }
  const known = { ...values, ...worked.values };
  /** @param {string} name */
  const specOf = (name) => sheet.derived[name] ?? rules.specs[name];

  const gauges = sheet.shows.map((name) => {
    const most = worked.maxima[name] ?? null;
    const value = known[name] === null ? most : known[name];
    const shown = value === undefined ? "?" : showValue(rules.game, specOf(name), value);
    return { name, label: specOf(name).label, shown, value, most };
  });
  const conditions = sheet.conditions.flatMap((name) => mentions(rules, specOf(name), known[name]));
  return { gauges, conditions, warnings: worked.warnings, problem };
};

/** As “16 / 20”. @param {Gauge} gauge */
export const gaugeText = ({ shown, most }) => (most === null ? shown : `${shown} / ${most}`);

/** A figure's text, or its maximum where empty means full. @type {(state: State, name: string, text: string) => string} */
export const filledIn = (state, name, text) => text || typed(state.gauges.find((gauge) => gauge.name === name)?.most);
