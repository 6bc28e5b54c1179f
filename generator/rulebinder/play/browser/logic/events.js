/** What an event would do to a sheet, and how that reads in its log. */

import { attempt } from "./answer.js";
import { _ } from "./language.js";
import { figuresOf, filledIn, gathered, sheetRules, stateOf } from "./state.js";
import { isTracker, pick } from "./values.js";
import { capitalised, explain, isTelling, showText, showValue, typed } from "./words.js";

/** @import {Change, Rules, Sheet, Texts} from "./types.js" */
/** @import {Answer, Attempt} from "./answer.js" */
/** @typedef {Attempt & {sheet: Sheet, change?: Change, effects: string}} Outcome */

/** The inputs and rolls that belong to an event. @param {Rules} rules */
export const eventNames = (rules) => {
  const { figures, gathers } = sheetRules(rules);
  return Object.keys(rules.specs).filter((name) => !figures.includes(name) && !Object.hasOwn(gathers, name));
};

/** The form between events. A tick box cannot be empty. @type {(rules: Rules) => Texts} */
export const clearedEvent = (rules) => {
  const asked = sheetRules(rules).asks.filter((name) => rules.specs[name].type !== "boolean");
  return { ...pick(rules.start, eventNames(rules)), ...Object.fromEntries(asked.map((name) => [name, ""])) };
};

/** @type {(rules: Rules, name: string, before: string, after: string) => string} */
const changeInWords = (rules, name, before, after) => {
  const { label, type, list, optional, unique } = rules.specs[name];
  if (type === "boolean" && !optional)
    return after === "true" ? _("now {state}", { state: label }) : _("no longer {state}", { state: label });
  if (list && (unique || type === "row")) {
    const gained = after.split(",").filter(Boolean);
    const lost = before.split(",").filter((item) => {
      const place = gained.indexOf(item);
      if (place >= 0) gained.splice(place, 1);
      return item && place < 0;
    });
    const signed = [
      ...gained.map((item) => `+ ${showText(rules, name, item)}`),
      ...lost.map((item) => `− ${showText(rules, name, item)}`),
    ];
    return signed.length ? `${label} ${signed.join(" ")}` : "";
  }
  return `${label} ${showText(rules, name, before)} → ${showText(rules, name, after)}`;
};

/**
 * As “Morale 16 → 0, now Desperate”: the figures that differ, then the derived conditions that come and go.
 * @type {(rules: Rules, sheet: Pick<Sheet, "figures">, changed: Texts, everyone: Pick<Sheet, "figures">[]) => string}
 */
export const changesInWords = (rules, sheet, changed, everyone) => {
  const { shows, figures, derived } = sheetRules(rules);
  const before = figuresOf(rules, sheet.figures);
  const after = { ...before, ...changed };
  const differing = [...new Set([...shows, ...figures])].filter((name) => before[name] !== after[name]);
  if (!isTracker(rules))
    return differing.map((name) => changeInWords(rules, name, before[name], after[name])).join(", ");

  const was = stateOf(rules, before, everyone);
  const everyoneAfter = everyone.map((each) => (each === sheet ? { figures: after } : each));
  const is = stateOf(rules, after, everyoneAfter);
  const words = differing.map((name) => {
    const [from, to] = [filledIn(was, name, before[name]), filledIn(is, name, after[name])];
    return from === to ? "" : changeInWords(rules, name, from, to);
  });
  const [had, has] = [was, is].map(({ conditions }) =>
    conditions.filter(({ name }) => derived[name]?.type === "boolean").map(({ text }) => text),
  );
  words.push(...has.filter((text) => !had.includes(text)).map((state) => _("now {state}", { state })));
  words.push(...had.filter((text) => !has.includes(text)).map((state) => _("no longer {state}", { state })));
  return [...new Set(words)].filter(Boolean).join(", ");
};

