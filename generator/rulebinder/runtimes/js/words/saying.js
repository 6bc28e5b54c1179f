/** A piece of a working in words, and the phrases that pieces are made with. Python's `saying.py` describes the fields. */

import { Ratio } from "../numbers.js";
import { tableOf } from "../tables.js";
import { words } from "../values.js";

/** @import {Step} from "./recording.js" */
/** @typedef {{text: string, weight: number, uses: any[]}} Reason */
/** @typedef {{text: string, binding: number, form: string, label: string, uses: any[], why: Reason[], step?: Step, place: string}} Said */

// How tightly a text holds together, which decides where brackets go.
export const [PHRASE, SUM, PRODUCT, ATOM] = [0, 1, 2, 3];
// How much a reason tells: that a value is there at all; that something is not so; that it is; how two figures compare.
export const [IDLE, QUIET, PLAIN, FIGURES] = [0, 1, 2, 3];

/** @type {(pieces: Said[], text: string, binding?: number, form?: string, label?: string) => Said} */
export const madeOf = (pieces, text, binding = PHRASE, form = "worked", label = "") => {
  const [uses, why] = [pieces.flatMap((piece) => piece.uses), pieces.flatMap((piece) => piece.why)];
  return { text, binding, form, label, uses, why, place: "" };
};

/** @param {Reason[]} reasons */
export const telling = (reasons, least = PLAIN) => reasons.filter(({ weight }) => weight >= least);

/** @type {(value: any) => any[]} */
export const rowsIn = (value) => [value].flat().filter((row) => tableOf.has(row));

/** @param {unknown} value */
export const isNumber = (value) => typeof value === "number" || value instanceof Ratio;

/** @param {Record<string, string>} table */
export const phrasesOf = (table) => {
  /** @type {(key: string, ...texts: string[]) => string} */
  const phrase = (key, ...texts) => table[key].replace(/\{(\d)\}/g, (_, place) => texts[place]);

  /** @type {(key: string, texts: string[]) => string} */
  const joined = (key, texts) =>
    texts.length ? texts.reduce((left, right) => phrase(key, left, right)) : phrase("none");

  /** As in "a, b and c". @param {string[]} texts */
  const listed = (texts) => phrase("and", joined("comma", texts.slice(0, -1)), texts[texts.length - 1]);

  /** @type {(said: Said, binding: number) => string} */
  const tight = (said, binding) => (said.binding >= binding ? said.text : phrase("bracketed", said.text));

  /** @type {(value: any, form?: string) => string} */
  const spelt = (value, form = "") => {
    if (Array.isArray(value)) {
      const texts = value.map((item) => spelt(item, form));
      return joined("comma", texts);
    }
    if (value === null) return phrase("none");
    if (typeof value === "boolean") return phrase(value ? "yes" : "no");
    if (isNumber(value) && form.startsWith("in ")) return phrase("labelled", spelt(value), form.slice(3));
    if (typeof value === "string" && Object.hasOwn(table, `=${value}`)) return table[`=${value}`];
    const text = isNumber(value) ? words(value).replace(".", table.decimal) : words(value);
    if (isNumber(value)) return text[0] === "-" ? phrase("negative", text.slice(1)) : text;
    if (form !== "choice" || !/^[a-z][a-z0-9_-]*$/.test(text)) return text;
    return text[0].toUpperCase() + text.replace(/([a-z])[-_](?=[a-z])/g, "$1 ").slice(1);
  };

  return { phrase, joined, listed, tight, spelt };
};
