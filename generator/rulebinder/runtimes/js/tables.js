/** Tables and their rows. */

import { BadInput, NotInSource, UnknownId } from "./errors.js";
import { seal } from "./numbers.js";
import { quoted } from "./spelling.js";
import { entry, freeze, plainFields, span, withMethods, words } from "./values.js";

/** @typedef {Record<string, any>} Fields */

/** The table that a row is in. @type {WeakMap<object, any>} */
export const tableOf = new WeakMap();

/** The range columns of a table that has any. @type {WeakMap<object, any>} */
export const rangesOf = new WeakMap();

/** What is left to do for a table or calculator once every table exists. @type {WeakMap<object, (tables: Fields, rolling?: Fields) => void>} */
export const linkers = new WeakMap();

/** @param {Fields} fields */
export const table = (fields) => {
  const { name, title, source, columns = [], links = {}, formerly = {} } = fields;
  /** @type {ThisType<Fields> & Fields} */
  const methods = {
    to_dict() {
      return plainFields(this, ["id", "name", "text", ...columns]);
    },
    toString() {
      return this.name;
    },
    toJSON() {
      return this.id;
    },
  };
  /** @type {Fields[]} */
  const records = fields.rows;
  const rows = freeze(
    records.map((row) => withMethods(methods, { id: row.id, name: row.name, ...entry({ source, ...row }) })),
  );
  const byId = new Map(rows.map((row) => [row.id, row]));
  for (const [old, id] of Object.entries(formerly)) byId.set(old, byId.get(id));

  /** @type {any} */
  let rolls;
  /** @type {Fields} */
  const made = {
    __proto__: null, // so that "constructor", typed by a player, is no row
    [Symbol.toPrimitive]: () => title,
    name,
    title,
    ...entry(fields),
    columns: freeze(columns),
    rows,
    length: rows.length,
    get: (/** @type {string} */ id) => byId.get(id),
    /** @param {string} id */
    row(id) {
      if (byId.has(id)) return byId.get(id);
      const ids = rows.map((row) => row.id);
      throw new UnknownId(id, name, ids);
    },
    [Symbol.iterator]: () => rows.values(),
    ...(fields.ranges && { at: lookup(fields, rows) }),
    ...(fields.die && { die: fields.die, roll: (/** @type {unknown[]} */ ...how) => rolls.table(made, ...how) }),
  };
  rangesOf.set(made, fields.ranges);
  if (fields.heads) {
    made.heads = freeze(fields.heads);
    made.cell = (/** @type {number} */ down, /** @type {number} */ across) => cellIn(made.at(down), across);
  }
  for (const [id, value] of byId) {
    tableOf.set(value, made);
    if (!Object.hasOwn(made, id)) Object.defineProperty(made, id, { value });
  }
  linkers.set(made, (tables, rolling) => {
    rolls = rolling;
    for (const [index, record] of records.entries()) {
      /** @type {Fields} */
      const cells = {};
      for (const column of columns) {
        cells[column] = links[column] ? resolve(record[column], tables[links[column]]) : record[column];
      }
      seal(rows[index], cells);
    }
  });
  return freeze(made);
};

/** The cell of a grid's row, in the column whose range holds the number. @type {(row: Fields, across: number) => any} */
export const cellIn = (row, across) => {
  const { name, title, heads } = tableOf.get(row);
  if (!Number.isInteger(across))
    throw new BadInput(`\`${name}\` is asked with a whole number, not ${quoted(across)}.`, "across");
  const column = Object.keys(heads).find((each) => heads[each].includes(across));
  if (column) return row[column];
  const spans = Object.values(heads).sort((a, b) => (a.low ?? -Infinity) - (b.low ?? -Infinity));
  const covered = span(spans[0].low, spans.at(-1).high);
  throw new BadInput(`“${title}” has no column for ${across}: it covers ${covered}.`, "", "range");
};

/** Turns the ids in a cell into rows. @type {(cell: any, table: Fields) => any} */
const resolve = (cell, table) => {
  if (Array.isArray(cell)) return freeze(cell.map((item) => resolve(item, table)));
  if (cell === null) return null;
  if (typeof cell === "string") return table.row(cell);
  return "row" in cell ? reference(cell, table) : pick(cell, table);
};

/** @type {(cell: Fields, table: Fields) => Fields} */
const reference = ({ row, name, parameters = [] }, table) => {
  const toString = () => (parameters.length ? `${name} (${words(parameters)})` : name);
  return freeze(withMethods({ toString }, { row: table.row(row), name, parameters: freeze(parameters) }));
};

/** @type {(cell: Fields, table: Fields) => Fields} */
const pick = (cell, table) => {
  const options = resolve(cell.options, table);
  const toString = () => `${cell.choose} of ${words(options)}`;
  return freeze(withMethods({ toString }, { choose: cell.choose, options }));
};

/** The range column that a caller means. @type {(ranges: string[], by?: string) => string} */
export const rangeColumn = (ranges, by = ranges.length > 1 ? undefined : ranges[0]) => {
  if (by && ranges.includes(by)) return by;
  throw new BadInput(`\`by\` must be one of ${words(ranges)}, not ${quoted(by)}.`, "by");
};

/** @type {(fields: Fields, rows: readonly Fields[]) => (value: number, options?: {by?: string}) => Fields} */
const lookup = ({ name, title, ranges, gaps = [] }, rows) => {
  return (value, options = {}) => {
    const by = rangeColumn(ranges, options.by);
    if (!Number.isInteger(value))
      throw new BadInput(`\`${name}\` is asked with a whole number, not ${quoted(value)}.`, "value");
    const found = rows.find((row) => row[by]?.includes(value));
    if (found) return found;
    const missing = `“${title}” has no row for ${value}`;
    const gap = gaps.find((/** @type {Fields} */ each) => each.ranges[by]?.includes(value));
    if (gap) throw new NotInSource(`${missing}. ${gap.text}`);
    const spans = rows.flatMap((row) => row[by] ?? []).sort((a, b) => (a.low ?? -Infinity) - (b.low ?? -Infinity));
    throw new BadInput(`${missing}: it covers ${span(spans[0].low, spans.at(-1).high)}.`, "", "range");
  };
};
