/** Draws an answer's odds. Without an answer, it clears them. */

import { all, make, one } from "../dom.js";
import { _ } from "../logic/language.js";
import { explain } from "../logic/words.js";

/** @import {Bar, Rules} from "../logic/types.js" */
/** @import {Answer} from "../logic/answer.js" */

/** @type {(bar: Bar, longest: number, isLit: boolean) => HTMLElement} */
const row = ({ label, share, percent, exact, atLeast }, longest, isLit) =>
  make(
    "p",
    { className: isLit ? "rb-lit" : "" },
    make("span", {}, label),
    make("i", { style: `width:${(share / longest) * 100}%` }),
    make("b", {}, ` ${percent} `),
    make("small", {}, exact),
    make("em", {}, atLeast && make("span", { className: "rb-unseen" }, _(" at least ")), atLeast),
  );

/** @type {(section: HTMLElement, rules: Rules, answer?: Answer) => void} */
export const showOdds = (section, rules, answer) => {
  all("[data-odds]", section).forEach((chart, place) => {
    const output = rules.calculator.outputs[chart.dataset.odds];
    const odds = answer?.isRolled(output.name) ? answer.odds : undefined;
    const { bars = [], mean = "" } = odds?.outputs[output.name] ?? {};
    const longest = Math.max(...bars.map(({ share }) => share));
    const fell = answer?.open.length === 0 ? `${answer.plain[output.name]}` : "";
    const heads = [
      make("span", {}, mean && _("Mean {number}", { number: mean })),
      make("em", { ariaHidden: "true" }, _("At least")),
    ];
    const excuse = odds?.putOff ? _("Working out the odds…") : explain(rules, { message: odds?.failure ?? "" });
    // A certainty is worth a chart only if it is the main one.
    const possible = bars.filter(({ percent }) => percent !== "0.0%").length;
    chart.hidden = place === 0 ? !possible && !excuse : possible < 2;
    one("summary", chart).textContent =
      answer?.open.length === 0
        ? _("Odds before the roll: {label}", { label: output.label })
        : _("Odds: {label}", { label: output.label });
    one("div", chart).replaceChildren(
      bars[0]?.atLeast ? make("header", {}, ...heads) : "",
      ...bars.map((bar) => row(bar, longest, bar.keys.includes(fell))),
      excuse && make("footer", {}, excuse),
    );
  });
};
