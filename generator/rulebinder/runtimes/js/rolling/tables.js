/**
 * Rolls on a table, and fills in the rolls within its result. Only a game that has such imports this.
 *
 * The compiler hands over each text that holds a roll as pieces: words, and steps. A step has a `label`, and one of
 * `dice`, `table`, `chance` and `text`. The Python twin asks for the same random numbers in the same order.
 */

import { BadInput, NotInSource } from "../errors.js";
import { quoted } from "../spelling.js";
import { rangeColumn, rangesOf, tableOf } from "../tables.js";
import { freeze, withMethods } from "../values.js";

/** @import {Rng, Rolled} from "../types.js" */
/** @typedef {Record<string, any>} Fields */
/** Where a roll stands: `by` and `row` are the range column and the row that led there. @typedef {{game: Fields, depth: number, by?: string, row?: any}} Place */

const DEEPEST = 50;
const MOST_ROLLS = 1000;
const MOST_CHARACTERS = 100_000;

/** The `step`, `place` and `pieces` of each result, which it takes to roll it again. @type {WeakMap<Rolled, any>} */
const origins = new WeakMap();

/** @type {(piece: unknown) => piece is string} */
const isWords = (piece) => typeof piece === "string";
/** In code points, as Python counts. @param {unknown[]} pieces */
const lengthOf = (pieces) => [...pieces.filter(isWords).join("")].length;
/** @type {(place: Place, changes?: Fields) => Place} */
const within = (place, changes) => ({ ...place, ...changes, depth: place.depth + 1 });
/** @type {(values: Fields, change: (value: any, name: string) => any) => Fields} */
const mapped = (values, change) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(value, name)]));
/** @param {Pick<Rolled, "parts" | "cells">} result */
const innerRolls = ({ parts, cells }) => [...parts, ...Object.values(cells)];
/** @param {Fields} step */
const kindOf = (step) => (step.times ? "several" : ["dice", "table", "chance", "text"].find((key) => key in step));

/** @type {ThisType<Rolled> & Fields} */
const methods = {
  /** @param {Rolled} [part] @param {Rng} [rng] */
  again(part, rng) {
    const roller = new Roller(rng);
    roller.count(this, part ?? this);
    const changed = replaced(this, part ?? this, roller);
    if (changed === this) throw new BadInput("That is no part of this roll.", "part");
    return changed;
  },
  to_dict() {
    const { kind, label, total, row, text, cut_short } = this;
    const parts = this.parts.map((part) => part.to_dict());
    const cells = mapped(this.cells, (cell) => cell.to_dict());
    const table = row && tableOf.get(row).name;
    return { kind, label, total, table, row: row && row.id, text, parts, cells, cut_short };
  },
  toJSON() {
    return this.to_dict();
  },
  toString() {
    return this.text;
  },
};

/** @param {unknown} words */
const endsSentence = (words) => /[.!?]$/.test(String(words));

/** A result that ends a sentence needs no full stop after it. @param {unknown[]} pieces */
const joined = (pieces) =>
  pieces
    .map((piece, place) => (isWords(piece) && endsSentence(pieces[place - 1]) ? piece.replace(/^\.(?!\.)/, "") : piece))
    .join("");

/** @param {Rolled[]} parts */
const listed = (parts) => {
  const joint = parts.some(({ text }) => text.includes(",")) ? "; " : ", ";
  const others = parts.slice(0, -1).map(({ text }) => text + (endsSentence(text) ? " " : joint));
  return others.join("") + parts.at(-1);
};

/** @type {(step: Fields, place: Place, total: number, pieces: any[], more?: Fields) => Rolled} */
const made = (step, place, total, pieces, { row = null, cells = {}, isCut = false } = {}) => {
  const kind = kindOf(step);
  const parts = pieces.filter((piece) => !isWords(piece));
  const cut_short = isCut || innerRolls({ parts, cells }).some((inner) => inner.cut_short);
  let text = kind === "several" && parts.length ? listed(parts) : joined(pieces);
  if (cut_short && !place.depth) text += " (cut short)";
  const fields = { total, row, text, parts: freeze(parts), cells: freeze(cells), kind, label: step.label, cut_short };
  const result = freeze(withMethods(methods, fields));
  origins.set(result, { step, place, pieces });
  return result;
};

