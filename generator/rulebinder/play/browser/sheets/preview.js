/** Draws what the event in the form would do. */

import { all, make, one } from "../dom.js";
import { showWarnings } from "../forms/result.js";
import { _, ngettext } from "../logic/language.js";
import { filledIn, sheetRules } from "../logic/state.js";
import { isTelling, showText, typed } from "../logic/words.js";
import { nameOf } from "./toolbar.js";

/** @import {Form} from "../forms/form.js" */
/** @import {Outcome} from "../logic/events.js" */
/** @import {State} from "../logic/state.js" */

/** Leaves in view the outputs that would change a figure or be told. @type {(form: Form, outcome: Outcome, state: State) => boolean} */
const showWhatMatters = ({ section, rules, read }, { answer }, state) => {
  const outputs = all("output", section);
  for (const element of outputs) {
    const { name, feeds } = rules.calculator.outputs[element.name];
    const was = feeds ? filledIn(state, feeds, read()[feeds]) : "";
    const value = answer?.plain[name];
    const isChange = Boolean(feeds) && typed(value) !== was;
    const isTold = sheetRules(rules).tells.includes(name);
    if (!answer) element.parentNode.hidden = true;
    else if (answer.isKnown(name)) element.parentNode.hidden = !(isChange || (isTold && isTelling(value)));
    else element.parentNode.hidden = !(feeds || isTold);
    if (feeds && rules.specs[feeds].type !== "boolean") element.dataset.was = showText(rules, feeds, was);
  }
  return outputs.some((element) => !element.parentNode.hidden);
};

/**
 * @param {Form} form
 * @param {Outcome[]} outcomes One for each sheet that the event is for, the open one first.
 * @param {State} state The open sheet's.
 * @param {boolean} isEntered Whether the reader has begun an event.
 */
export const drawPreview = (form, outcomes, state, isEntered) => {
  const { section } = form;
  const [first] = outcomes;
  const isSingle = outcomes.length === 1;
  const isPreviewed = isEntered && outcomes.some(({ answer }) => answer);
  one(".rb-preview", section).hidden = !isPreviewed;
  one(".rb-event", section).classList.toggle("rb-entered", isEntered);

  for (const hint of all("[data-hint]", section)) hint.hidden = form.field(hint.dataset.hint)?.box.hidden;

  const hasEffect = showWhatMatters(form, first, state);
  one(".rb-preview .rb-outputs", section).hidden = !isSingle;
  const listed = all(".rb-party [data-do=choose]", section).map((chooser) => chooser.value);
  const inOrder = [...outcomes].sort((each, other) => listed.indexOf(each.sheet.id) - listed.indexOf(other.sheet.id));
  const lines = inOrder.map(({ sheet, effects, problem }) =>
    make(
      "li",
      { className: problem ? "rb-error" : "" },
      make("b", {}, `${nameOf(sheet)}: `),
      problem || effects || _("waits for the dice"),
    ),
  );
  if (isSingle) one(".rb-preview ul", section).replaceChildren(...(hasEffect ? [] : [make("li", {}, _("No change"))]));
  else one(".rb-preview ul", section).replaceChildren(...lines);
  const name = isSingle ? nameOf(first.sheet) : ngettext("{count} sheet", "{count} sheets", outcomes.length);
  one(".rb-preview h3", section).textContent = _("If applied to {name}", { name });

  const warnings = outcomes.flatMap(({ sheet, answer }) => {
    const fresh = (answer?.warnings ?? []).filter((text) => !isSingle || !state.warnings.includes(text));
    return fresh.map((text) => (isSingle ? text : `${nameOf(sheet)}: ${text}`));
  });
  showWarnings(one(".rb-lead .rb-warnings", section), warnings);
  one(".rb-event-odds", section).hidden = !isPreviewed || !isSingle;

  one("[data-do=apply]", section).textContent = isSingle
    ? _("Apply")
    : _("Apply to {count}", { count: outcomes.length });
  one("[data-do=cancel]", section).hidden = !isEntered;
};

/** Scrolls a field of the event out from under the preview, which grows as the event is entered. @param {HTMLElement} [box] */
export const uncover = (box) => {
  const event = box?.closest(".rb-event");
  if (!box || !event) return;
  const overlap = box.getBoundingClientRect().bottom - one(".rb-lead", event).getBoundingClientRect().top;
  if (overlap > 0) scrollBy(0, overlap);
};
