/** Draws the rows of a list that were found, a hundred at a time, and says what was asked for. */

import { all, button, make, one, root } from "../dom.js";
import { _, grouped } from "../logic/language.js";
import { cellWords, conditionsOf, NAME, ORDER, WORDS } from "./query.js";

/** @import {Column, List} from "./types.js" */

export const ROWS_AT_ONCE = 100;

/** @type {(column: Column, place: number) => HTMLElement | string} */
const cellOf = (column, place) => {
  const [value] = column.cells[place];
  if (!column.isDice || value === undefined) return cellWords(column, place);
  const [notation, words] = column.values[value];
  if (!notation.includes("d")) return words; // a fixed number
  const dice = make("button", { type: "button", className: "rb-dice" }, notation);
  dice.dataset.dice = notation;
  return make("span", {}, dice, words.slice(notation.length));
};

/** @param {HTMLElement} scope @param {List} list */
export const resultsOf = (scope, list) => {
  const columns = list.columns.slice(0, list.listed);
  const sortedBy = [NAME, ...columns.map((column) => column.name)];
  const heads = all("thead th", scope);
  const status = one("[role=status]", scope);
  const more = Object.assign(button("more", ""), { className: "rb-more" });
  heads.forEach((head, place) => head.replaceChildren(button("sort", sortedBy[place], head.textContent)));
  one(".rb-pager", scope)?.setAttribute("hidden", "");
  scope.append(more);

  /** @param {number} place */
  const rowOf = (place) => {
    const [id, name, url] = list.rows[place];
    const head = make("th", { scope: "row" }, make("a", { href: root + url }, name));
    const cells = columns.map((column) => make("td", {}, cellOf(column, place)));
    return make("tr", { id: `${scope.dataset.table}-${id}` }, head, ...cells);
  };

  /** @type {(query: URLSearchParams, found: number, shown: number) => void} */
  const describe = (query, found, shown) => {
    const conditions = conditionsOf(list, query);
    /** @type {HTMLElement[]} */
    const chips = conditions.map(({ key, value, words }) => {
      const chip = button("undo", value, words);
      return Object.assign(chip, { name: key, ariaLabel: _("Remove the filter {name}", { name: words }) });
    });
    const asked = conditions.map(({ words }) => words);
    if (query.has(WORDS)) asked.unshift(`“${query.get(WORDS)}”`);
    if (asked.length > 0) chips.push(button("clear", "", _("Clear")));
    for (const chip of all("button", status.parentNode)) chip.remove();
    status.after(...chips);
    status.textContent = _("{count} of {total}", { count: grouped(found), total: grouped(list.rows.length) });
    const count = _("{count} of {total}", { count: grouped(shown), total: grouped(list.rows.length) });
    const onPaper =
      asked.length > 0
        ? _("Only {count} rows are shown, filtered by {filters}.", { count, filters: asked.join(", ") })
        : _("Only {count} rows are shown.", { count });
    one(".rb-filtered", scope).textContent = shown < list.rows.length ? onPaper : "";
  };

  /** @type {(query: URLSearchParams, places: number[], most: number) => void} */
  const show = (query, places, most) => {
    const shown = places.slice(0, most);
    const left = places.length - shown.length;
    one("tbody", scope).replaceChildren(...shown.map(rowOf));
    more.hidden = left === 0;
    more.textContent =
      left > ROWS_AT_ONCE
        ? _("Show {count} more of {total}", { count: ROWS_AT_ONCE, total: grouped(left) })
        : _("Show {count} more", { count: left });
    const order = query.get(ORDER) ?? "";
    const direction = order.startsWith("-") ? "descending" : "ascending";
    heads.forEach((head, place) => (head.ariaSort = sortedBy[place] === order.replace(/^-/, "") ? direction : null));
    describe(query, places.length, shown.length);
  };
  return show;
};
