/** Draws the open sheet's true state: its numbers, their maxima, its conditions and what last happened to it. */

import { all, button, make, one } from "../dom.js";
import { showWarnings } from "../forms/result.js";
import { term } from "../forms/terms.js";
import { _ } from "../logic/language.js";
import { stepText } from "./toolbar.js";

/** @import {Sheet} from "../logic/types.js" */
/** @import {Form} from "../forms/form.js" */
/** @import {Condition, Gauge, State} from "../logic/state.js" */

const MOST_SEGMENTS = 12;

/** A bar, or a segment for each point of a small maximum. Its numbers stand beside it. @param {Gauge} gauge */
export const meter = ({ value, most }) => {
  const element = make("span", { className: "rb-meter" });
  if (most === null || most <= 0 || typeof value !== "number") return element;
  if (Number.isInteger(most) && most <= MOST_SEGMENTS && Number.isInteger(value)) {
    for (let place = 0; place < most; place++) element.append(make("i", { className: place < value ? "rb-full" : "" }));
  } else {
    const share = Math.max(0, Math.min(1, value / most));
    element.append(make("i", {}, make("i", { className: "rb-full", style: `width:${share * 100}%` })));
  }
  return element;
};

/** A figure leads to its field, and a derived row to its rule. @type {(form: Form, condition: Condition) => HTMLElement} */
const chip = (form, { name, text, url }) => {
  if (form.field(name)) return button("edit", name, text);
  return url ? term(form.rules.game, { name: text, url }) : make("span", {}, text);
};

/** @type {(form: Form, sheet: Sheet, state: State) => void} */
export const drawCard = (form, sheet, state) => {
  const card = one(".rb-card-sheet", form.section);
  for (const box of all("[data-shows]", card)) {
    const gauge = /** @type {Gauge} */ (state.gauges.find(({ name }) => name === box.dataset.shows));
    const field = form.field(gauge.name);
    if (field) {
      field.most = gauge.most;
      if (field.input.optional) one("input", box).placeholder = gauge.shown;
    } else {
      one("b", box).textContent = gauge.shown;
    }
    const most = one(".rb-most", box);
    if (most) most.textContent = gauge.most === null ? "" : _("of {total}", { total: gauge.most });
    one(".rb-meter", box)?.replaceWith(meter(gauge));
  }
  const chips = state.conditions
    .filter(({ name }) => !card.contains(form.field(name)?.box ?? null))
    .map((condition) => make("li", {}, chip(form, condition)));
  one(".rb-conditions", card).replaceChildren(...chips);
  showWarnings(one(".rb-warnings", card), state.warnings);
  const step = sheet.log.at(-1);
  const isWorthTelling = step && !("name" in step.after || "removed" in step.after);
  one(".rb-last", card).hidden = !isWorthTelling;
  one(".rb-last span", card).textContent = isWorthTelling ? stepText(form.rules, step) : "";
  const isAtAField = one(".rb-field .rb-error:not(:empty)", card);
  one(".rb-fault", card).textContent = isAtAField ? "" : state.problem;
};
