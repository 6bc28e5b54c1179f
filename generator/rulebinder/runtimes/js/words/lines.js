/** Chooses the steps that bear on an answer, and makes a line of each. Python's `words` is the twin of this folder. */

import { tableOf } from "../tables.js";
import { freeze, plain, withMethods } from "../values.js";
import { notesOf } from "./notes.js";
import { answers, isBlank, record } from "./recording.js";
import { IDLE, QUIET, SUM, isNumber, madeOf, rowsIn, telling } from "./saying.js";
import { speakerOf } from "./values.js";

/** @import {Line, Note, Remark, Words} from "../types.js" */
/** @import {Fields, Step} from "./recording.js" */
/** @import {Reason, Said} from "./saying.js" */
/** @import {Speaker} from "./values.js" */

/** Among the first few outputs, a No is an answer too. */
const HEADLINES = 3;

/** @type {<T>(all: T[], key?: (one: T) => string) => T[]} */
const distinct = (all, key = JSON.stringify) => [...new Map(all.map((one) => [key(one), one])).values()];

/** @type {(result: Fields) => Words} */
export const inWords = (result) => {
  const run = record(result);
  const speaker = speakerOf(run.phrases);
  const isTracker = Object.values(run.calculator.outputs).some(({ feeds }) => feeds);
  const news = answers(run).filter((step) => (isTracker ? isChange : isNews)(speaker, step));
  const thrown = Object.keys(run.throws).flatMap((name) => [...run.calculator.rolls[name].after, name]);
  const wanted = [...thrown.map((name) => /** @type {Step} */ (run.steps.get(name))), ...news];
  // The first pass finds the steps that need a line in any case, so that no other repeats their working.
  const needed = new Set(linesOf(speaker, wanted, new Set()).keys());
  const lines = freeze(distinct([...linesOf(speaker, wanted, needed).values()]));
  const notes = freeze(notesOf(run, isTracker ? news : answers(run)).map((note) => remarkOf(speaker, note)));
  const text = wholeText(speaker, run.calculator, lines, result.warnings, notes);
  return freeze(withMethods({ toString: () => text }, { lines, notes, text }));
};

/** @type {(speaker: Speaker, step: Step) => boolean} */
const isChange = (speaker, step) => {
  const [said, fed] = [how(speaker, step, new Set()), step.run.steps.get(step.about.feeds)];
  if (fed && fed.value !== null) return true;
  const isCopy = said.form === "name" && !said.step && !telling(said.why).length;
  return !isCopy && (Boolean(fed) || !isBlank(step.value));
};

/** @type {(speaker: Speaker, step: Step) => boolean} */
const isNews = (speaker, step) => {
  const outputs = Object.keys(step.run.calculator.outputs);
  const [place, said] = [outputs.indexOf(step.about.name), how(speaker, step, new Set())];
  const cancelsOut = said.form === "worked" && said.binding === SUM;
  if (!isBlank(step.value) || cancelsOut || (place === 0 && outputs.length <= HEADLINES)) return true;
  return place < HEADLINES && (step.value === false || said.form === "worked" || telling(said.why).length > 0);
};

/** Each line comes after those that it mentions. @type {(speaker: Speaker, wanted: Step[], needed: Set<Step>) => Map<Step, Line>} */
const linesOf = (speaker, wanted, needed) => {
  const lines = new Map();
  const seen = new Set();
  /** @type {{step: Step, line?: Line}[]} */
  const waiting = wanted.map((step) => ({ step })).reverse();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { step, line } = next;
    if (line) lines.set(step, line);
    if (seen.has(step) || isNoRoll(step)) continue;
    seen.add(step);
    const said = step.role === "roll" ? rolled(speaker, step) : how(speaker, step, needed);
    const why = whyOf(step, said);
    const uses = [...said.uses, ...why.flatMap((reason) => reason.uses), ...rowsIn(step.value)];
    waiting.push({ step, line: lineOf(speaker, step, said, why, rowsIn(uses)) });
    for (const use of uses.reverse()) if (!tableOf.has(use)) waiting.push({ step: use });
  }
  return lines;
};

/** @param {Step} step */
const isNoRoll = ({ role, part }) =>
  role === "roll" && part?.value.low !== undefined && part.value.low === part.value.high;

