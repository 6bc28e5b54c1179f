/** Filters and sorts a long table or list of cards, by the keys that each row carries. */

import { all, onAction, one } from "./dom.js";

/** @type {(first: any, second: any) => number} */
const compare = (first, second) => first - second || `${first}`.localeCompare(second, "en", { numeric: true });

/** Without case and accents. @param {string} text */
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {HTMLElement} scope */
export const startFilter = (scope) => {
  const rows = all("[data-keys]", scope).map((element) => ({
    element,
    keys: JSON.parse(element.dataset.keys),
    text: fold(element.textContent),
  }));
  const search = one("input", scope);
  const facets = all("[data-key]", scope);
  const order = one(".rb-order", scope);

  const filter = () => {
    const words = fold(search.value).split(" ");
    let count = 0;
    for (const { element, keys, text } of rows) {
      element.hidden = !(
        words.every((word) => text.includes(word)) &&
        facets.every(({ value, dataset }) => !value || [keys[dataset.key]].flat().map(String).includes(value))
      );
      if (!element.hidden) count++;
    }
    one("[role=status]", scope).textContent = `${count} of ${rows.length}`;
  };

  /** The order's value counts keys from 1, and is negative for descending. Absent values come last. */
  const sort = () => {
    const key = Math.abs(order.value) - 1;
    const sign = Math.sign(order.value);
    const sorted = [...rows].sort(
      ({ keys: a }, { keys: b }) => +(a[key] === null) - +(b[key] === null) || sign * compare(a[key], b[key]),
    );
    for (const { element } of sorted) element.parentNode.append(element);
    all("thead th", scope).forEach((head, place) => {
      head.ariaSort = place !== key ? null : sign > 0 ? "ascending" : "descending";
    });
  };

  scope.addEventListener("input", (event) => (event.target === order ? sort() : filter()));
  onAction(scope, {
    sort(value) {
      order.value = order.value === value ? -value : order.value === `-${value}` ? 0 : value;
      sort();
    },
  });
  // A link must reach its row, even one that is filtered out.
  addEventListener("hashchange", () => {
    const target = one("[hidden]:target", scope);
    if (!target) return;
    for (const control of [search, ...facets]) control.value = "";
    filter();
    target.scrollIntoView();
  });
  filter();
};
