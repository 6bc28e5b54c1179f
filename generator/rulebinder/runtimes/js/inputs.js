/** A calculator's inputs: what each allows, and how typed text is read. */

import { amountText, readAmount, readQuantity } from "./amounts.js";
import { BadInput, UnknownId } from "./errors.js";
import { order, unique } from "./formulas.js";
import { parseRatio, Ratio, ratio } from "./numbers.js";
import { output } from "./outputs.js";
import { quoted } from "./spelling.js";
import { tableOf } from "./tables.js";
import { plain, words } from "./values.js";

/** @typedef {Record<string, any>} Fields */

/**
 * What one value of an input can be.
 * @typedef {object} Domain
 * @property {string} allows In words.
 * @property {(value: any) => any} accept The value as formulas see it, or undefined if it is not allowed.
 * @property {(text: string) => unknown} read Text that cannot be read is given back, for `accept` to refuse.
 */

const MOST_REPEATS = 1000;
const MOST_LISTED = 20;
const NUMBER = /^[+-]?(\d{1,20}(\.\d{0,20})?|\.\d{1,20}|\d{1,20}\/[1-9]\d{0,20})$/;

/** @param {unknown[]} options */
const oneOf = (options) => {
  const listed = words(options.slice(0, MOST_LISTED));
  return options.length > MOST_LISTED ? `one of ${listed}, …` : `one of ${listed}`;
};

/** @param {string} text */
const readBoolean = (text) => {
  if (/^(true|yes|on|1)$/i.test(text)) return true;
  return /^(false|no|off|0)$/i.test(text) ? false : text;
};

/** @type {(text: string, fields: Fields) => unknown} */
const readNumber = (text, { prefix = "", unit, units }) => {
  let figure = text.slice(text.startsWith(prefix) ? prefix.length : 0).replace(/[−–]/g, "-");
  if (unit && !units && figure.endsWith(unit)) figure = figure.slice(0, -unit.length).trim();
  const number = NUMBER.test(figure) ? parseRatio(figure) : units && readAmount(text, units);
  if (!number) return text;
  return number.denominator > 1 ? number : plain(number);
};

/** What an input in mixed units allows. @param {Fields} fields */
const amounts = (fields) => {
  const { min, max, step = 1, units, options } = fields;
  if (options) return oneOf(options.map(output(fields).show));
  const [low, high, each] = [min, max, step].map((amount) => amountText(amount, units, words));
  return `an amount from ${low} to ${high}${step === 1 ? "" : ` in steps of ${each}`}`;
};

/** 0.1 means a tenth, not the double nearest to it. @param {unknown} value */
const asWritten = (value) => {
  const isDecimal = typeof value === "number" && Math.abs(value) < 1e15 && Number(value.toFixed(6)) === value;
  return isDecimal ? parseRatio(value.toFixed(6)) : value;
};

/** A dash between words is a space, but one before a number is its sign. @param {string} text */
const loosely = (text) =>
  text
    .normalize("NFC")
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/([^ ])-/g, "$1 ")
    .replace(/[ _]+/g, " ");

/**
 * Of pairs of a spelling and its value, the one value that the text spells, whatever its case and spacing.
 * @type {(text: string, spellings: string[][]) => string | undefined}
 */
const meant = (text, spellings) => {
  const wanted = loosely(text);
  const found = new Set(spellings.filter(([spelling]) => loosely(spelling) === wanted).map(([, value]) => value));
  return found.size === 1 ? [...found][0] : undefined;
};

/** @type {Record<import("./types.js").Input["type"], (fields: Fields, options: any[], table: Fields) => Domain>} */
const DOMAINS = {
  boolean: () => ({
    allows: "true or false",
    accept: (value) => (typeof value === "boolean" ? value : undefined),
    read: readBoolean,
  }),

  integer: ({ min, max, ...fields }, options) => ({
    allows: options.length ? oneOf(options) : `a whole number from ${min} to ${max}`,
    accept(value) {
      if (options.length) return options.includes(value) ? value : undefined;
      return Number.isInteger(value) && min <= value && value <= max ? value : undefined;
    },
    read: (text) => readNumber(text, fields),
  }),

  number: ({ min, max, step = ratio(1), ...fields }) => ({
    allows: `a number from ${min} to ${max} in steps of ${step}`,
    accept(value) {
      const number = asWritten(value);
      if (!(number instanceof Ratio) || order(min, number) > 0 || order(max, number) < 0) return undefined;
      return number.modulo(step).numerator ? undefined : number;
    },
    read: (text) => readNumber(text, fields),
  }),

  choice: (_, options) => ({
    allows: oneOf(options),
    accept: (value) => (options.includes(value) ? value : undefined),
    read(text) {
      if (options.includes(text)) return text;
      const spellings = options.map((option) => [option, option]);
      return meant(text, spellings) ?? text;
    },
  }),

  row: (fields, options, table) => ({
    allows: oneOf(options),
    accept(value) {
      const row = typeof value === "string" ? table.get(value) : value;
      if (row === undefined && value !== undefined) throw new UnknownId(value, table.name, options, fields.name);
      const isAllowed = tableOf.get(row) === table && (!fields.options || options.includes(row.id));
      return isAllowed ? row : undefined;
    },
    read(text) {
      if (table.get(text)) return text;
      const ids = options.map((id) => [id, id]);
      const names = options.map((id) => [table.get(id).name, id]);
      return meant(text, ids) ?? meant(text, names) ?? text;
    },
  }),
};

