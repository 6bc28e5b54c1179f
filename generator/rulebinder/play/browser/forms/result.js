/** Draws an answer's outputs and warnings. Without an answer, each clears what it drew. */

import { all, make } from "../dom.js";
import { showValue, typed } from "../logic/words.js";
import { term } from "./terms.js";

/** @import {Rules} from "../logic/types.js" */
/** @import {Answer} from "../logic/answer.js" */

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
      element.replaceChildren(answer ? (answer.odds.outputs[output.name]?.brief ?? "?") : "—");
    }
  }
};

/** @type {(box: HTMLElement, warnings: readonly string[]) => void} */
export const showWarnings = (box, warnings) => box.replaceChildren(...warnings.map((text) => make("p", {}, text)));