/** @type {(rules: Rules, tried: Attempt, answer: Answer) => string} */
const eventInWords = (rules, { values, hidden }, answer) => {
  const { game, specs, calculator } = rules;
  const { event, log } = sheetRules(rules);
  const line = log[values[event]] ?? log[""];
  const entered = eventNames(rules).filter((name) => name !== event && !hidden.has(name) && isTelling(values[name]));
  /** @param {string} name */
  const labelled = (name) => {
    // A total may have been entered as its dice.
    const value = Object.hasOwn(answer.throws, name) ? answer.plain[name] : values[name];
    return value === true ? specs[name].label : `${specs[name].label} ${showValue(game, specs[name], value)}`;
  };
  /** @type {(words: string, extras: string[]) => string} */
  const withExtras = (words, extras) => (extras.length ? `${words} (${extras.map(labelled).join(", ")})` : words);

  if (typeof line !== "string") {
    if (event) return withExtras(showValue(game, specs[event], values[event]), entered);
    return entered.map(labelled).join(", ") || calculator.title;
  }
  const filled = line.replace(/\{(\w+)\}/g, (_whole, name) => {
    const spec = specs[name] ?? calculator.outputs[name];
    const shown = showValue(game, spec, answer.result[name]);
    return spec.type === "choice" && /^[A-Z][^A-Z]*$/.test(shown) ? shown.toLowerCase() : shown;
  });
  const ticked = entered.filter((name) => values[name] === true && !line.includes(`{${name}}`));
  return withExtras(capitalised(filled), ticked);
};

/** @type {(rules: Rules, answer: Answer) => string[]} */
const toldInWords = (rules, answer) =>
  sheetRules(rules)
    .tells.filter((name) => answer.isKnown(name) && isTelling(answer.plain[name]))
    .map((name) => {
      const output = rules.calculator.outputs[name];
      const value = answer.result[name];
      return value === true ? output.label : `${output.label}: ${showValue(rules.game, output, value)}`;
    });

/** @param {string[]} parts */
const sentences = (parts) => parts.reduce((text, part) => `${text}${/[.!?]$/.test(text) ? "" : "."} ${part}`);

/** All that the calculator is given. @type {(rules: Rules, sheet: Sheet, texts: Texts, everyone: Sheet[]) => Texts} */
export const textsFor = (rules, sheet, texts, everyone) => ({
  ...figuresOf(rules, sheet.figures),
  ...texts,
  ...gathered(rules, everyone),
});

/**
 * It has a `change` only if the event can be applied.
 * @param {Rules} rules
 * @param {Sheet} sheet
 * @param {Texts} texts The event, and any figures that the form holds in the place of the sheet's.
 * @param {Sheet[]} everyone
 * @returns {Outcome}
 */
export const outcomeOf = (rules, sheet, texts, everyone) => {
  const tried = attempt(rules, textsFor(rules, sheet, texts, everyone));
  const { answer } = tried;
  const fed = Object.values(rules.calculator.outputs).filter((output) => output.feeds);
  if (!answer || !fed.every(({ name }) => answer.isKnown(name))) return { ...tried, sheet, effects: "" };

  const figures = Object.fromEntries(fed.map(({ name, feeds }) => [feeds, typed(answer.plain[name])]));
  try {
    for (const [name, text] of Object.entries(figures)) if (text) rules.specs[name].parse(text);
  } catch (error) {
    return {
      ...tried,
      sheet,
      effects: "",
      problem: [_("The sheet cannot hold the result."), explain(rules, error)].join(" "),
    };
  }
  const changes = changesInWords(rules, sheet, figures, everyone);
  const effects = sentences([changes || _("no change"), ...toldInWords(rules, answer)]);
  // A sheet from version 1 still holds the event that its form did.
  const spent = Object.fromEntries(eventNames(rules).map((name) => [name, null]));
  const text = `${eventInWords(rules, tried, answer)}: ${effects}`;
  return { ...tried, sheet, effects, change: { id: sheet.id, text, patch: { figures: { ...spent, ...figures } } } };
};
