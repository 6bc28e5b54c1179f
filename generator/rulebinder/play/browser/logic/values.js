/** Turns a form's texts into a calculator's values. */

import { _, language, withDecimalMark } from "./language.js";
import { explain } from "./words.js";

/** @import {Rules, Texts} from "./types.js" */
/** @typedef {ReturnType<typeof readValues>} Reading */

/** What an input allows. @param {Rules["specs"][string]} spec */
export const allowed = (spec) => {
  if (!language()?.forms.length) return spec.allows;
  const [low, high, step] = [spec.min, spec.max, spec.step].map((figure) => withDecimalMark(`${figure}`));
  if (spec.list) return _("up to {count} allowed values", { count: spec.max_items });
  if (spec.type === "integer") return _("a whole number from {low} to {high}", { low, high });
  return _("a number from {low} to {high} in steps of {step}", { low, high, step });
};

/** @param {Rules["specs"][string]} spec */
const request = (spec) =>
  spec.options.length
    ? _("{name}: choose one.", { name: spec.label })
    : _("{name}: enter {allowed}.", { name: spec.label, allowed: allowed(spec) });

/** @type {(rules: Rules, texts: Texts, name: string) => boolean} */
export const isShown = ({ shownFor, start }, texts, name) =>
  Object.entries(shownFor[name] ?? {}).every(([other, allowed]) => allowed.includes(texts[other] || start[other]));

/**
 * Reads the inputs and rolls that `texts` names. A hidden one counts as untouched.
 * @param {Rules} rules
 * @param {Texts} texts
 */
export const readValues = (rules, texts) => {
  /** @type {Record<string, any>} */
  const values = {};
  /** @type {Texts} */
  const errors = {};
  /** @type {Set<string>} */
  const hidden = new Set();
  // What a tracker works out is kept, so there an empty box never stands for a default.
  const assumesDefaults = !isTracker(rules);

  for (const [name, spec] of Object.entries(rules.specs)) {
    if (!Object.hasOwn(texts, name)) continue;
    if (!isShown(rules, texts, name)) hidden.add(name);
    const text = hidden.has(name) ? rules.start[name] : texts[name];
    try {
      if (text || (spec.list && !rules.needs.has(name))) values[name] = spec.parse(text);
      else if (rules.needs.has(name) || (assumesDefaults && !spec.required)) continue;
      else if (spec.optional) values[name] = null;
      else errors[name] = request(spec);
    } catch (error) {
      // The packages word their errors in English alone.
      errors[name] = language()?.forms.length && !rules.needs.has(name) ? request(spec) : explain(rules, error);
    }
  }
  return { values, errors, hidden };
};

/** @param {Pick<Rules, "calculator">} rules */
export const isTracker = ({ calculator }) => Object.values(calculator.outputs).some((output) => output.feeds);

/** Those of the texts that have these names. @type {(texts: Texts, names: readonly string[]) => Texts} */
export const pick = (texts, names) =>
  Object.fromEntries(names.filter((name) => Object.hasOwn(texts, name)).map((name) => [name, texts[name]]));
