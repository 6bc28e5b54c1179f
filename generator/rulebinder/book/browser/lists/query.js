/**
 * What the reader asks of a list. It is held as the address has it, less the table's name before each key:
 * `level=3&level=4` (any of these), `range-from=30`, `range-to=120`, `duration-has=hour`, `text=fire`, `sort-by=-level`.
 * No column is called `text` or `name`, and none has a hyphen. Nothing here touches the page.
 */

import { _ } from "../logic/language.js";

/** @import {Column, List, Texts} from "./types.js" */
/** @typedef {(place: number) => boolean} Test Whether the row at this place is wanted. */
/** @typedef {{ key: string, value: string, words: string }} Condition */

export const WORDS = "text";
export const ORDER = "sort-by";
export const NAME = "name";
/** Stands for an empty cell. */
export const NONE = "";

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** @type {(address: URL, table: string) => URLSearchParams} */
export const queryIn = (address, table) => {
  const own = [...address.searchParams].filter(([key]) => key.startsWith(`${table}.`));
  return new URLSearchParams(own.map(([key, value]) => [key.slice(table.length + 1), value]));
};

/** @type {(address: URL, table: string, query: URLSearchParams) => URL} */
export const withQuery = (address, table, query) => {
  const others = [...address.searchParams].filter(([key]) => !key.startsWith(`${table}.`));
  const own = [...query].map(([key, value]) => [`${table}.${key}`, value]);
  const url = new URL(address);
  url.search = String(new URLSearchParams([...others, ...own])).replaceAll("%2C", ",");
  return url;
};

/** @type {(column: Column, place: number) => string} */
export const cellWords = (column, place) =>
  column.written?.[place] ?? (column.cells[place].map((value) => column.values[value][1]).join(", ") || column.blank);

/** Whether the answer depends on the rows' texts. @type {(list: List, query: URLSearchParams) => boolean} */
export const needsTexts = (list, query) =>
  query.has(WORDS) || list.columns.some((column) => column.isLong && query.has(`${column.name}-has`));

/** Each condition on a column, in words. @type {(list: List, query: URLSearchParams) => Condition[]} */
export const conditionsOf = (list, query) =>
  [...query].flatMap(([key, value]) => {
    const [name, how] = key.split("-");
    const column = list.columns.find((each) => each.name === name);
    if (!column) return [];
    const shown = value === NONE ? _("none") : (column.values.find(([token]) => token === value)?.[1] ?? value);
    const words = new Map([
      [undefined, `${column.label}: ${shown}`],
      ["from", _("{name} from {value}", { name: column.label, value: shown })],
      ["to", _("{name} up to {value}", { name: column.label, value: shown })],
      ["has", _("{name} has “{value}”", { name: column.label, value })],
    ]).get(how);
    return words ? [{ key, value, words }] : [];
  });

/** A number as an address spells it: `3`, `0.25` or `1/3`. @param {string} token */
const numberOf = (token) => {
  const [above, below = "1"] = token.split("/");
  return Number(above) / Number(below);
};

/** @param {List} list @param {(text: string) => string} folded */
export const sieveOf = (list, folded) => {
  const names = list.rows.map(([, name]) => folded(name));
  const values = new Map(list.columns.map((column) => [column, column.values.map(([, words]) => folded(words))]));
  /** They are empty until `learn` is called. @type {Texts} */
  const texts = { rows: [], columns: {} };

  /** @param {string | null} typed */
  const wordsOf = (typed) => folded(typed ?? "").match(/\S+/g) ?? [];

  /** @type {(column: Column, isWanted: (value: number) => boolean) => Test} */
  const hasValue = (column, isWanted) => {
    const wanted = column.values.map((_, value) => isWanted(value));
    return (place) => column.cells[place].some((value) => wanted[value]);
  };

  /** @type {(column: Column, word: string) => Test} */
  const hasWord = (column, word) => {
    if (column.isLong) return (place) => texts.columns[column.name]?.[place].includes(word);
    const own = values.get(column) ?? [];
    return hasValue(column, (value) => own[value].includes(word));
  };

  /** @type {(column: Column, query: URLSearchParams) => Test[]} */
  const testsOf = (column, query) => {
    const tests = wordsOf(query.get(`${column.name}-has`)).map((word) => hasWord(column, word));
    if (column.isLong) return tests;
    const tokens = query.getAll(column.name);
    if (tokens.length > 0) {
      const hasOne = hasValue(column, (value) => tokens.includes(column.values[value][0]));
      tests.push((place) => hasOne(place) || (tokens.includes(NONE) && column.cells[place].length === 0));
    }
    const [from, to] = [query.get(`${column.name}-from`), query.get(`${column.name}-to`)];
    if (from || to) {
      const [low, high] = [from ? numberOf(from) : -Infinity, to ? numberOf(to) : Infinity];
      const numbers = column.values.map(([token]) => numberOf(token));
      tests.push(hasValue(column, (value) => low <= numbers[value] && numbers[value] <= high));
    }
    return tests;
  };

  /** @type {(word: string) => Test} */
  const hasWordAnywhere = (word) => {
    const inColumns = list.columns.map((column) => hasWord(column, word));
    return (place) =>
      names[place].includes(word) || texts.rows[place]?.includes(word) || inColumns.some((test) => test(place));
  };

  /** The very name, then names that hold the words, then the rest. @type {(words: string[]) => (place: number) => number} */
  const distanceFrom = (words) => {
    const typed = words.join(" ");
    return (place) => {
      if (names[place] === typed) return 0;
      return words.every((word) => names[place].includes(word)) ? 1 : 2;
    };
  };

  /** Empty cells come last, whichever the direction. @type {(order: string) => ((a: number, b: number) => number) | undefined} */
  const comparing = (order) => {
    const sign = order.startsWith("-") ? -1 : 1;
    const name = order.replace(/^-/, "");
    if (name === NAME) return (a, b) => sign * byName(list.rows[a][1], list.rows[b][1]);
    const column = list.columns.find((each) => each.name === name && !each.isLong);
    if (!column) return undefined;
    return (a, b) => {
      const [[first], [second]] = [column.cells[a], column.cells[b]];
      if (first === undefined || second === undefined)
        return Number(first === undefined) - Number(second === undefined);
      return sign * (first - second);
    };
  };

  return {
    /** Takes texts that are already folded. @param {Texts} more */
    learn: (more) => Object.assign(texts, more),

    /** The places of the rows that are asked for, in order. @param {URLSearchParams} query */
    find(query) {
      const words = wordsOf(query.get(WORDS));
      const tests = [...list.columns.flatMap((column) => testsOf(column, query)), ...words.map(hasWordAnywhere)];
      const places = [...list.rows.keys()].filter((place) => tests.every((test) => test(place)));
      const distance = distanceFrom(words);
      return places.sort(comparing(query.get(ORDER) ?? "") ?? ((a, b) => distance(a) - distance(b)));
    },
  };
};