/** @type {(speaker: Speaker, step: Step) => Said} */
const rolled = ({ formula }, step) => {
  const fallen = Object.hasOwn(step.run.throws, step.about.name) ? step.run.throws[step.about.name] : null;
  const said = { ...madeOf([formula(step)], `${fallen ?? step.part?.value}`), why: [] };
  return fallen ? { ...said, form: "thrown" } : said;
};

/** A step that only hands on a value from the way takes over its working. @type {(speaker: Speaker, step: Step, needed: Set<Step>) => Said} */
const how = ({ formula }, step, needed) => {
  let said = formula(step);
  while (said.step && said.step.role !== "roll" && !said.step.isAnswer && !needed.has(said.step)) {
    const inner = formula(said.step);
    said = { ...inner, why: [...said.why, ...inner.why] };
  }
  return said;
};

/** Lesser reasons are given only where there would be none at all. @type {(step: Step, said: Said) => Reason[]} */
const whyOf = ({ value, part, about }, { form, why }) => {
  const isTest = typeof value === "boolean";
  const isEitherOr = part?.kind === "choice" && part.parts.length === 2 && form === "worked";
  let found = telling(why);
  if (!found.length && (isTest || isEitherOr || form === "bare")) found = telling(why, QUIET);
  if (!found.length && isTest) found = telling(why, IDLE);
  return distinct(found, ({ text }) => text).filter(({ text }) => text !== about.label);
};

/** @type {(speaker: Speaker, step: Step, said: Said, reasons: Reason[], rows: Fields[]) => Line} */
const lineOf = (speaker, step, said, reasons, used) => {
  const { phrase, joined } = speaker;
  const { label, type } = step.about;
  const shown = shownOf(speaker, step);
  const isFromRow = said.place && (said.form === "name" || said.label === phrase("of", label, said.place));
  const source = isFromRow ? said.place : said.label;
  let statement = phrase("taken", label, shown, source);
  if (said.form === "worked") statement = phrase("worked", label, shown, said.text);
  else if (said.form === "lookup" || said.form === "thrown") statement = phrase("stated", label, said.text);
  else if (["", label, shown].includes(source) || type === "text") statement = phrase("stated", label, shown);
  const texts = reasons.map(({ text }) => text);
  const why = texts.length ? phrase("why", joined("semicolon", texts)) : "";
  const rows = [...new Set(used)].map((row) => {
    const { id, name, url, source } = row;
    return freeze({ table: tableOf.get(row).name, id, name, url, source: `${source ?? ""}` });
  });
  const text = why ? phrase("explained", statement.replace(/\.$/, ""), why) : statement;
  return freeze({ name: step.name, label, shown, statement, why, rows: freeze(rows), text });
};

/** @type {(speaker: Speaker, step: Step) => string} */
const shownOf = ({ phrase, spelt }, { about, value }) => {
  const { type, unit, empty, show } = about;
  if (isBlank(value) && value !== false && !isNumber(value)) return empty || phrase("none");
  if (type === "choice" || type === "boolean" || typeof value === "string") return spelt(value, type);
  const isOne = isNumber(value) && Math.abs(plain(value)) === 1;
  const shown = isNumber(value) ? show(value).replace(/(\d)\.(?=\d)/g, `$1${phrase("decimal")}`) : show(value);
  // A unit that is a word is written in the plural.
  return isOne && /^[a-z]{3}/.test(unit) ? shown.slice(0, -unit.length - 1) : shown;
};

/** @type {(speaker: Speaker, note: Note) => Remark} */
const remarkOf = ({ phrase }, { kind, text, printed, credit }) => {
  const said = printed ? phrase("printed", text, printed) : text;
  return freeze({ kind, label: phrase(kind), text: credit ? phrase("credit", said, credit) : said });
};

/** @type {(speaker: Speaker, calculator: Fields, lines: readonly Line[], warnings: string[], notes: readonly Remark[]) => string} */
const wholeText = ({ phrase, joined }, calculator, lines, warnings, notes) => {
  const source = `${calculator.source ?? ""}`;
  const sources = lines.flatMap(({ rows }) => rows.map((row) => row.source));
  const cited = distinct(sources).filter((each) => each && each !== source);
  return [
    source ? phrase("of", calculator.title, source) : calculator.title,
    ...lines.map(({ text }) => text),
    ...(cited.length ? [phrase("rows_from", joined("semicolon", cited))] : []),
    ...warnings.map((warning) => phrase("warning", warning)),
    ...notes.map(({ label, text }) => phrase("stated", label, text)),
  ].join("\n");
};
