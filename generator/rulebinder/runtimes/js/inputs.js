/** A calculator's inputs and outputs: what each allows, how typed text is read, and how a value is shown. */

import { BadInput, UnknownId } from "./errors.js";
import { order, unique } from "./formulas.js";
import { parseRatio, Ratio, ratio } from "./numbers.js";
import { quoted } from "./spelling.js";
import { tableOf } from "./tables.js";
import { plain, words } from "./values.js";

/** @typedef {Record<string, any>} Fields */

const MOST_REPEATS = 1000;
const NUMBER = /^[+-]?(\d{1,20}(\.\d{0,20})?|\.\d{1,20}|\d{1,20}\/[1-9]\d{0,20})$/;

/** @param {Fields} fields @returns {Fields} */
export const output = (fields) => {
  const { type, prefix = "", signed = false, unit = "", empty = "" } = fields;
  /** @type {(value: any) => string} */
  const show = (value) => {
    if (value === null || value === undefined || (Array.isArray(value) && !value.length)) return empty || "—";
    if (Array.isArray(value)) return value.map(show).join(", ");
    const isFigure = typeof value === "number" || value instanceof Ratio;
    let shown = typeof value === "number" && +value.toFixed(6) !== value ? `≈${+value.toFixed(4)}` : words(value);
    if (typeof value === "boolean" || (type === "choice" && /^[ -@[-~]+$/.test(shown)))
      shown = shown[0].toUpperCase() + shown.slice(1);
    if (isFigure) shown = `${prefix}${signed && plain(value) >= 0 ? "+" : ""}${shown}`;
    return unit && (isFigure || type === "dice") ? `${shown}${/^[%°]/.test(unit) ? "" : " "}${unit}` : shown;
  };
  return { text: "", list: false, optional: false, table: "", feeds: "", prefix, signed, unit, empty, ...fields, show };
};

/**
 * Gives an input's description, and the function that turns a caller's value into what formulas see.
 * @type {(fields: Fields, table?: Fields) => [Fields, (value: any) => any]}
 */
export const input = (fields, table) => {
  const { name, type, list, optional, min = null, max = null, step = 1, max_items = 0 } = fields;
  /** @type {any[]} */
  const options = fields.options ?? table?.rows.map(plain) ?? [];
  let each = min === null ? "true or false" : `a whole number from ${min} to ${max}`;
  if (type === "number") each = `a number from ${min} to ${max} in steps of ${step}`;
  if (options.length) each = `one of ${words(options.slice(0, 20))}${options.length > 20 ? ", …" : ""}`;
  const allows = list ? `a list of up to ${max_items} items, each ${each}` : each;
  /** @type {(value: unknown, wanted: string) => Error} */
  const refusal = (value, wanted) => new BadInput(`\`${name}\` must be ${wanted}, not ${quoted(value)}.`, name);

  /** @param {any} value */
  const checkOne = (value) => {
    if (table) {
      const row = typeof value === "string" ? table.get(value) : value;
      if (row === undefined && value !== undefined) throw new UnknownId(value, table.name, options, name);
      if (tableOf.get(row) === table && (!fields.options || options.includes(row.id))) return row;
    } else if (options.length) {
      if (options.includes(value)) return value;
    } else if (type === "number") {
      // 0.1 means a tenth, not the double nearest to it.
      const number =
        Math.abs(typeof value === "number" ? value : NaN) < 1e15 && +value.toFixed(6) === value
          ? parseRatio(value.toFixed(6))
          : value;
      const isInside = number instanceof Ratio && order(min, number) <= 0 && order(max, number) >= 0;
      if (isInside && !number.modulo(step === 1 ? ratio(1) : step).numerator) return number;
    } else if (
      type === "boolean" ? typeof value === "boolean" : Number.isInteger(value) && min <= value && value <= max
    )
      return value;
    throw refusal(tableOf.has(value) ? value.id : value, each);
  };

  /** @param {any} value */
  const check = (value) => {
    if (value === undefined && "default" in fields) value = fields.default;
    if (!list) return optional && (value ?? null) === null ? null : checkOne(value);
    if (!Array.isArray(value) && !(value instanceof Set)) throw refusal(value, allows);
    if ((Array.isArray(value) ? value.length : value.size) <= MOST_REPEATS) {
      const items = (fields.unique ? unique : Array.from)([...value].map(checkOne));
      if (items.length <= max_items) return items;
    }
    throw new BadInput(`\`${name}\` holds ${max_items} items at most.`, name);
  };

  /** @param {string} written */
  const read = (written) => {
    const text = written.trim();
    if (type === "boolean") return /^(true|yes|on|1)$/i.test(text) || (/^(false|no|off|0)$/i.test(text) ? false : text);
    const figure = text.replace(/[−–]/g, "-");
    if (min === null || !NUMBER.test(figure)) return text;
    const number = parseRatio(figure);
    return number.denominator > 1 ? number : plain(number);
  };

  /** @param {string} text */
  const parse = (text) =>
    plain(
      check(
        list
          ? text
              .split(",", MOST_REPEATS + 1)
              .filter((part) => part.trim())
              .map(read)
          : read(text),
      ),
    );
  const domain = {
    default: plain(fields.default ?? null),
    min: plain(min),
    max: plain(max),
    step: plain(step),
    options: Object.freeze(options),
  };
  return [
    Object.freeze({ required: false, unique: false, max_items, ...output(fields), ...domain, allows, parse }),
    check,
  ];
};
