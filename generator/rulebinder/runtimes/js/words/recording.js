/** Records a run of a calculator: each step, and under it each part of its formula that was worked out. */

import { exact } from "../numbers.js";
import { output } from "../outputs.js";
import { plain } from "../values.js";

/** @typedef {Record<string, any>} Fields */
/**
 * `kind` and `details` are as the compiler's `emit/narration.py` gives them. `step` is what a name, or an output of
 * another calculator, stands for.
 * @typedef {{kind: string, details: any[], value?: any, parts: Part[], step?: Step}} Part
 */
/**
 * An input, roll, value or output. An input has a `part` only where another calculator passed it. `name` is the step of
 * the outermost calculator that it belongs to.
 * @typedef {{run: Run, role: string, about: Fields, value: any, part?: Part, name: string, isAnswer: boolean}} Step
 */
/** @typedef {{calculator: Fields, steps: Map<string, Step>, notes: Fields[], phrases: Record<string, string>, throws: Fields}} Run */

/** By the prototype of a calculator's results. @type {WeakMap<object, Fields>} */
export const narrators = new WeakMap();

/** @type {(result: object, caller?: string, passed?: Map<string, Part>) => Run} */
export const record = (result, caller = "", passed = new Map()) => {
  const { calculator, narrate } = /** @type {Fields} */ (narrators.get(Object.getPrototypeOf(result)));
  const steps = new Map();
  const calls = new Map();
  let name = "";
  /** @type {Part[]} */
  let open = [];

  /** @type {(role: string, about: Fields, value: unknown, part?: Part) => void} */
  const add = (role, about, value, part) => {
    const isAnswer = role === "output" && !caller;
    steps.set(about.name, { run, role, about, value, part, name: caller || about.name, isAnswer });
  };
  /** @param {unknown} value */
  const close = (value) => {
    const part = /** @type {Part} */ (open.pop());
    const { kind, details, parts } = part;
    part.value = value;
    if (kind === "name") part.step = steps.get(details[1]);
    if (kind === "output") part.step = calls.get(parts[0].value).steps.get(details[1]);
    if (kind === "call") {
      const given = new Map(details.map((input, place) => [input, parts[place]]));
      calls.set(value, record(Object(value), caller || name, given));
    }
    return value;
  };

  /** The generated code calls these methods. @type {Run & Record<string, any>} */
  const run = {
    calculator,
    steps,
    notes: [],
    phrases: {},
    throws: exact(result)._throws,
    /** @param {string} next */
    start(next) {
      name = next;
      open = [{ kind: "step", details: [], parts: [] }];
    },
    /** @param {string} kind @param {unknown[]} details */
    part(kind, ...details) {
      const part = { kind, details, parts: [] };
      open[open.length - 1].parts.push(part);
      open.push(part);
      return close;
    },
    /** `display` is given for a value that is no output. @param {unknown} value @param {Fields} [display] */
    step(value, display) {
      const about = display ? output({ name, ...display }) : calculator.outputs[name];
      add(display ? "value" : "output", about, value, open[0].parts[0]);
      return value;
    },
    roll() {
      const step = steps.get(name);
      steps.delete(name); // its dice may rest on the steps before it
      steps.set(name, step);
      if (!step.part) Object.assign(step, { role: "roll", part: open[0].parts[0] });
    },
    /** @param {number} index */
    note: (index, applies = true) => applies && run.notes.push(calculator.notes[index]),
  };
  const given = exact(result);
  for (const about of Object.values({ ...calculator.inputs, ...calculator.rolls })) {
    add("input", about, given[about.name], passed.get(about.name));
  }
  narrate(run, given);
  return run;
};

/** Whether it is No, 0, absent or empty. @param {any} value */
export const isBlank = (value) => (Array.isArray(value) ? !value.length : !value || value.numerator === 0n);

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => JSON.stringify(plain(a)) === JSON.stringify(plain(b));

/** The outputs in the order of work, but for the figures that a tracker leaves as they were. @param {Run} run */
export const answers = ({ steps }) =>
  [...steps.values()].filter(
    ({ role, about, value }) => role === "output" && !(about.feeds && isSame(steps.get(about.feeds)?.value, value)),
  );

/** The items that a loop kept, each with the tests that it passed. @param {Part} each */
export const items = (each) => {
  const kept = [];
  /** @type {Part[]} */
  let tests = [];
  for (const part of each.parts) {
    if (part.kind === "item") kept.push({ item: part, tests });
    tests = part.kind === "test" && part.value ? [...tests, part.parts[0]] : [];
  }
  return kept;
};

export const GROUPS = ["all", "any", "all_items", "any_item"];

/** The parts of an `and`, `or`, `all` or `any` that settled it. @param {Part} part */
export const deciding = ({ kind, value, parts }) => {
  if (kind === "all" || kind === "any") return value === (kind === "all") ? parts : parts.slice(-1);
  const [listed] = parts;
  if (listed.kind !== "each" && listed.kind !== "list") return parts;
  const tests = listed.kind === "list" ? listed.parts : items(listed).map(({ item }) => item.parts[0]);
  return tests.filter((test) => test.value === value);
};
