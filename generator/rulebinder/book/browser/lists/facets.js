/** The controls of a list's filters, one for each column. Each is named after its key in the query. */

import { all, make } from "../dom.js";
import { _ } from "../logic/language.js";
import { NAME, NONE, ORDER } from "./query.js";

/** @import {Column, List} from "./types.js" */

const MOST_CHIPS = 24;
const MOST_NUMBER_CHIPS = 12;

/** Fills the panel. `onFill` is called when a column's controls have been made. @type {(panel: HTMLElement, list: List, onFill: () => void) => void} */
export const buildFacets = (panel, list, onFill) => {
  const [listed, others] = [list.columns.slice(0, list.listed), list.columns.slice(list.listed)];
  /** A book may have a hundred columns, so each waits until it is opened. @param {Column} column */
  const folded = (column) => {
    const details = make("details", {}, make("summary", {}, column.label));
    const fill = () => {
      details.append(facetOf(column));
      onFill();
    };
    details.addEventListener("toggle", fill, { once: true });
    return details;
  };
  panel.append(...listed.map(facetOf), orderOf(list));
  if (others.length === 0) return;
  const more = make("div", { className: "rb-others" }, ...others.map(folded));
  panel.append(listed.length > 0 ? make("details", {}, make("summary", {}, _("Other columns")), more) : more);
};

/** Sets the controls to what the query says. @type {(scope: HTMLElement, query: URLSearchParams) => void} */
export const showQuery = (scope, query) => {
  for (const control of all("[name]", scope)) {
    const value = query.get(control.name) ?? "";
    if (control.type === "checkbox") control.checked = query.getAll(control.name).includes(control.value);
    else if (control.value !== value) control.value = value;
  }
};

/** Changes the query to what a control says. @type {(control: HTMLInputElement, query: URLSearchParams) => void} */
export const readControl = ({ name, value, type, checked }, query) => {
  if (type === "checkbox" && checked) query.append(name, value);
  else if (type === "checkbox") drop(query, name, value);
  else if (value) query.set(name, value);
  else query.delete(name);
};

/** Safari 16 cannot delete one value of a key. @type {(query: URLSearchParams, key: string, value: string) => void} */
export const drop = (query, key, value) => {
  const kept = query.getAll(key).filter((each) => each !== value);
  query.delete(key);
  for (const each of kept) query.append(key, each);
};

/** @param {Column} column */
const facetOf = (column) =>
  make("fieldset", {}, make("legend", {}, column.label), make("div", { className: "rb-row" }, ...controlsOf(column)));

/** @type {(column: Column) => HTMLElement[]} */
const controlsOf = (column) => {
  if (!column.isLong && column.values.length <= (column.isNumeric ? MOST_NUMBER_CHIPS : MOST_CHIPS)) {
    const hasBlanks = column.cells.some((cell) => cell.length === 0);
    const options = hasBlanks ? [...column.values, [NONE, _("None")]] : column.values;
    return options.map(([value, words]) =>
      make("label", { className: "rb-chip" }, make("input", { type: "checkbox", name: column.name, value }), words),
    );
  }
  if (column.isNumeric) return [boundOf(column, "from", _("From")), boundOf(column, "to", _("Up to"))];
  const properties = {
    name: `${column.name}-has`,
    placeholder: _("Has the words"),
    ariaLabel: _("{name} has", { name: column.label }),
  };
  return [make("input", { type: "search", autocomplete: "off", autocapitalize: "off", ...properties })];
};

/** @type {(column: Column, end: string, label: string) => HTMLElement} */
const boundOf = (column, end, label) => {
  const options = [["", _("Any")], ...column.values].map(([value, words]) => new Option(words, value));
  const select = make("select", { name: `${column.name}-${end}`, ariaLabel: `${column.label} ${label}` }, ...options);
  return make("label", { className: "rb-bound" }, label, select);
};

/** @param {List} list */
const orderOf = (list) => {
  const sortable = [{ name: NAME, label: list.nameLabel }, ...list.columns.filter((column) => !column.isLong)];
  const options = sortable.flatMap(({ name, label }) => [
    new Option(`${label} ↑`, name),
    new Option(`${label} ↓`, `-${name}`),
  ]);
  const select = make("select", { name: ORDER, ariaLabel: _("Sort by") }, new Option(_("Book order"), ""), ...options);
  return make("label", { className: "rb-bound" }, _("Sort by"), select);
};
