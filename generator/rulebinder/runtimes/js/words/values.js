/** Says how each kind of part came by its value. */

import { tableOf } from "../tables.js";
import { words } from "../values.js";
import { choiceReasons, reasons } from "./reasons.js";
import { isBlank, isSame, items } from "./recording.js";
import { ATOM, PHRASE, PRODUCT, SUM, isNumber, madeOf, phrasesOf, rowsIn, telling } from "./saying.js";

/** @import {Part, Step} from "./recording.js" */
/** @import {Said} from "./saying.js" */
/** @typedef {(part: Part) => Said} Say */
/** @typedef {ReturnType<typeof phrasesOf> & {say: Say, origin: Say, formula: (step: Step) => Said}} Speaker */

const MOST_WORKED_ITEMS = 3;
const MOST_REPEATS = 2;

/** @type {(table: Record<string, string>) => Speaker} */
export const speakerOf = (table) => {
  const phrases = phrasesOf(table);
  const { phrase, joined, listed, tight, spelt } = phrases;
  const formulas = new Map();

  /** How a step came about. Its run is said in the order of work, so a long chain needs no deep recursion. @param {Step} step */
  const formula = (step) => {
    for (const each of formulas.has(step) ? [] : step.run.steps.values()) {
      if (each.part && !formulas.has(each)) formulas.set(each, say(each.part));
    }
    return formulas.get(step);
  };

  /** @type {Say} */
  const say = (part) => {
    const isTest = typeof part.value === "boolean" && part.kind !== "choice";
    return isTest ? { ...bare(part.value), why: reasons(speaker, part) } : origin(part);
  };

  /** @type {Say} */
  const origin = (part) => kinds[part.kind](part);

  /** @type {(value: any, form?: string) => Said} */
  const bare = (value, form) => {
    const isLoose = Array.isArray(value) && value.length > 1;
    const isFraction = isNumber(value) && words(value).includes("/");
    return madeOf([], spelt(value, form), isLoose ? PHRASE : isFraction ? PRODUCT : ATOM, "bare");
  };

  /** A figure needs its label. A row, a choice or a list speaks for itself. @type {(label: string, value: any, form: string) => Said} */
  const labelled = (label, value, form) => {
    const said = { ...bare(value, form), label };
    return label && isNumber(value) ? { ...said, text: phrase("labelled", label, said.text), binding: ATOM } : said;
  };

  /** @type {Say} */
  const constant = ({ value, details }) => ({ ...bare(value, details[0]), uses: rowsIn(value) });

  /** @type {Say} */
  const name = (part) => {
    const step = /** @type {Step} */ (part.step);
    const named = { ...labelled(step.about.label, step.value, part.details[0]), form: "name" };
    const { label, units, show } = step.about;
    if (units?.length && isNumber(step.value)) named.text = phrase("labelled", label, show(step.value));
    if (!step.part) return named;
    const how = formula(step);
    if (step.role !== "roll" && !step.isAnswer && !telling(how.why).length) {
      // A step that only hands a value on needs no line.
      if (how.form === "name") return how;
      if (["bare", "fixed", "cell"].includes(how.form)) return { ...named, uses: how.uses, place: how.place };
    }
    return { ...named, uses: [step], step };
  };

  /** A figure that is added, from a row that the formula names, goes by the name of that row. @type {Say} */
  const term = (part) => {
    const said = say(part);
    if (said.form !== "fixed" || !isNumber(part.value)) return said;
    const why = said.why.filter(({ text }) => !text.endsWith(said.label)); // the name says as much
    return { ...said, text: phrase("labelled", said.label, said.text), form: "piece", why };
  };

  /** @type {(terms: Said[], signs?: string[]) => Said} */
  const added = (terms, signs = []) => {
    if (terms.length < 2) return terms[0] ?? bare(0);
    let text = tight(terms[0], SUM);
    for (let place = 1; place < terms.length; place++) {
      const isPlus = signs[place] !== "-";
      text = phrase(isPlus ? "plus" : "minus", text, tight(terms[place], isPlus ? SUM : PRODUCT));
    }
    return madeOf(terms, text, SUM);
  };

  /** A run of the same row, as a quantity gives, is said once: "10 × Torch 2". @type {(terms: Said[]) => Said[]} */
  const gathered = (terms) => {
    /** @type {Said[][]} */
    const runs = [];
    for (const said of terms) {
      const last = runs.at(-1);
      if (last?.[0].text === said.text) last.push(said);
      else runs.push([said]);
    }
    return runs.flatMap((run) => {
      const isLong = run.length > MOST_REPEATS && run[0].form === "piece";
      return isLong ? madeOf(run, phrase("times", `${run.length}`, run[0].text), PRODUCT) : run;
    });
  };

  /** @type {(key: string, pieces: Said[]) => Said} */
  const oneOf = (key, pieces) => {
    if (pieces.length === 1) return pieces[0];
    const texts = pieces.map((said) => tight(said, SUM));
    return madeOf(pieces, phrase(pieces.length === 2 ? `${key}_of_two` : key, listed(texts)));
  };

  /** Each item of a list. A figure that a loop took from a row goes by the name of that row. @type {(list: Part) => Said[]} */
  const itemsOf = (list) => {
    if (list.kind === "list") return list.parts.map(term);
    if (list.kind === "joined") return list.parts.flatMap(itemsOf);
    if (list.kind !== "each") {
      const { uses } = say(list);
      return list.value.map((/** @type {unknown} */ item) => ({ ...bare(item, list.details[0]), uses }));
    }
    return items(list).map(({ item: { value, parts, details } }) => {
      const [source] = details;
      if (!tableOf.has(source) || !isNumber(value)) return { ...say(parts[0]), why: [] };
      const form = parts[0].kind === "cell" ? parts[0].details[0] : "";
      return {
        ...madeOf([], phrase("labelled", source.name, spelt(value, form)), ATOM, "piece", source.name),
        uses: [source],
      };
    });
  };

  /** @type {Say} */
  const list = (part) => {
    const pieces = itemsOf(part);
    const texts = pieces.map(({ text }) => text);
    if (pieces.every(({ form }) => form !== "worked")) {
      const isBare = pieces.every(({ form }) => form === "bare") || !part.value.some(isNumber);
      return madeOf(pieces, joined("comma", texts), texts.length === 1 ? ATOM : PHRASE, isBare ? "bare" : "worked");
    }
    if (texts.length > MOST_WORKED_ITEMS) texts.splice(MOST_WORKED_ITEMS, Infinity, phrase("more"));
    return madeOf(pieces.slice(0, MOST_WORKED_ITEMS), joined("semicolon", texts));
  };

  /** Each kind of part that is no test. @type {Record<string, Say>} */
  const kinds = {
    constant,
    variable: constant,
    picked: constant,
    name,
    output: name,
    list,
    /** One of the game's constants. */
    named: ({ value, details }) => ({ ...labelled(details[0], value, details[1]), form: "piece" }),
    call: () => madeOf([], "", ATOM, "bare"), // a result is only seen through its outputs
    cell({ value, parts: [owner], details: [form, column, label] }) {
      const row = owner.value;
      const said = say(owner);
      const uses = [...said.uses, row];
      if (column === "id" || column === "name") return { ...said, uses };
      if (owner.kind === "constant") return { ...bare(value, form), form: "fixed", label: row.name, uses };
      const place = said.form === "lookup" ? said.text : row.name;
      const cell = labelled(label, value, form);
      const text = isNumber(value) ? phrase("of", cell.text, place) : cell.text;
      const source = label && said.form !== "lookup" ? phrase("of", label, place) : place;
      return { ...madeOf([said], text, cell.binding, "cell", source), uses, place };
    },
    piece({ value, parts: [whole], details: [form, key] }) {
      const [owner, said] = [say(whole), bare(value, form)];
      if (!key) return madeOf([owner], said.text, said.binding, "piece", owner.label);
      const source = phrase(key, words(whole.value));
      return madeOf([owner], phrase("of", said.text, source), ATOM, "piece", source);
    },
    same: ({ value, parts, details }) => ({ ...bare(value, details[0]), uses: say(parts[0]).uses }),
    lookup({ value, parts, details }) {
      const at = say(parts[0]);
      const text = phrase("lookup", details[0], tight(at, SUM), value.name);
      return { ...madeOf([at], text, PHRASE, "lookup", text), uses: [...at.uses, value] };
    },
    choice(part) {
      const said = say(part.parts[part.parts.length - 1]);
      return { ...said, why: [...choiceReasons(speaker, part), ...said.why] };
    },
    sum({ parts, details }) {
      const counted = [...parts.keys()].filter((place) => !isBlank(parts[place].value));
      if (counted[0] > 0) {
        // "Wounds 0 + 1" says more than "1", and a difference needs what it is taken from.
        const isStepUp = parts[0].kind === "name" && counted.every((place) => parts[place].kind === "constant");
        if (isStepUp || details[counted[0]] === "-") counted.unshift(0);
      }
      const signs = counted.map((place) => details[place]);
      return added(
        counted.map((place) => term(parts[place])),
        signs,
      );
    },
    product({ value, parts, details }) {
      if (parts.some((factor) => isBlank(factor.value))) return bare(0);
      let said = say(parts[0]);
      for (let place = 1; place < parts.length; place++) {
        const [key, by] = [details[place], say(parts[place])];
        const isExact = key === "times" || key === "over";
        const changesNothing = isSame(parts[place].value, 1) && (isExact || isSame(value, parts[0].value));
        if (changesNothing && by.form !== "worked" && !by.step) continue;
        said = madeOf([said, by], phrase(key, tight(said, PRODUCT), tight(by, ATOM)), isExact ? PRODUCT : PHRASE);
      }
      return said;
    },
    power({ parts }) {
      const pieces = parts.map(say);
      return madeOf(pieces, phrase("power", ...pieces.map((said) => tight(said, ATOM))));
    },
    negated({ value, parts: [operand] }) {
      if (operand.kind === "constant" || isBlank(value)) return bare(value);
      const said = say(operand);
      return madeOf([said], phrase("negative", phrase("bracketed", said.text)), ATOM);
    },
    /** Rounding and the like are mentioned only where they changed something. */
    adjusted({ value, parts: [operand], details }) {
      const said = say(operand);
      return isSame(operand.value, value) ? said : madeOf([said], phrase(details[0], tight(said, SUM)));
    },
    /** So is a limit. */
    limited({ value, parts, details }) {
      const figure = parts[details.indexOf("")];
      const said = say(figure);
      if (isSame(figure.value, value)) return said;
      const place = parts.findIndex((limit) => isSame(limit.value, value));
      const by = say(parts[place]);
      return madeOf([said, by], phrase(details[place], said.text, tight(by, SUM)));
    },
    extreme: ({ parts, details }) => oneOf(details[0], parts.map(say)),
    extreme_item: ({ parts, details }) =>
      parts[0].value.length ? oneOf(details[0], itemsOf(parts[0])) : say(parts[1]),
    phrase({ parts, details }) {
      const pieces = parts.map(say);
      const texts = pieces.map((said) => tight(said, said.form === "worked" ? ATOM : PHRASE));
      return madeOf(pieces, phrase(details[0], ...texts));
    },
    dice({ parts: [count, sides, bonus] }) {
      const notation = `${count.value === 1 ? "" : count.value}d${sides.value}`;
      const said = madeOf([say(count), say(sides)], notation, ATOM, "bare");
      return bonus?.value ? added([said, term(bonus)]) : said;
    },
    thrown: ({ parts, value }) => madeOf(parts.map(say), `${value}`, ATOM, "bare"),
    joined: (part) => ({ ...list(part), why: part.parts.flatMap((each) => (each.value.length ? say(each).why : [])) }),
    /** The reasons are the lists in which its items were found, if there is one for each. */
    each(part) {
      const found = items(part).map(({ tests }) => telling(tests.flatMap((test) => reasons(speaker, test, true))));
      return { ...list(part), why: found.every((why) => why.length) ? found.flat() : [] };
    },
    total({ value, parts: [whole] }) {
      const sum = added(gathered(itemsOf(whole).filter((_, place) => !isBlank(whole.value[place]))));
      if (!whole.step || isBlank(value)) return sum;
      const { label } = whole.step.about;
      const form = sum.form === "worked" ? "worked" : "piece";
      return madeOf([sum], phrase("labelled", label, tight(sum, ATOM)), ATOM, form, label);
    },
    count({ value, parts: [whole] }) {
      if (!value) return bare(0);
      const said = say(whole);
      let counted = said.form === "worked" ? spelt(whole.value) : said.text;
      if (said.label && isNumber(whole.value[0])) counted = phrase("stated", said.label, counted);
      return { ...madeOf([said], phrase("of", words(value), counted), ATOM, "count", counted), why: [] };
    },
  };

  const speaker = { ...phrases, say, origin, formula };
  return speaker;
};
