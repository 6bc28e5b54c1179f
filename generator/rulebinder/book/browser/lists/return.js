/** An entry's link to its list returns to the filters that the reader had there. */

import { keptInTab } from "../session.js";

/** @type {(table: string, query: URLSearchParams) => void} */
export const rememberList = (table, query) =>
  keptInTab(`filters:${table}`).save([...query].map(([key, value]) => [`${table}.${key}`, value]));

/** @param {any} link */
export const startReturn = (link) => {
  const pairs = keptInTab(`filters:${link.hash.slice(1)}`, link.pathname).load();
  if (Array.isArray(pairs)) link.search = new URLSearchParams(pairs);
};
