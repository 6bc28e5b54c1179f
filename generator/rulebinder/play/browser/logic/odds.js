/** What can be said of an output before its dice are rolled. */

import { percent } from "./percent.js";
import { showValue } from "./words.js";

/** @import {Game, Output} from "./types.js" */
/** @import {Answer} from "./answer.js" */
/** @typedef {{numerator: number, denominator: number}} Chance */
/** @typedef {{key: string, label: string, chance: Chance}} Bar */

const NEVER = { numerator: 0, denominator: 1 };

/** @param {Output} output */
const isFigure = (output) => output.type === "integer" || output.type === "number";

/** @type {(output: Output, answer: Answer) => string} */
export const outlook = (output, { odds }) => {
  if (odds instanceof Error) return "?";
  const chances = odds.chances[output.name] ?? {};
  if (output.type === "boolean") return `${percent(chances.true ?? NEVER)} chance`;
  const figures = Object.keys(chances).map(Number);
  if (!isFigure(output) || !figures.length || chances.null) return "?";
  const least = figures.reduce((one, other) => Math.min(one, other));
  const most = figures.reduce((one, other) => Math.max(one, other));
  const range = least === most ? output.show(least) : `${output.show(least)} to ${output.show(most)}`;
  return Object.keys(odds.unanswered).length ? `${range}, or no answer` : range;
};

/** A bar for each value in order, then one for each reason why some totals have no answer. @type {(game: Game, output: Output, answer: Answer) => Bar[]} */
export const bars = (game, output, { odds }) => {
  if (odds instanceof Error) return [];
  const both = output.type === "boolean" ? { true: NEVER, false: NEVER } : {};
  const answered = Object.entries({ ...both, ...odds.chances[output.name] }).map(([key, chance]) => {
    const isLiteral = isFigure(output) || output.type === "boolean" || (output.optional && key === "null");
    return { key, label: showValue(game, output, isLiteral ? JSON.parse(key) : key), chance };
  });
  const unanswered = Object.entries(odds.unanswered).map(([reason, chance]) => ({
    key: `no answer: ${reason}`,
    label: `No answer: ${reason.replaceAll("`", "")}`,
    chance,
  }));
  return [...answered.sort((one, other) => +one.key - +other.key || 0), ...unanswered];
};
