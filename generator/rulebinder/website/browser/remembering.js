/** Shares values such as the party's size among a game's calculators. */

import { isTexts, stored } from "./storage.js";

/** @typedef {Record<string, string>} Texts */

/** @type {ReturnType<typeof stored<Texts>>} */
let remembered;
/** @type {((texts: Texts) => void)[]} */
const listeners = [];

/**
 * Fills in the remembered values that these fields allow, and gives the function that remembers another.
 * @param {import("./fields.js").Field[]} fields
 * @param {(() => void) | false} onChange Follows a value from another calculator on the page; false to ignore those.
 */
export const remember = (fields, onChange) => {
  /** Gives whether a field took one. @param {Texts} texts */
  const recall = (texts) =>
    fields.filter(({ box, input, write }) => {
      const word = box.dataset.remember ?? "";
      try {
        if (Object.hasOwn(texts, word)) write(`${input.parse(texts[word])}`);
      } catch {
        return false;
      }
      return Object.hasOwn(texts, word);
    }).length;
  /** @param {Texts} texts */
  const listener = (texts) => onChange && recall(texts) && onChange();

  remembered ??= stored("remembered", () => ({}), isTexts);
  recall(remembered.load());
  listeners.push(listener);
  /** @param {Texts} texts */
  return (texts) => {
    remembered.save({ ...remembered.load(), ...texts });
    for (const other of listeners) if (other !== listener) other(texts);
  };
};
