/** How the odds of one output move along one input. `trend` in cli/charts.py draws the same in the terminal. */

import { _ } from "./language.js";
import { figuresIn, labelOf, meanOf } from "./odds.js";
import { percent, share } from "./percent.js";
import { showValue } from "./words.js";

/** @import {Chances, NumberChances} from "../../../runtimes/js/types.js" */
/** @import {Chance, Input, Rules, Trend} from "./types.js" */

const MOST_ROWS = 31;
const MOST_EDGES = 5;
/** A value that is never likelier than this gets no column. */
const RARE = 1 / 50;
const NEVER = { numerator: 0, denominator: 1 };

/** What the input allows, or as much of it as lies near its present value. @type {(input: Input, now: unknown) => unknown[]} */
const valuesAlong = (input, now) => {
  if (input.type === "boolean") return [false, true];
  /** @type {(place: number, count: number) => number} */
  const start = (place, count) => Math.max(0, Math.min(place - (MOST_ROWS >> 1), count - MOST_ROWS));
  if (input.options.length) {
    const first = start(input.options.indexOf(/** @type {never} */ (now)), input.options.length);
    return input.options.slice(first, first + MOST_ROWS);
  }
  const [low, count] = [Number(input.min), Number(input.max) - Number(input.min) + 1];
  const first = low + start(Number(now) - low, count);
  return Array.from({ length: Math.min(count, MOST_ROWS) }, (_, step) => first + step);
};

/** Some values, evenly spread, that are reached neither always nor almost never. @type {(figures: number[], each: Chances[]) => number[]} */
const edgesOf = (figures, each) => {
  const likely = figures.filter((figure) => each.some((chances) => share(chances[figure] ?? NEVER) > RARE));
  const candidates = (likely.length > 1 ? likely : figures).slice(1);
  const stride = Math.ceil(candidates.length / MOST_EDGES);
  return candidates.filter((_, place) => place % stride === 0);
};

/** @param {Chance} chance */
const cell = (chance) => ({ text: percent(chance), share: share(chance) });

/** @type {(rules: Pick<Rules, "game" | "calculator">, values: Record<string, unknown>, along: string, name: string) => Trend} */
export const trendOf = ({ game, calculator }, values, along, name) => {
  const [input, output] = [calculator.inputs[along], calculator.outputs[name]];
  const now = values[along] ?? input.default;
  const found = valuesAlong(input, now).map((value) => {
    const row = { label: showValue(game, input, value), isNow: value === now };
    try {
      const { chances, unanswered } = calculator.partial_odds({ ...values, [along]: value });
      const [gap = ""] = Object.keys(unanswered);
      return { row, chances: chances[name], isWhole: !gap, failure: Object.keys(chances[name]).length ? "" : gap };
    } catch (/** @type {any} */ error) {
      return { row, chances: {}, isWhole: false, failure: `${error.message}` };
    }
  });
  const each = found.map(({ chances }) => chances);
  const together = Object.assign({}, ...each);
  const figures = figuresIn(output, together);
  const edges = edgesOf(figures, each);
  const keys = output.type === "boolean" ? ["true"] : Object.keys(together);

  /** @type {(chances: NumberChances, isWhole: boolean) => Trend["rows"][number]["cells"]} */
  const cells = (chances, isWhole) =>
    figures.length
      ? [{ text: isWhole ? meanOf(chances) : "—", share: 0 }, ...edges.map((edge) => cell(chances.at_least(edge)))]
      : keys.map((key) => cell(chances[key] ?? NEVER));
  return {
    heads: figures.length
      ? [input.label, _("Mean"), ...edges.map((edge) => `${edge}+`.replace("-", "−"))]
      : [input.label, ...keys.map((key) => labelOf(game, output, key))],
    rows: found.map(({ row, chances, isWhole, failure }) => ({
      ...row,
      failure,
      cells: failure ? [] : cells(/** @type {NumberChances} */ (chances), isWhole),
    })),
  };
};
