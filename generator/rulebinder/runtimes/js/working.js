/** A result's working: each formula with its values put in, the rows used, and the notes that bear on it. */

import { output } from "./outputs.js";
import { tableOf } from "./tables.js";
import { freeze, plain, withMethods, words } from "./values.js";

/** @typedef {Record<string, any>} Fields */
/** @typedef {Map<number, [end: number, text: string]>} Fills */

const LONG_FORMULA = 80;

/** @param {unknown} value */
const spelt = (value) => (Array.isArray(value) ? `[${words(value)}]` : words(value));

/** @type {(formula: string, fills: Fills) => string} */
const fill = (formula, fills) => {
  const characters = [...formula];
  let filled = "";
  let done = 0;
  for (const [start, [end, text]] of [...fills].sort((a, b) => a[0] - b[0])) {
    if (start < done) continue; // it lies in a part that was dropped
    filled += characters.slice(done, start).join("");
    filled += /[-+*/%]$/.test(filled.trimEnd()) && /^-|\//.test(text) ? `(${text})` : text;
    done = end;
  }
  return filled + characters.slice(done).join("");
};

/** @param {Fields} note */
const noteLine = ({ kind, text, printed, credit }) =>
  `${kind[0].toUpperCase()}${kind.slice(1)}: ${text}${printed && ` The source prints “${printed}”.`}${credit && ` Credit: ${credit}`}`;

/**
 * Follows a second run of a calculator.
 * @param {Fields} calculator
 * @param {Fields} given
 * @param {(trace: object, given: Fields) => void} work
 * @param {readonly string[]} warnings
 * @param {Fields} throws The dice that fell, by the name of their roll.
 * @returns {import("./types.js").Working}
 */
export const explain = (calculator, given, work, warnings, throws) => {
  /** @type {Fields[]} */
  const steps = [];
  const notes = new Map();
  const rows = new Map();
  /** @type {Fills} */
  const fills = new Map();

  /** @param {Fields} note */
  const addNote = (note) => notes.set(JSON.stringify(note), note);
  /** @type {(column: string, row: any) => any} */
  const read = (column, row) => {
    const { id, name, url, source } = row;
    const table = tableOf.get(row);
    rows.set(`${table.name}/${id}`, freeze({ table: table.name, id, name, url, source: `${source ?? ""}` }));
    [...table.notes, ...row.notes].filter((note) => ["", column].includes(note.column)).forEach(addNote);
    return row;
  };
  /** @param {unknown} value */
  const useAll = (value) => [value].flat(2).forEach((/** @type {any} */ item) => tableOf.has(item) && read("", item));
  /** @type {(about: Fields, formula: string, filled: string, value: unknown) => void} */
  const end = ({ name, label, show }, formula, filled, value) => {
    const shown = show(value);
    const needless = [shown, spelt(value), [...formula].length > LONG_FORMULA && formula];
    const stages = new Set([formula, filled].filter((stage) => !needless.includes(stage)));
    const fallen = Object.hasOwn(throws, name) && throws[name];
    if (fallen) stages.delete(filled);
    const text = `${label}: ${[...stages, fallen || shown].join(" = ")}`;
    steps.push(
      freeze({ name, label, formula, filled, value: plain(value), shown, rows: freeze([...rows.values()]), text }),
    );
    rows.clear();
    fills.clear();
  };

  /** A method that is passed a value gives it back. @type {Record<string, (...given: any[]) => unknown>} */
  const trace = {
    read,
    put: (start, stop, value) => fills.set(start, [stop, spelt(value)]) && value,
    skip: (start, stop, value) => fills.set(start, [stop, "…"]) && value,
    drop: (start, stop, value) => fills.set(start, [stop, ""]) && value,
    call(result) {
      const inner = result.explain();
      inner.notes.forEach(addNote);
      for (const step of inner) for (const row of step.rows) rows.set(`${row.table}/${row.id}`, row);
      return result;
    },
    step(name, formula, value, display) {
      useAll(value);
      end(display ? output({ name, ...display }) : calculator.outputs[name], formula, fill(formula, fills), value);
      if (display && Array.isArray(value) && !value.length) steps.pop();
      return value;
    },
    roll(name, formula, dice, total) {
      const isRespelt = `${dice}` === `1${formula}`; // in format 1 a d66 has 66 sides, and is printed as 1d66
      end(calculator.rolls[name], isRespelt ? `${dice}` : formula, `${dice}`, total);
    },
    note: (index, applies = true) => applies && addNote(calculator.notes[index]),
  };
  useAll(Object.values(given));
  rows.clear();
  work(trace, given);

  const { title, source } = calculator;
  /** @type {(step: Fields, field: string) => string[]} */
  const ofRows = (step, field) => step.rows.map((/** @type {Fields} */ row) => row[field]);
  const cited = [...new Set(steps.flatMap((step) => ofRows(step, "source")))].filter(
    (each) => each && each !== `${source}`,
  );
  const text = [
    source ? `${title} (${source})` : title,
    ...steps.map((step) => (step.rows.length ? `${step.text} [${ofRows(step, "name").join("; ")}]` : step.text)),
    ...(cited.length ? [`Rows from: ${cited.join("; ")}`] : []),
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...[...notes.values()].map(noteLine),
  ].join("\n");
  const methods = { toString: () => text, [Symbol.iterator]: () => steps.values() };
  return freeze(withMethods(methods, { steps: freeze(steps), notes: freeze([...notes.values()]), source, text }));
};
