/** The files of a list, each fetched when it is first needed. */

import { root } from "../dom.js";

/** @import {List} from "./types.js" */

/** @type {Map<string, Promise<any>>} */
const files = new Map();

/** After a failure, the next call tries again. @type {(address: string) => Promise<any>} */
export const loadFile = (address) => {
  let loading = files.get(address);
  if (!loading) {
    loading = fetch(new URL(address, root)).then((response) => response.json());
    loading.catch(() => files.delete(address));
    files.set(address, loading);
  }
  return loading;
};

/**
 * The row that has this id, or once had it.
 * @type {(list: List, id: string) => { id: string, name: string, url: URL } | undefined}
 */
export const findRow = (list, id) => {
  const now = Object.hasOwn(list.formerly, id) ? list.formerly[id] : id;
  const row = list.rows.find(([own]) => own === now);
  return row && { id: now, name: row[1], url: new URL(row[2], root) };
};
