/** Draws an answer's outputs, warnings and odds. Without an answer, each clears what it drew. */

import { all, make, one } from "../dom.js";
import { bars, outlook } from "../logic/odds.js";
import { percent } from "../logic/percent.js";
import { showValue, typed } from "../logic/words.js";
import { term } from "./terms.js";

/** @import {Rules} from "../logic/types.js" */
/** @import {Answer} from "../logic/answer.js" */

const LONGEST_FRACTION = 13;

/** @type {(section: HTMLElement, rules: Rules, answer?: Answer) => void} */
export const showOutputs = (section, { game, calculator }, answer) => {
  for (const element of all("output", section)) {
    const output = calculator.outputs[element.name];
    if (answer?.isKnown(output.name)) {
      const value = /** @type {any} */ (answer.result[output.name]);
      element.dataset.value = typed(answer.plain[output.name]);
      element.replaceChildren(value?.url ? term(game, value) : showValue(game, output, value));
    } else {
      delete element.dataset.value;
      element.replaceChildren(answer ? outlook(output, answer) : "—");
    }
  }
};

/** @type {(box: HTMLElement, warnings: readonly string[]) => void} */
export const showWarnings = (box, warnings) => box.replaceChildren(...warnings.map((text) => make("p", {}, text)));

/** @type {(section: HTMLElement, rules: Rules, answer?: Answer) => void} */
export const showOdds = (section, rules, answer) => {
  all("[data-odds]", section).forEach((chart, place) => {
    const output = rules.calculator.outputs[chart.dataset.odds];
    const isRolled = answer?.isRolled(output.name);
    const found = answer && isRolled ? bars(rules.game, output, answer) : [];
    const most = found.reduce((best, { chance }) => Math.max(best, chance.numerator / chance.denominator), 0);
    const fell = answer?.open.length === 0 ? `${answer.plain[output.name]}` : undefined;
    const rows = found.map(({ key, label, chance }) => {
      const exact = `${chance.numerator}/${chance.denominator}`;
      return make(
        "p",
        { className: key === fell ? "rb-lit" : "" },
        make("span", {}, label),
        make("i", { style: `width:${(chance.numerator / chance.denominator / most) * 100}%` }),
        make("b", {}, ` ${percent(chance)} `),
        make("small", {}, chance.denominator > 1 && exact.length <= LONGEST_FRACTION ? exact : ""),
      );
    });
    const failure = isRolled && answer?.odds instanceof Error ? answer.odds.message : "";
    // A certainty is worth a chart only if it is the main one.
    const possible = found.filter(({ chance }) => chance.numerator).length;
    chart.hidden = place === 0 ? !possible && !failure : possible < 2;
    one("summary", chart).textContent = `${fell === undefined ? "Odds" : "Odds before the roll"}: ${output.label}`;
    one("div", chart).replaceChildren(...rows, failure);
  });
};
