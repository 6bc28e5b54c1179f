/** Finds entries by name. */

import { BadInput } from "./errors.js";
import { namesOf, ranked } from "./ranking.js";
import { quoted } from "./spelling.js";
import { withMethods } from "./values.js";

/** @typedef {Record<string, any>} Fields */

/** Each game's entries, listed by its first search. @type {WeakMap<object, Fields[]>} */
const listings = new WeakMap();

/** Of two that match equally well, the earlier comes first. @param {Fields} game */
const listing = (game) => {
  /** @type {Fields[]} */
  const listed = [];
  /** @type {(kind: string, entry: Fields, key: string, within?: string) => void} */
  const add = (kind, entry, key, within = "") => {
    const name = kind === "row" || kind === "step" ? entry.name : entry.title;
    const about = { game: game.id, kind, id: entry.id ?? entry.name, key, name, within, url: entry.url };
    listed.push({ about, entry, names: namesOf([name, ...entry.aliases], within) });
  };
  for (const table of Object.values(game.tables)) add("table", table, table.name);
  for (const calculator of Object.values(game.calculators)) add("calculator", calculator, calculator.name);
  for (const procedure of Object.values(game.procedures)) add("procedure", procedure, procedure.name);
  for (const table of Object.values(game.tables)) {
    for (const row of table) add("row", row, `${table.name}/${row.id}`, table.title);
  }
  for (const procedure of Object.values(game.procedures)) {
    for (const step of procedure) add("step", step, `${procedure.name}/${step.id}`, procedure.title);
  }
  for (const topic of Object.values(game.topics)) add("topic", topic, `topic:${topic.id}`);
  add("game", game, "");
  listings.set(game, listed);
  return listed;
};

/** Makes the `search` of these games. @param {Fields[]} games */
export const searcher =
  (...games) =>
  (/** @type {string} */ query, { limit = 10 } = {}) => {
    if (typeof query !== "string") throw new BadInput(`\`query\` must be text, not ${quoted(query)}.`, "query");
    if (!Number.isInteger(limit) || limit < 0)
      throw new BadInput(`\`limit\` must be a whole number from 0 up, not ${quoted(limit)}.`, "limit");
    const entries = games.flatMap((game) => listings.get(game) ?? listing(game));
    const known = entries.map(({ names }) => names);
    const matches = ranked(query, known);
    const hits = matches.slice(0, limit).map(({ place, name }) => {
      const { about, entry } = entries[place];
      const to_dict = () => ({ ...about, matched: [about.name, ...entry.aliases][name] });
      return Object.freeze(withMethods({ to_dict, toJSON: to_dict }, { ...to_dict(), entry }));
    });
    return Object.freeze(hits);
  };
