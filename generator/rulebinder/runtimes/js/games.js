/** Procedures, and the `meta` that holds a game together. */

import { descriptions } from "./calculators.js";
import { BadInput, UnknownId } from "./errors.js";
import { seal } from "./numbers.js";
import { linkers } from "./tables.js";
import { entry, freeze } from "./values.js";

/** @typedef {Record<string, any>} Fields */

/** @type {(entries: Fields[], key: string) => Fields} */
const keyed = (entries, key) => freeze(Object.fromEntries(entries.map((each) => [each[key], each])));

/** @param {Fields} fields */
export const procedure = (fields) => {
  const { name, title, source } = fields;
  /** @type {Fields[]} */
  const records = fields.steps;
  const steps = records.map((each) => ({
    id: each.id,
    name: each.name,
    ...entry({ source, ...each }),
  }));
  const byId = keyed(steps, "id");
  records.forEach(({ id, branches = [] }) => {
    byId[id].branches = freeze(branches.map((/** @type {Fields} */ { label, to }) => freeze({ label, to: byId[to] })));
    freeze(byId[id]);
  });
  /** @param {string} id */
  const step = (id) => {
    if (Object.hasOwn(byId, id)) return byId[id];
    const ids = steps.map((each) => each.id);
    throw new UnknownId(id, name, ids);
  };
  return freeze({
    name,
    title,
    ...entry(fields),
    start: steps[0],
    steps: freeze(steps),
    step,
    [Symbol.iterator]: () => steps.values(),
  });
};

/** By a game's `meta`, then an entry's address, then a column. @type {WeakMap<object, Fields>} */
export const markdowns = new WeakMap();

/** @param {Fields} fields */
export const game = (fields) => {
  const { id, title, credit = "", topics = [], tables = [], calculators = [], procedures = [] } = fields;
  const byName = keyed(tables, "name");
  const rolling = fields.rolling?.(byName, fields.pieces ?? {});
  for (const each of [...tables, ...calculators]) linkers.get(each)?.(byName, rolling);
  const pages = topics.map((/** @type {Fields} */ topic) =>
    freeze({ id: topic.id, title: topic.title, ...entry(topic) }),
  );
  const described = calculators.map((/** @type {object} */ each) => descriptions.get(each));
  /** @type {(about: Fields, column?: string) => string} */
  const markdown = (about, column = "text") => {
    const plain = about[column];
    if (plain !== null && typeof plain !== "string")
      throw new BadInput(`\`${column}\` is not a text of this entry.`, "column");
    const texts = markdowns.get(meta)?.[about.url] ?? {};
    return Object.hasOwn(texts, column) ? texts[column] : (plain ?? "").replaceAll("\n", "\n\n");
  };
  const meta = freeze({
    id,
    title,
    credit,
    extends: fields.extends ?? "",
    printing: fields.printing ?? "",
    language: fields.language ?? "en",
    markdown,
    ...(rolling && { fill: rolling.fill }),
    ...entry(fields),
    topics: keyed(pages, "id"),
    tables: byName,
    calculators: keyed(described, "name"),
    procedures: keyed(procedures, "name"),
    constants: seal({}, fields.constants ?? {}),
  });
  return meta;
};
