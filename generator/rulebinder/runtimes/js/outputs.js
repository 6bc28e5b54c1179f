/** A calculator's outputs: how a value is shown. */

import { amountText, tally, withQuantity } from "./amounts.js";
import { Ratio } from "./numbers.js";
import { plain, words } from "./values.js";

/** @typedef {Record<string, any>} Fields */

const WITHOUT_CAPITALS = /^[ -@[-~]+$/;

/** @param {string} text */
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** A double that six places cannot hold stood for a fraction. @param {number | Ratio} number */
const digits = (number) => {
  if (typeof number === "number" && Number(number.toFixed(6)) !== number) return `≈${Number(number.toFixed(4))}`;
  return words(number);
};

/** @param {Fields} fields @returns {Fields} */
export const output = (fields) => {
  const { type, prefix = "", signed = false, unit = "", empty = "", quantities = false } = fields;
  const units = Object.freeze((fields.units ?? []).map(Object.freeze));

  /** @param {string} shown */
  const withUnit = (shown) => {
    const gap = /^[%°]/.test(unit) ? "" : " ";
    return unit ? `${shown}${gap}${unit}` : shown;
  };

  /** @type {(value: any) => string} */
  const show = (value) => {
    if (value === null || value === undefined || (Array.isArray(value) && !value.length)) return empty || "—";
    if (Array.isArray(value) && quantities) {
      return tally(value)
        .map(([item, quantity]) => withQuantity(show(item), quantity))
        .join(", ");
    }
    if (Array.isArray(value)) return value.map(show).join(", ");
    if (typeof value === "number" || value instanceof Ratio) {
      const sign = signed && plain(value) >= 0 ? "+" : "";
      if (units.length) return `${prefix}${sign}${amountText(value, units, digits)}`;
      return withUnit(`${prefix}${sign}${digits(value)}`);
    }
    const shown = words(value);
    if (typeof value === "boolean" || (type === "choice" && WITHOUT_CAPITALS.test(shown))) return capitalised(shown);
    return type === "dice" ? withUnit(shown) : shown;
  };

  const usual = { text: "", list: false, optional: false, table: "", feeds: "" };
  return { ...usual, prefix, signed, unit, empty, quantities, ...fields, units, show };
};
