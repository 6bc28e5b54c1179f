/** Makes a roll that a text holds, on a table or of a chance, and shows it in the tray. */

import { make } from "../dom.js";
import { showRoll } from "../rolls/tray.js";
import { loadDice, loadMeta, loadRolling } from "./games.js";

const DICE_KEYS = ["dice", "die", "times"];

/** @param {HTMLElement} element */
export const rollInText = async (element) => {
  const [{ parse }, { rollStep }] = await Promise.all([loadDice(), loadRolling()]);
  const withDice = (/** @type {string} */ key, /** @type {any} */ value) =>
    DICE_KEYS.includes(key) ? parse(value) : value;
  const { game, step } = JSON.parse(element.dataset.roll ?? "", withDice);
  const meta = await loadMeta(game);
  const by = element.closest(".rb-section")?.querySelector("select")?.value;
  const row = meta.tables[step.table]?.rows.find((/** @type {any} */ each) =>
    element.closest(`#${step.table}-${each.id}`),
  );
  let words;
  try {
    const { text, total, kind } = rollStep(meta, step, by, row);
    words = [make("b", {}, String(total)), " ", make("span", {}, kind === "several" ? `× ${step.each}: ` : "", text)];
  } catch (/** @type {any} */ error) {
    if (error.name !== "NotInSource") throw error;
    words = [error.message];
  }
  showRoll(element, ...words);
};
