/** Filters and sorts a long table or list of cards, by the keys that each row carries. */

import { all, onAction, one } from "./dom.js";
import { _ } from "./logic/language.js";
import { loadRanking } from "./ranking.js";
import { keptInTab } from "./session.js";

/** @typedef {number | string | (number | string)[] | null} Key */
/** @typedef {{ element: HTMLElement, keys: Key[], text: string }} Row */

/** The order's value counts a row's keys from 1, and is negative for descending. */
const BOOK_ORDER = "0";

/** @param {HTMLElement} scope */
export const startFilter = async (scope) => {
  const { folded } = await loadRanking();
  /** @type {Row[]} */
  const rows = all("[data-keys]", scope).map((element) => ({
    element,
    keys: JSON.parse(element.dataset.keys),
    text: folded(textOf(element)),
  }));
  const search = one("input", scope);
  /** @type {HTMLSelectElement[]} */
  const facets = all("[data-key]", scope);
  const order = one(".rb-order", scope);
  const controls = [search, order, ...facets];
  const kept = keptInTab(`filter:${scope.closest("section")?.id}`);
  const keep = () => kept.save(controls.map((control) => control.value));

  const filter = () => {
    const words = folded(search.value).split(/\s+/);
    const chosen = facets.filter((facet) => facet.value);
    for (const row of rows) {
      const isWanted = words.every((word) => row.text.includes(word)) && chosen.every((facet) => hasValue(row, facet));
      row.element.hidden = !isWanted;
    }
    const count = _("{count} of {total}", {
      count: rows.filter((row) => !row.element.hidden).length,
      total: rows.length,
    });
    one("[role=status]", scope).textContent = count;
    one(".rb-filtered", scope).textContent = describeFilter(count, search.value.trim(), chosen);
    keep();
  };

  const sort = () => {
    const position = Math.abs(order.value) - 1;
    const sign = Math.sign(order.value);
    const sorted = [...rows];
    if (sign !== 0) sorted.sort((a, b) => compareKeys(a.keys[position], b.keys[position], sign));
    for (const { element } of sorted) element.parentNode?.append(element);
    const direction = sign > 0 ? "ascending" : "descending";
    all("thead th", scope).forEach((head, place) => (head.ariaSort = place === position ? direction : null));
    keep();
  };

  const restore = () => {
    const values = kept.load();
    if (values?.length !== controls.length) return;
    controls.forEach((control, place) => setIfOffered(control, values[place]));
    for (const facet of facets) {
      if (facet.value) facet.closest("details")?.setAttribute("open", "");
    }
    if (order.value !== BOOK_ORDER) sort();
  };

  scope.addEventListener("input", (event) => (event.target === order ? sort() : filter()));
  onAction(scope, {
    sort(column) {
      order.value = nextOrder(order.value, column);
      sort();
    },
  });
  // A link must reach its row, even one that is filtered out.
  addEventListener("hashchange", () => {
    const target = document.getElementById(location.hash.slice(1));
    if (!rows.some(({ element }) => element.hidden && element.contains(target))) return;
    for (const control of [search, ...facets]) control.value = "";
    filter();
    target?.scrollIntoView();
  });
  // A browser that kept the page whole may still have emptied its controls.
  window.addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    restore();
    filter();
  });

  if (isReturnVisit()) restore();
  filter();
};

/** By Back, Forward or a reload. */
const isReturnVisit = () => {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type === "back_forward" || visit?.type === "reload";
};

/** With a space between cells, so that no word runs from one into the next. @param {HTMLElement} row */
const textOf = (row) =>
  all("th, td, h3, dt, dd, p, li, details", row)
    .map((part) => part.textContent)
    .join(" ");

/** @type {(row: Row, facet: HTMLSelectElement) => boolean} */
const hasValue = (row, facet) => {
  const items = [row.keys[Number(facet.dataset.key)]].flat();
  return items.some((item) => String(item) === facet.value);
};

/**
 * What stands in for the controls on paper. It is empty while nothing is filtered.
 * @type {(count: string, words: string, facets: HTMLSelectElement[]) => string}
 */
const describeFilter = (count, words, facets) => {
  const conditions = facets.map((facet) => `${facet.dataset.label}: ${facet.selectedOptions[0].text}`);
  if (words) conditions.unshift(`“${words}”`);
  return conditions.length > 0
    ? _("Only {count} rows are shown, filtered by {filters}.", { count, filters: conditions.join(", ") })
    : "";
};

/**
 * Absent values come last, whichever the direction.
 * @type {(first: Key, second: Key, sign: number) => number}
 */
const compareKeys = (first, second, sign) => {
  if (first === null || second === null) return Number(first === null) - Number(second === null);
  const difference = Number(first) - Number(second);
  if (!Number.isNaN(difference)) return sign * difference;
  return sign * String(first).localeCompare(String(second), "en", { numeric: true });
};

/**
 * A column's heading sorts by it upwards, then downwards, then no longer.
 * @type {(current: string, column: string) => string}
 */
const nextOrder = (current, column) => {
  if (current === column) return `-${column}`;
  return current === `-${column}` ? BOOK_ORDER : column;
};

/**
 * A new release may have dropped the option that was kept.
 * @type {(control: HTMLInputElement | HTMLSelectElement, value: string) => void}
 */
const setIfOffered = (control, value) => {
  control.value = value;
  if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.selectedIndex = 0;
};
