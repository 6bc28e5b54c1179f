/** Finds the entries that are pinned to the GM screen, whose page lists only tables, calculators and procedures. */

import { findRow, loadFile } from "./rows.js";

/**
 * @param {string} name An entry's key: `creatures/wolf`.
 * @param {string} rows The address of its table's rows.
 * @returns {Promise<import("../screen/panels.js").Pinnable | undefined>} Nothing if this release lacks it.
 */
export const findPinned = async (name, rows) => {
  const [table, id] = name.split("/");
  const row = findRow(await loadFile(rows), id);
  return row && { title: row.name, page: row.url, anchor: `${table}-${row.id}` };
};
