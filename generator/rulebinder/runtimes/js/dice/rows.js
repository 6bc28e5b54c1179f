/** Pools of a table's rows: symbol dice, and cards. */

import { BadInput, NotInSource } from "../errors.js";
import { quoted } from "../spelling.js";
import { tableOf } from "../tables.js";
import { Work } from "./effort.js";
import { AnyPool, checkedCount, poolThrow, wrongCount } from "./lists.js";
import { part } from "./parts.js";
import { numbersOf, size } from "./runs.js";
import { addShifted } from "./sums.js";
import { cannotShow, die, listed } from "./throws.js";

/** @import {DiceTable, Row} from "../types.js" */
/** @import {Pool} from "./lists.js" */

const LOOKUP_STEPS = 10;

/** @type {(table: DiceTable, count: number) => Pool} */
export const rows_of = (table, count) => new Rows(table, count, true, false);

/** Each result of the table's die is one card. Those of earlier draws are no longer in the deck. @type {(table: DiceTable, count: number, ...drawn: Row[][]) => Pool} */
export const cards_of = (table, count, ...drawn) => new Rows(table, count, false, false, drawn.flat());

/** One row, which is a throw's `faces[0]`. `read` takes it in a list or not. @type {(table: DiceTable) => Pool} */
export const row_of = (table) => new Rows(table, 1, true, true);

/** @type {WeakMap<DiceTable, Record<string, number[]>>} */
const known = new WeakMap();

/** The results that give each row, by its id. The lowest is the row's face. @param {DiceTable} table */
const resultsOf = (table) => {
  let results = known.get(table);
  if (results) return results;
  results = /** @type {Record<string, number[]>} */ (Object.create(null));
  const runs = table.die.totals();
  new Work(table.die).spend(size(runs) * LOOKUP_STEPS);
  for (const total of runs.flatMap(numbersOf)) {
    try {
      (results[table.at(total).id] ??= []).push(total);
    } catch (error) {
      if (!(error instanceof NotInSource)) throw error; // a gap matters only when the die lands in it
    }
  }
  known.set(table, results);
  return results;
};

class Rows extends AnyPool {
  /** @param {DiceTable} table @param {number} count @param {boolean} putBack @param {boolean} isSingle @param {Row[]} gone */
  constructor(table, count, putBack, isSingle, gone = []) {
    const { title, die: dice } = table;
    super(checkedCount(count, `“${title}”`));
    if (!putBack && !(dice.is_plain && dice.count === 1)) {
      throw new BadInput(`“${title}” is not a deck: its die is ${dice}, and not one plain die.`);
    }
    if (!putBack && count > dice.sides - gone.length) {
      throw new BadInput(`“${title}” has ${dice.sides - gone.length} cards, so ${count} cannot be drawn.`, "", "range");
    }
    this.table = table;
    this.putBack = putBack;
    this.isSingle = isSingle;
    this.gone = gone;
  }

  /** The cards of a row that are still in the deck. @param {string} id */
  left(id) {
    return resultsOf(this.table)[id]?.slice(this.gone.filter((row) => row.id === id).length);
  }

  toString() {
    return this.isSingle ? this.table.title : `${this.most} ${this.putBack ? "of" : "drawn from"} ${this.table.title}`;
  }

  throw(rng = Math.random) {
    const { die: dice } = this.table;
    const cards = this.putBack ? [] : Object.keys(resultsOf(this.table)).flatMap((id) => this.left(id));
    cards.sort((one, other) => one - other);
    const next = () => (this.putBack ? dice.roll(rng) : cards.splice(Math.floor(rng() * cards.length), 1)[0]);
    return this.thrown(Array.from({ length: this.most }, next).map((total) => this.table.at(total)));
  }

  /** @param {any} given */
  read(given) {
    const { table } = this;
    const ids = this.entries(this.isSingle && (typeof given === "string" || tableOf.has(given)) ? [given] : given);
    if (ids.length !== this.most) throw wrongCount(this, this.most, ids.length);
    for (const id of ids) {
      const cards = this.left(id)?.length;
      if (cards === undefined) throw cannotShow(this, `${table.die} never gives ${table.row(id)}`);
      if (!this.putBack && ids.filter((each) => each === id).length > cards) {
        throw cannotShow(this, `the deck has only ${cards} of ${table.row(id)}`);
      }
    }
    return this.thrown(ids.map((id) => table.row(id)));
  }

  /** @param {Row[]} rows */
  thrown(rows) {
    const dice = rows.map((row) => this.dieOf(row));
    const ids = rows.map((row) => row.id);
    return poolThrow(this, dice, ids);
  }

  /** @param {unknown} given @returns {string[]} */
  entries(given) {
    const rows = listed(this, given);
    for (const row of rows) {
      if (typeof row === "string" || tableOf.get(row) === this.table) continue;
      throw new BadInput(`${this} takes rows of \`${this.table.name}\` or their ids, not ${quoted(row)}.`);
    }
    return rows.map((row) => (typeof row === "string" ? this.table.row(row) : row).id);
  }

  /** @param {Row} row */
  dieOf(row) {
    return die(resultsOf(this.table)[row.id][0], 0, this.table.title, { row });
  }

  /** @param {number} face */
  value(face) {
    return this.table.at(face);
  }

  /** @param {Work} work */
  parts(work) {
    if (!this.most) return [];
    const results = resultsOf(this.table);
    const ways = [...this.table.die.ways(work.effort)];
    const weights = addShifted(
      new Map(),
      ways.map(([total, way]) => [BigInt(results[this.table.at(total).id][0]), way]),
    );
    for (const { id } of this.gone) {
      const face = BigInt(results[id][0]);
      const left = (weights.get(face) ?? 0n) - 1n;
      if (left) weights.set(face, left);
      else weights.delete(face);
    }
    return [part(this.most, weights, { isDeck: !this.putBack })];
  }

  /** @param {number} count */
  resized(count) {
    return this.putBack ? rows_of(this.table, count) : null;
  }
}
