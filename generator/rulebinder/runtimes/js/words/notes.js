/** Finds the notes that bear on an answer, by following it back through only those parts that made it what it is. */

import { tableOf } from "../tables.js";
import { GROUPS, deciding, isBlank, items } from "./recording.js";
import { rowsIn } from "./saying.js";

/** @import {Fields, Part, Run, Step} from "./recording.js" */

/** @type {(value: unknown, column: string) => Fields[]} */
const aboutRows = (value, column) =>
  rowsIn(value)
    .flatMap((row) => [...tableOf.get(row).notes, ...row.notes])
    .filter((note) => ["", column].includes(note.column));

/** @type {(part: Part) => Part[]} */
const causes = (part) => {
  const { kind, parts } = part;
  if (GROUPS.includes(kind)) return deciding(part);
  if (kind === "product") {
    const zero = parts.find((factor) => isBlank(factor.value));
    return zero ? [zero] : parts;
  }
  if (kind === "each") {
    const kept = items(part).flatMap(({ item, tests }) => [...tests, item]);
    return kept.length ? [...parts.filter((over) => over.kind !== "item" && over.kind !== "test"), ...kept] : [];
  }
  return kind === "call" ? [] : parts; // a call counts for the outputs that are read from it
};

/** @type {(run: Run, answers: Step[]) => any[]} */
export const notesOf = (run, answers) => {
  const found = [];
  const runs = new Set([run]);
  const seen = new Set();
  // A row that someone put into a list was chosen, even if it adds nothing.
  const chosen = [...run.steps.values()].filter(({ role, value }) => role === "input" && Array.isArray(value));
  /** @type {(Part | Step)[]} */
  const waiting = [...chosen, ...answers].reverse();
  for (let one = waiting.pop(); one; one = waiting.pop()) {
    if (seen.has(one)) continue;
    seen.add(one);
    if ("role" in one) {
      runs.add(one.run);
      found.push(...aboutRows(one.value, ""));
      if (one.part) waiting.push(one.part);
      continue;
    }
    if (one.kind === "cell") found.push(...aboutRows(one.parts[0].value, one.details[1]));
    if (one.kind === "lookup") found.push(...aboutRows(one.value, ""));
    for (const cause of one.step ? [one.step] : [...causes(one)].reverse()) waiting.push(cause);
  }
  const all = [...found, ...[...runs].flatMap((each) => each.notes)];
  return [...new Map(all.map((note) => [JSON.stringify(note), note])).values()];
};
