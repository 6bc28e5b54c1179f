/** How values and errors read. */

import { _, termFor, withDecimalMark } from "./language.js";

/** @import {Game, Output, Rules} from "./types.js" */

/** A value as it is typed into a field. @param {unknown} value */
export const typed = (value) => `${value ?? ""}`;

/** Whether it says something: a zero, a no or an empty list does not. @param {unknown} value */
export const isTelling = (value) => Boolean(value) && `${value}` !== "";

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Units are written in the plural. @param {string} unit */
const singular = (unit) =>
  unit
    .replace(/^feet\b/, "foot")
    .replace(/^dice\b/, "die")
    .replace(/^([a-z]{2,})ies\b/, "$1y")
    .replace(/^([a-z]+(?:ch|sh|x|ss))es\b/, "$1")
    .replace(/^([a-z]{2,}[^isu\W])s\b/, "$1");

/** @type {(game: Game, spec: Output, value: unknown) => string} */
export const showValue = (game, spec, value) => {
  const items = [value].flat().map((item) => (typeof item === "string" && game.tables[spec.table]?.get(item)) || item);
  if (typeof value === "boolean") return value ? _("Yes") : _("No");
  const terms = items.map((item) => (typeof item === "string" && termFor(item)) || item);
  const isFigure = spec.type === "integer" || spec.type === "number";
  const shown = isFigure ? withDecimalMark(spec.show(items)) : spec.show(terms);
  if (terms.some((term, place) => term !== items[place])) return spec.type === "choice" ? capitalised(shown) : shown;
  if (spec.unit && !spec.units.length && (value === 1 || value === -1))
    return shown.slice(0, -spec.unit.length) + singular(spec.unit);
  return spec.type === "choice" ? shown.replace(/([a-z])-(?=[a-z])/g, "$1 ") : shown;
};

/** Text that its input does not allow is shown as it is. @type {(rules: Rules, name: string, text: string) => string} */
export const showText = ({ game, specs }, name, text) => {
  try {
    return showValue(game, specs[name], text ? specs[name].parse(text) : null);
  } catch {
    return text;
  }
};

/** A calculator's error, with labels and titles in the place of names. @type {(rules: Rules, error: any) => string} */
export const explain = ({ game, specs }, error) =>
  error.message.replace(/`(.*?)`/g, (/** @type {string} */ _whole, /** @type {string} */ name) =>
    Object.hasOwn(specs, name) ? specs[name].label : `“${game.tables[name]?.title ?? name}”`,
  );