/**
 * Gives an input's description, and the function that turns a caller's value into what formulas see.
 * @type {(fields: Fields, table: Fields) => { description: Fields, check: (value: any) => any, read: (text: string) => unknown }}
 */
export const input = (fields, table) => {
  const { name, list, optional, min = null, max = null, step = 1, max_items = 0 } = fields;
  /** @type {any[]} */
  const options = fields.options ?? table?.rows.map(plain) ?? [];
  const each = DOMAINS[/** @type {keyof typeof DOMAINS} */ (fields.type)](fields, options, table);
  if (fields.units) each.allows = amounts(fields);
  const allows = list ? `a list of up to ${max_items} items, each ${each.allows}` : each.allows;
  /** @type {(value: unknown, wanted: string) => Error} */
  const refusal = (value, wanted) => {
    const isAmount = fields.units && (Number.isSafeInteger(value) || value instanceof Ratio);
    const given = isAmount ? amountText(/** @type {number | Ratio} */ (value), fields.units, words) : quoted(value);
    return new BadInput(`\`${name}\` must be ${wanted}, not ${given}.`, name);
  };
  const tooMany = () => new BadInput(`\`${name}\` holds ${max_items} items at most.`, name);

  /** @param {Iterable<[unknown, any]>} quantities */
  const repeated = (quantities) => {
    const items = [];
    for (const [item, quantity] of quantities) {
      if (!Number.isInteger(quantity) || quantity < 0) {
        const message = `\`${name}\` takes quantities that are whole numbers from 0, not ${quoted(quantity)}.`;
        throw new BadInput(message, name);
      }
      if (items.length + quantity > max_items) throw tooMany();
      items.push(...Array(quantity).fill(item));
    }
    return items;
  };

  /** A name such as "10 foot pole" holds no quantity. @type {(text: string) => [unknown, number]} */
  const readWithQuantity = (text) => {
    if (options.includes(each.read(text))) return [each.read(text), 1];
    const [quantity, item] = readQuantity(text);
    return [each.read(item.trim()), quantity];
  };

  /** @param {any} value */
  const checkOne = (value) => {
    const accepted = each.accept(value);
    if (accepted === undefined) throw refusal(tableOf.has(value) ? value.id : value, each.allows);
    return accepted;
  };

  /** @param {unknown} value */
  const checkList = (value) => {
    if (fields.quantities && value instanceof Map) value = repeated(value);
    else if (fields.quantities && value && Object.getPrototypeOf(value) === Object.prototype) {
      value = repeated(Object.entries(value));
    }
    if (!Array.isArray(value) && !(value instanceof Set)) throw refusal(value, allows);
    const count = Array.isArray(value) ? value.length : value.size;
    if (count <= MOST_REPEATS) {
      const all = [...value].map(checkOne);
      const items = fields.unique ? unique(all) : all;
      if (items.length <= max_items) return items;
    }
    throw tooMany();
  };

  /** Null stands for the default, unless the input is optional. @param {any} given */
  const check = (given) => {
    const isLeftOut = given === undefined || (given === null && !optional);
    const value = isLeftOut && "default" in fields ? fields.default : given;
    if (list) return checkList(value);
    return optional && (value === null || value === undefined) ? null : checkOne(value);
  };

  /** @param {string} text */
  const parse = (text) => {
    if (!list) return plain(check(each.read(text.trim())));
    const parts = text.split(",", MOST_REPEATS + 1).map((part) => part.trim());
    if (fields.quantities) return plain(check(repeated(parts.filter(Boolean).map(readWithQuantity))));
    return plain(check(parts.filter(Boolean).map(each.read)));
  };

  const description = Object.freeze({
    required: false,
    unique: false,
    max_items,
    ...output(fields),
    default: plain(fields.default ?? null),
    min: plain(min),
    max: plain(max),
    step: plain(step),
    options: Object.freeze(options),
    allows,
    parse,
  });
  return { description, check, read: each.read };
};
