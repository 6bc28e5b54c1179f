/** Draws how the odds move along one input, for as long as that fold is open. */

import { all, make, one } from "../dom.js";
import { _ } from "../logic/language.js";
import { explain } from "../logic/words.js";
import { background } from "./background.js";

/** @import {Rules, Trend} from "../logic/types.js" */
/** @import {Answer} from "../logic/answer.js" */

/** @type {(rules: Rules, trend: Trend) => HTMLElement} */
const table = (rules, { heads, rows }) => {
  const lines = rows.map(({ label, isNow, cells, failure }) =>
    make(
      "tr",
      { className: isNow ? "rb-lit" : "" },
      make("th", { scope: "row" }, label),
      ...cells.map(({ text, share }) => make("td", { style: `--rb-share:${share * 100}%` }, text)),
      failure && make("td", { colSpan: heads.length, className: "rb-about" }, explain(rules, { message: failure })),
    ),
  );
  const head = make("tr", {}, ...heads.map((text) => make("th", { scope: "col" }, text)));
  return make("table", { className: "rb-chances" }, make("thead", {}, head), make("tbody", {}, ...lines));
};

/** @type {(fold: HTMLDetailsElement, rules: Rules) => (answer?: Answer) => void} */
export const trendDrawer = (fold, rules) => {
  const ask = background(rules);
  const box = one("div", fold);
  /** @type {Answer | undefined} */
  let latest;

  return (answer) => {
    latest = answer;
    box.setAttribute("aria-busy", `${Boolean(answer)}`);
    if (!answer) return box.replaceChildren();
    if (!box.hasChildNodes()) box.append(_("Working out the odds…"));
    const [output, along] = all("select", fold).map(({ value }) => value);
    ask({ values: answer.unrolled, along, output }, (trend) => {
      if (answer !== latest) return;
      box.setAttribute("aria-busy", "false");
      box.replaceChildren(trend.failure ?? table(rules, trend));
    });
  };
};