/** @type {(result: Rolled, part: Rolled, roller: Roller, taken?: Set<any>) => Rolled} */
const replaced = (result, part, roller, taken) => {
  const { step, place, pieces } = origins.get(result);
  if (result === part) return roller.roll(step, place, taken);
  const others = result.parts.filter((other) => other !== part).map((other) => other.row);
  const rows = step.times && step.different ? new Set([place.row, ...others]) : undefined;
  const parts = result.parts.map((inner) => replaced(inner, part, roller, rows));
  const cells = mapped(result.cells, (cell) => replaced(cell, part, roller));
  const before = innerRolls(result);
  if (innerRolls({ parts, cells }).every((inner, index) => inner === before[index])) return result;
  const changed = pieces.map((/** @type {unknown} */ piece) => (isWords(piece) ? piece : parts.shift()));
  return made(step, place, result.total, changed, { row: result.row, cells });
};

/** A total that a modifier takes off the table gives the nearest row below it, or else the first. @type {(table: Fields, total: number, by: string) => any} */
export const rowAt = (table, total, by) => {
  try {
    return table.at(total, { by });
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const start = (/** @type {Fields} */ row) => row[by].low ?? -Infinity;
    const rows = [...table.rows].filter((row) => row[by]).sort((a, b) => start(a) - start(b));
    return rows.filter((row) => start(row) <= total).pop() ?? rows[0];
  }
};

/** @type {(step: Fields, place: Place) => [Fields, string]} */
const tableAndColumn = (step, place) => {
  const table = place.game.tables[step.table];
  const ranges = rangesOf.get(table);
  return [table, step.by ?? (ranges.includes(place.by) ? place.by : ranges[0])];
};

class Roller {
  rolls = 0;
  characters = 0;
  /** @type {Map<string, any>} */
  results = new Map();

  /** @param {Rng} [rng] */
  constructor(rng) {
    this.rng = rng ?? Math.random;
  }

  /** Counts what stays of a result against the limits. @param {Rolled} result @param {Rolled} without */
  count(result, without) {
    if (result === without) return;
    this.rolls++;
    this.characters += lengthOf(origins.get(result).pieces);
    for (const inner of innerRolls(result)) this.count(inner, without);
  }

  /** @param {Fields} step @param {Place} place @param {Set<any>} [taken] @returns {Rolled} */
  roll(step, place, taken) {
    if (place.depth > DEEPEST || this.rolls >= MOST_ROLLS || this.characters > MOST_CHARACTERS) {
      return made(step, place, 0, ["…"], { isCut: true });
    }
    const kind = kindOf(step);
    if (kind === "table") return this.table(step, place, taken);
    this.rolls++;
    if (kind === "several") return this.several(step, place);
    if (kind === "dice") {
      const total = step.dice.roll(this.rng);
      return made(step, place, total, this.filled([`${total}`], place));
    }
    if (kind === "chance") {
      const [ways, sides] = step.chance;
      const total = 1 + Math.floor(this.rng() * sides);
      return made(step, place, total, this.filled(total <= ways ? step.then : step.else, within(place)));
    }
    const pieces = this.filled(step.text, within(place));
    return made(step, place, 0, pieces, { cells: this.cells(step.of ?? {}, within(place)) });
  }

  /** @param {(string | Fields)[]} pieces @param {Place} place */
  filled(pieces, place) {
    this.characters += lengthOf(pieces);
    return pieces.map((piece) => (isWords(piece) ? piece : this.roll(piece, place)));
  }

  /** @param {Fields} texts @param {Place} place */
  cells(texts, place) {
    const columns = Object.fromEntries(Object.entries(texts).filter(([name]) => name !== "text"));
    return mapped(columns, (text, label) => this.roll({ label, text }, place));
  }

