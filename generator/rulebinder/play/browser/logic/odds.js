/** What can be said of each output before its dice are rolled. It is plain data, so that a worker can work it out. */

import { _, withDecimalMark } from "./language.js";
import { percent, share } from "./percent.js";
import { showValue } from "./words.js";

/** @import {Chances, NumberChances} from "../../../runtimes/js/types.js" */
/** @import {Bar, Chance, Game, Odds, Output, Rules} from "./types.js" */

const NEVER = { numerator: 0, denominator: 1 };
const FEW_BARS = 12;
const MOST_BARS = 24;
const MOST_KINDS = 40;
/** Each end of a long chart gathers the first in one bar, or the second if the chart would still be long. */
const [RARE, UNCOMMON] = [1 / 2000, 1 / 100];
const LONGEST_FRACTION = 13;

/** @param {Output} output */
const isFigure = (output) => output.type === "integer" || output.type === "number";

/** The values in order, if they are all numbers. @type {(output: Output, chances: Chances) => number[]} */
export const figuresIn = (output, chances) =>
  (isFigure(output) && !chances.null ? Object.keys(chances).map(Number) : []).sort((one, other) => one - other);

/** @type {(game: Game, output: Output, key: string) => string} */
export const labelOf = (game, output, key) => {
  const isLiteral = isFigure(output) || output.type === "boolean" || (output.optional && key === "null");
  return showValue(game, output, isLiteral ? JSON.parse(key) : key);
};

/** To two places. @param {NumberChances} chances */
export const meanOf = (chances) => withDecimalMark(`${+share(chances.mean).toFixed(2)}`).replace("-", "−");

/** @type {(label: string, chance: Chance, more?: Partial<Bar>) => Bar} */
const bar = (label, chance, more) => {
  const fraction = `${chance.numerator}/${chance.denominator}`;
  const exact = chance.denominator > 1 && fraction.length <= LONGEST_FRACTION ? fraction : "";
  return { label, keys: [], share: share(chance), percent: percent(chance), exact, atLeast: "", ...more };
};

/** Each value alone; or if they are many, each rare end and several even stretches between. @type {(figures: number[], chances: Chances) => number[][]} */
const stretches = (figures, chances) => {
  if (figures.length <= FEW_BARS) return figures.map((figure) => [figure]);
  /** @type {(inward: number[], most: number) => number} */
  const countAtEnd = (inward, most) => {
    let sum = 0;
    return inward.filter((figure) => (sum += share(chances[figure])) <= most).length;
  };
  /** @param {number} most */
  const middle = (most) => [countAtEnd(figures, most), figures.length - countAtEnd([...figures].reverse(), most)];
  let [first, last] = middle(RARE);
  if (last - first > MOST_BARS) [first, last] = middle(UNCOMMON);
  last = Math.max(first, last);
  const width = Math.ceil((last - first) / MOST_BARS);
  const found = [figures.slice(0, first)];
  for (let start = first; start < last; start += width) found.push(figures.slice(start, Math.min(start + width, last)));
  return [...found, figures.slice(last)].filter((stretch) => stretch.length);
};

/** @type {(game: Game, output: Output, figures: number[], chances: NumberChances) => Bar[]} */
const scale = (game, output, figures, chances) => {
  const parts = stretches(figures, chances);
  const beyond = [...parts.map(([low]) => chances.at_least(low)), NEVER];
  return parts.map((part, place) => {
    const more = { keys: part.map(String), atLeast: percent(beyond[place]) };
    const last = showValue(game, output, part.at(-1));
    if (part.length === 1) return bar(last, chances[part[0]], more);
    const [a, b, c, d] = beyond
      .slice(place, place + 2)
      .flatMap((each) => [each.numerator, each.denominator].map(BigInt));
    const label = _("{low} to {high}", { low: withDecimalMark(output.show(part[0])), high: last });
    return bar(label, { numerator: a * d - c * b, denominator: b * d }, { ...more, exact: "" });
  });
};

/** Values that are no scale. If they are many, the likeliest stand alone. @type {(game: Game, output: Output, chances: Chances) => Bar[]} */
const kinds = (game, output, chances) => {
  const keys = Object.keys(chances).sort((one, other) => +one - +other || 0);
  /** @param {string} key */
  const alone = (key) => bar(labelOf(game, output, key), chances[key], { keys: [key] });
  if (keys.length <= MOST_KINDS) return keys.map(alone);
  const shares = new Map(keys.map((key) => [key, share(chances[key])]));
  keys.sort((one, other) => Number(shares.get(other)) - Number(shares.get(one)));
  const rest = keys.splice(MOST_BARS);
  const together = rest.reduce((sum, key) => sum + Number(shares.get(key)), 0);
  const chance = { numerator: Math.ceil(together * 1e9), denominator: 1e9 };
  return [...keys.map(alone), bar(_("{count} others", { count: rest.length }), chance, { keys: rest, exact: "" })];
};

/** @type {(game: Game, output: Output, chances: Chances, unanswered: Bar[]) => Odds["outputs"][string]} */
const outlook = (game, output, chances, unanswered) => {
  const figures = figuresIn(output, chances);
  const isCertain = Object.values(chances)[0]?.denominator === 1;
  if (!figures.length) {
    const isYesOrNo = output.type === "boolean";
    const bars = kinds(game, output, { ...(isYesOrNo ? { true: NEVER, false: NEVER } : {}), ...chances });
    const brief = isYesOrNo ? _("{chance} chance", { chance: percent(chances.true ?? NEVER) }) : "?";
    return { brief, isCertain, mean: "", bars: [...bars, ...unanswered] };
  }
  const numbers = /** @type {NumberChances} */ (chances);
  const [low, high] = [figures[0], figures.at(-1)].map((figure) => withDecimalMark(output.show(figure)));
  const range = figures.length > 1 ? _("{low} to {high}", { low, high }) : low;
  return {
    brief: unanswered.length ? _("{range}, or no answer", { range }) : range,
    isCertain,
    mean: unanswered.length ? "" : meanOf(numbers),
    bars: [...scale(game, output, figures, numbers), ...unanswered],
  };
};

/**
 * With an `effort` below 1, odds that need more than that share of the limits are put off.
 * @type {(rules: Pick<Rules, "game" | "calculator">, values: Record<string, unknown>, effort?: number) => Odds}
 */
export const oddsOf = ({ game, calculator }, values, effort = 1) => {
  try {
    const odds = calculator.partial_odds(values, effort);
    const unanswered = Object.entries(odds.unanswered).map(([reason, chance]) =>
      bar(_("No answer: {reason}", { reason: reason.replaceAll("`", "") }), chance),
    );
    const outputs = Object.entries(odds.chances).map(([name, chances]) => [
      name,
      outlook(game, calculator.outputs[name], chances, unanswered),
    ]);
    return { outputs: Object.fromEntries(outputs), failure: "" };
  } catch (/** @type {any} */ error) {
    if (error.reason === "limit" && effort < 1) return { outputs: {}, failure: "", putOff: values };
    return { outputs: {}, failure: error.message };
  }
};
