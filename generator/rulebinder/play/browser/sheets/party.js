/** Draws all of a tracker's sheets, a line each, with the boxes that send one event to several. */

import { all, button, make, one } from "../dom.js";
import { _ } from "../logic/language.js";
import { figuresOf, gaugeText, sheetRules, stateOf } from "../logic/state.js";
import { showText } from "../logic/words.js";
import { meter } from "./card.js";
import { nameOf } from "./toolbar.js";

/** @import {Rules, Sheet} from "../logic/types.js" */
/** @import {Gauge, State} from "../logic/state.js" */
/** @import {Form} from "../forms/form.js" */
/** @import {Desk} from "./desk.js" */

const MOST_COLUMNS = 3;
/** With no more than this many groups, the empty ones are listed too: that a rank is empty matters. */
const FEW_GROUPS = 6;

/** What events change comes before what is derived, if there is not room for both. @type {(rules: Rules, state: State) => Gauge[]} */
const columns = (rules, { gauges }) => {
  const { derived, group_by } = sheetRules(rules);
  const others = gauges.filter(({ name }) => name !== group_by);
  const figures = others.filter(({ name }) => !Object.hasOwn(derived, name));
  return (others.length > MOST_COLUMNS && figures.length ? figures : others).slice(0, MOST_COLUMNS);
};

/** @type {(rules: Rules, sheets: Sheet[]) => {heading: string, members: Sheet[]}[]} */
const groupsOf = (rules, sheets) => {
  const { group_by } = sheetRules(rules);
  if (!group_by) return [{ heading: "", members: sheets }];
  /** @param {Sheet} sheet */
  const keyOf = (sheet) => figuresOf(rules, sheet.figures)[group_by];
  const options = rules.specs[group_by].options.map(String);
  return [...new Set([...options, ...sheets.map(keyOf)])]
    .map((key) => ({
      heading: showText(rules, group_by, key),
      members: sheets.filter((sheet) => keyOf(sheet) === key),
    }))
    .filter(({ members }) => members.length || options.length <= FEW_GROUPS);
};

/** @type {(label: string, sheets: Sheet[], ticked: Set<string>) => HTMLElement} */
const tickBox = (label, sheets, ticked) => {
  const count = sheets.filter(({ id }) => ticked.has(id)).length;
  const box = make("input", {
    type: "checkbox",
    value: sheets.map(({ id }) => id).join(),
    checked: count === sheets.length,
  });
  box.indeterminate = count > 0 && count < sheets.length;
  box.dataset.do = "tick";
  box.setAttribute("aria-label", _("Send the event to {name}", { name: label }));
  return make("label", { className: "rb-tick" }, box);
};

/** @type {(form: Form, desk: Desk, ticked: Set<string>) => void} */
export const drawParty = ({ section, rules }, desk, ticked) => {
  const party = one(".rb-party", section);
  const sheets = desk.sheets();
  const open = desk.current();
  party.hidden = sheets.length < 2;
  if (party.hidden) return party.replaceChildren();
  /** @param {Sheet} sheet */
  const state = (sheet) => stateOf(rules, sheet.figures, desk.everyoneWith(sheet));

  /** @param {Sheet} sheet */
  const line = (sheet) => {
    const found = state(sheet);
    const remarks = found.problem ? [_("Check its figures")] : found.conditions.map(({ text }) => text);
    if (desk.isGuest(sheet)) remarks.unshift(_("Not kept"));
    const cells = columns(rules, found).map((gauge) =>
      make(
        "span",
        { className: "rb-cell" },
        make("span", { className: "rb-unseen" }, ` ${gauge.label} `),
        make("b", {}, gauge.shown),
        make("small", {}, gauge.most === null ? "" : ` / ${gauge.most}`),
        meter(gauge),
      ),
    );
    const who = make("span", { className: "rb-who" }, nameOf(sheet));
    const opener = button("choose", sheet.id, who, ...cells, make("em", {}, remarks.join(" · ")));
    opener.setAttribute("aria-current", `${sheet === open}`);
    return make("div", { className: "rb-member" }, tickBox(nameOf(sheet), [sheet], ticked), opener);
  };

  const labels = columns(rules, state(open)).map(({ label }) => make("span", {}, label));
  const head = make(
    "div",
    { className: "rb-party-head" },
    tickBox(_("all"), sheets, ticked),
    make("span", {}, _("All")),
    ...labels,
  );
  const groups = groupsOf(rules, sheets).flatMap(({ heading, members }) => {
    if (!heading) return members.map(line);
    const start = members.length ? tickBox(heading, members, ticked) : make("span", { className: "rb-tick" });
    const title = make("span", {}, members.length ? heading : `${heading}: empty`);
    return [make("div", { className: "rb-party-group" }, start, title), ...members.map(line)];
  });

  const focused = all("[data-do]", party).indexOf(document.activeElement);
  party.style.setProperty("--columns", labels.length);
  party.replaceChildren(head, ...groups);
  all("[data-do]", party)[focused]?.focus({ preventScroll: true });
};

/** A sheet's state as one line of a copy. @type {(rules: Rules, desk: Desk, sheet: Sheet) => string} */
export const stateLine = (rules, desk, sheet) => {
  const { group_by, shows } = sheetRules(rules);
  const { gauges, conditions } = stateOf(rules, sheet.figures, desk.everyoneWith(sheet));
  const parts = [
    ...gauges.map((gauge) => `${gauge.label}: ${gaugeText(gauge)}`),
    ...conditions.map(({ text }) => text),
  ];
  if (group_by && !shows.includes(group_by))
    parts.push(showText(rules, group_by, figuresOf(rules, sheet.figures)[group_by]));
  return parts.join(" · ");
};