  /** @param {Fields} step @param {Place} place @param {Set<any>} [taken] @param {number} [rolled] */
  table(step, place, taken, rolled) {
    this.rolls++;
    const [table, by] = tableAndColumn(step, place);
    const left = taken ? this.left(step, place, taken) : [];
    rolled ??= left.length ? this.drawn(left) : (step.die ?? table.die).roll(this.rng);
    const total = rolled + (step.modifier ?? 0);
    let row;
    try {
      row = rowAt(table, total, by);
    } catch (gap) {
      if (!place.depth || !(gap instanceof NotInSource)) throw gap;
      return made(step, place, total, [`(${gap.message})`]);
    }
    const texts = place.game.pieces[row.url] ?? {};
    const inner = within(place, { by, row });
    const pieces = this.filled(texts.text ?? [row.name], inner);
    return made(step, place, total, pieces, { row, cells: place.depth ? {} : this.cells(texts, inner) });
  }

  /** @param {Fields} step @param {Place} place */
  several(step, place) {
    const { times, ...rest } = step;
    const count = Math.max(0, times.roll(this.rng));
    const one = { ...rest, label: step.each };
    const parts = [];
    const taken = step.different ? new Set([place.row]) : undefined;
    while (parts.length < count && (!taken || this.left(one, place, taken).length)) {
      const part = this.roll(one, within(place), taken);
      parts.push(part);
      if (part.cut_short && !part.row) break;
      taken?.add(part.row);
    }
    return made(step, place, count, parts.length ? parts : ["nothing"]);
  }

  /** Each result of the die that gives a row not yet taken. @param {Fields} step @param {Place} place @param {Set<any>} taken */
  left(step, place, taken) {
    const [table, by] = tableAndColumn(step, place);
    const { die = table.die, modifier = 0 } = step;
    const key = [table.name, by, die, modifier].join(" ");
    if (!this.results.has(key)) {
      const results = [...die.ways()].flatMap(([total, ways]) => {
        try {
          return { total, ways: Number(ways), row: rowAt(table, total + modifier, by) };
        } catch (gap) {
          if (gap instanceof NotInSource) return [];
          throw gap;
        }
      });
      this.results.set(key, results);
    }
    return this.results.get(key).filter((/** @type {Fields} */ { row }) => !taken.has(row));
  }

  /** @param {{total: number, ways: number}[]} results */
  drawn(results) {
    let way = 1 + Math.floor(this.rng() * results.reduce((sum, { ways }) => sum + ways, 0));
    return (results.find(({ ways }) => (way -= ways) <= 0) ?? results[results.length - 1]).total;
  }
}

/** By a game's `meta.tables`, what its rolls need. @type {WeakMap<object, any>} */
const games = new WeakMap();

/** What rolls for one game. @param {Fields} tables @param {Fields} pieces The texts that hold a roll, by their entries' addresses. */
export const rolling = (tables, pieces) => {
  const place = { game: { tables, pieces }, depth: 0 };
  games.set(tables, place.game);
  return {
    /** @type {(table: Fields, rng?: Rng, options?: Fields) => Rolled} */
    table(table, rng, { by, modifier = 0, rolled } = {}) {
      by = rangeColumn(rangesOf.get(table), by ?? undefined);
      if (!Number.isInteger(modifier)) {
        throw new BadInput(`\`modifier\` must be a whole number, not ${quoted(modifier)}.`, "modifier");
      }
      if ((rolled ?? null) !== null && !(Number.isInteger(rolled) && table.die.can_show(rolled))) {
        throw new BadInput(`${table.die} cannot show ${quoted(rolled)}.`, "rolled", "range");
      }
      return new Roller(rng).table({ label: table.title, table: table.name, by, modifier }, place, undefined, rolled);
    },
    /** @type {(entry: Fields, rng?: Rng) => Rolled} */
    fill(entry, rng) {
      const texts = pieces[entry.url] ?? {};
      const step = { label: entry.title || entry.name, text: texts.text ?? [entry.text], of: texts };
      return new Roller(rng).roll(step, place);
    },
  };
};

/** Rolls one step, as the site does for a roll in a text. @type {(meta: Fields, step: Fields, by?: string, row?: any) => Rolled} */
export const rollStep = (meta, step, by, row) =>
  new Roller().roll(step, { game: games.get(meta.tables), depth: 0, by, row });
