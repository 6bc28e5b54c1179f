/** A compact list: filters and sorts all of its rows, keeps that in the address, and leads `#table-row` on. */

import { all, onAction, one, say } from "../dom.js";
import { editAddress } from "../forms/address.js";
import { _ } from "../logic/language.js";
import { loadRanking } from "../ranking.js";
import { keptInTab } from "../session.js";
import { buildFacets, drop, readControl, showQuery } from "./facets.js";
import { needsTexts, ORDER, queryIn, sieveOf, withQuery, WORDS } from "./query.js";
import { resultsOf, ROWS_AT_ONCE } from "./results.js";
import { rememberList } from "./return.js";
import { findRow, loadFile } from "./rows.js";

/** @import {List, Texts} from "./types.js" */

const TEXTS_IN_A_TURN = 200;
const NOT_LOADED = _("The list could not be loaded. Check your connection.");

/** @param {HTMLElement} scope */
export const startList = async (scope) => {
  const { table = "", rows = "" } = scope.dataset;
  const leadOn = () => followAnchor(table, rows);
  addEventListener("hashchange", leadOn);
  await leadOn();
  if (!one(".rb-sieve", scope)) return; // too short to need filters

  /** @type {Promise<void> | undefined} */
  let starting;
  const start = () =>
    (starting ??= takeOver(scope).catch(() => {
      starting = undefined;
      say(NOT_LOADED);
    }));
  // This needs no rows, so it works while they are on their way.
  onAction(scope, {
    filters(_, toggle) {
      const panel = one(".rb-facets", scope);
      panel.hidden = !panel.hidden;
      toggle.ariaExpanded = !panel.hidden;
    },
  });
  for (const event of ["focusin", "pointerdown"]) one(".rb-sieve", scope).addEventListener(event, start);
  const isAsked = String(queryIn(new URL(location.href), table)) !== "";
  if (isAsked || !("heavy" in scope.dataset)) await start();
};

/** @type {(table: string, rows: string) => Promise<void>} */
const followAnchor = async (table, rows) => {
  const start = `#${table}-`;
  if (!location.hash.startsWith(start)) return;
  const list = await loadFile(rows).catch(() => say(NOT_LOADED));
  const [id] = location.hash.slice(start.length).split("--"); // a note's anchor has its number after that
  const row = list && findRow(list, id);
  if (row) location.replace(row.url);
};

/** @param {HTMLElement} scope */
const takeOver = async (scope) => {
  const { table = "", rows = "", texts = "" } = scope.dataset;
  /** @type {[List, Awaited<ReturnType<typeof loadRanking>>]} */
  const [list, { folded }] = await Promise.all([loadFile(rows), loadRanking()]);
  const sieve = sieveOf(list, folded);
  const showResults = resultsOf(scope, list);
  const field = Object.assign(one(".rb-sieve > input", scope), { name: WORDS });
  const panel = one(".rb-facets", scope);
  const query = queryIn(new URL(location.href), table);
  // Back returns to as many rows as there were.
  const extent = keptInTab(`list:${table}`);
  const last = extent.load();
  let most = last?.query === String(query) ? last.most : ROWS_AT_ONCE;
  /** @type {Promise<void> | undefined} */
  let learning;

  const show = () => {
    showQuery(panel, query);
    if (field.value !== (query.get(WORDS) ?? "")) field.value = query.get(WORDS) ?? "";
    showResults(query, sieve.find(query), most);
    extent.save({ query: String(query), most });
    rememberList(table, query);
    if (needsTexts(list, query)) learnTexts();
  };

  /** Until they are here, words are looked for in names and short cells. */
  const learnTexts = () =>
    (learning ??= loadFile(texts)
      .then((loaded) => foldedTexts(loaded, folded))
      .then(sieve.learn)
      .then(
        () => (needsTexts(list, query) ? show() : undefined),
        () => {
          learning = undefined;
          say(_("Only names and short cells are searched: the texts could not be loaded."));
        },
      ));

  /** @param {() => void} edit */
  const change = (edit) => {
    edit();
    most = ROWS_AT_ONCE;
    editAddress(table, (url) => withQuery(url, table, query));
    show();
  };

  scope.addEventListener("input", (/** @type {any} */ event) => change(() => readControl(event.target, query)));
  field.addEventListener("focus", learnTexts);
  onAction(scope, {
    sort: (name) => change(() => turnOrder(query, name)),
    undo(value, chip) {
      change(() => drop(query, chip.name, value));
      one("[data-do=filters]", scope).focus();
    },
    clear() {
      change(() => [...query.keys()].filter((key) => key !== ORDER).forEach((key) => query.delete(key)));
      one("[data-do=filters]", scope).focus();
    },
    more() {
      const before = all("tbody tr", scope).length;
      most += ROWS_AT_ONCE;
      show();
      all("tbody a", scope)[before].focus({ preventScroll: true });
    },
  });
  buildFacets(panel, list, () => showQuery(panel, query));
  if (field.value)
    change(() => query.set(WORDS, field.value)); // typed while the rows were on their way
  else show();
  if (needsTexts(list, query)) await learning;
};

/** A heading sorts upwards, then downwards, then no longer. @type {(query: URLSearchParams, name: string) => void} */
const turnOrder = (query, name) => {
  const order = query.get(ORDER);
  if (order === `-${name}`) query.delete(ORDER);
  else query.set(ORDER, order === name ? `-${name}` : name);
};

/**
 * It pauses often, so that typing goes on meanwhile.
 * @type {(texts: Texts, folded: (text: string) => string) => Promise<Texts>}
 */
const foldedTexts = async (texts, folded) => {
  /** @param {string[]} some */
  const foldAll = async (some) => {
    const done = [];
    for (const text of some) {
      if (done.push(folded(text)) % TEXTS_IN_A_TURN === 0) await new Promise((resume) => setTimeout(resume));
    }
    return done;
  };
  /** @type {Texts} */
  const result = { rows: await foldAll(texts.rows), columns: {} };
  for (const [name, cells] of Object.entries(texts.columns)) result.columns[name] = await foldAll(cells);
  return result;
};
