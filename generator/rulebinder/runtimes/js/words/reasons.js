/** Says why a test came out as it did. A reason states what is so, whichever way the formula asked. */

import { plain } from "../values.js";
import { GROUPS, deciding, isSame } from "./recording.js";
import { FIGURES, IDLE, PLAIN, QUIET, SUM, isNumber, telling } from "./saying.js";

/** @import {Part} from "./recording.js" */
/** @import {Reason, Said} from "./saying.js" */
/** @import {Speaker} from "./values.js" */

/** @type {(text: string, weight: number, uses?: unknown[]) => Reason[]} */
const one = (text, weight, uses = []) => [{ text, weight, uses }];

/** @type {(speaker: Speaker, part: Part, listsOnly?: boolean) => Reason[]} */
export const reasons = (speaker, part, listsOnly = false) => {
  const { kind, parts } = part;
  /** @param {Part} each */
  const inner = (each) => reasons(speaker, each, listsOnly);
  if (kind === "not") return inner(parts[0]);
  if (GROUPS.includes(kind)) return deciding(part).flatMap(inner);
  if (kind === "choice") return [...(listsOnly ? [] : choiceReasons(speaker, part)), ...inner(parts[parts.length - 1])];
  if (kind === "membership") return listsOnly && parts[1].kind === "cell" ? [] : membership(speaker, part);
  if (listsOnly) return [];
  if (kind === "comparison") return comparison(speaker, part);
  if (kind === "presence") return state(speaker, parts[0], speaker.say(parts[0]), IDLE);
  return flag(speaker, part);
};

/** A test that failed tells little, unless it was the last and compared figures. @type {(speaker: Speaker, choice: Part) => Reason[]} */
export const choiceReasons = (speaker, choice) => {
  const tests = choice.parts.slice(0, -1);
  const failed = tests.map((test) => reasons(speaker, test));
  const passed = tests[tests.length - 1].value && failed.pop();
  const last = failed[failed.length - 1] ?? [];
  if (passed) return [...telling(last, FIGURES), ...passed];
  const facts = failed.flat().flatMap(({ text, weight, uses }) => (weight === PLAIN ? one(text, QUIET, uses) : []));
  return facts.length ? [...facts, ...telling(last, FIGURES)] : last;
};

/** @type {(speaker: Speaker, part: Part) => Reason[]} */
const flag = ({ formula, origin, phrase }, part) => {
  const { step, value } = part;
  if (step?.part && !step.isAnswer) {
    const { why } = formula(step);
    const main = value ? telling(why) : why;
    const isOtherName = step.part.kind !== "all" && main.length === 1 && [QUIET, PLAIN].includes(main[0].weight);
    if (isOtherName || step.role === "input") return main.length ? main : why;
  }
  if (!step && part.kind !== "cell") return [];
  const said = step ? { form: "name", label: step.about.label, uses: step.part ? [step] : [] } : origin(part);
  if (value) return one(said.label, said.form === "fixed" ? IDLE : PLAIN, said.uses);
  return one(phrase("stated", said.label, phrase("no")), QUIET);
};

/** As in "Severity: Heavy". @type {(speaker: Speaker, part: Part, said: Said, weight: number) => Reason[]} */
const state = ({ phrase, spelt }, { value }, { label, form, text, uses }, weight) => {
  if (!label) return [];
  return one(form === "lookup" ? text : phrase("stated", label, isNumber(value) ? spelt(value) : text), weight, uses);
};

/** @type {(speaker: Speaker, part: Part) => Reason[]} */
const comparison = (speaker, part) => {
  const { phrase, say, formula } = speaker;
  const [first, second] = part.parts;
  const [left, right] = [say(first), say(second)];
  const uses = [...left.uses, ...right.uses];
  let key = part.details[part.value ? 0 : 1];
  if (typeof first.value === "boolean") return [...left.why, ...right.why];
  if (!isNumber(first.value) || second.value === null) {
    if (first.kind !== "constant" && second.kind !== "constant" && key === "differs") {
      return one(phrase(key, left.text, right.text), QUIET, uses);
    }
    const weight = key === "equals" ? PLAIN : QUIET;
    const isSecond = first.kind === "constant" || !left.label;
    return isSecond ? state(speaker, second, right, weight) : state(speaker, first, left, weight);
  }

  let weight = FIGURES;
  const [figure, bound] = [plain(first.value), plain(second.value)];
  if (right.form === "bare") {
    if (left.form === "bare") return [];
    if (left.form === "count" && (bound === 0 || bound === 1)) return one(left.label, PLAIN, left.uses);
    if (bound === 0 && figure >= 0) {
      // Most tests against 0 only ask whether there is anything to work with.
      const isWorked = (left.step ? formula(left.step) : left).form === "worked";
      if (key === "greater") weight = QUIET;
      else if (figure > 0 || !isWorked) weight = IDLE;
    }
    if (left.form === "name" && (key === "equals" || key === "differs" || (figure === 0 && bound === 0))) {
      return state(speaker, first, left, key === "differs" ? Math.min(weight, QUIET) : weight);
    }
  }
  if (figure === bound && !part.value) key = "equals";
  const valueFollows = key === "equals" && right.form === "bare";
  return one(
    phrase(key, valueFollows ? left.text : side(speaker, first, left), side(speaker, second, right)),
    weight,
    uses,
  );
};

/** One side of a comparison, with its value if that has to be worked out. @type {(speaker: Speaker, part: Part, said: Said) => string} */
const side = ({ phrase, spelt, tight }, { value }, said) =>
  said.form === "worked" ? phrase("of", spelt(value), said.text) : tight(said, SUM);

/** @type {(speaker: Speaker, part: Part) => Reason[]} */
const membership = (speaker, part) => {
  const [sought, among] = part.parts;
  const key = part.details[part.value ? 0 : 1];
  const weight = key === "among" ? PLAIN : QUIET;
  const item = speaker.say(sought);
  if (among.kind === "list") return state(speaker, sought, item, weight);
  let lists = among.kind === "joined" ? among.parts : [among];
  /** @param {unknown} other */
  const isSought = (other) => isSame(other, sought.value);
  if (key === "among") lists = lists.filter(({ value }) => value.some(isSought)).slice(0, 1);
  const named = lists.map(speaker.say).filter(({ label }) => label);
  return named.flatMap(({ label, uses }) => one(speaker.phrase(key, item.text, label), weight, uses));
};
