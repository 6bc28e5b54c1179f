/** Shares values such as the party's size among a game's calculators. */

import { isTexts, stored } from "../storage.js";

/** @import {Texts} from "../logic/types.js" */
/** @import {Field} from "./fields.js" */

/** @type {ReturnType<typeof stored<Texts>>} */
let store;
/** @type {((words: Texts) => void)[]} */
const listeners = [];

/**
 * @param {Field[]} fields
 * @param {(texts: Texts) => void} [onChange] Follows a value from another calculator on the page.
 */
export const remembering = (fields, onChange) => {
  const sharing = fields.filter(({ box }) => box.dataset.remember);
  if (sharing.length) store ??= stored("remembered", () => ({}), isTexts);

  /** Those of these remembered values that the fields allow, by input. @param {Texts} words */
  const allowed = (words) => {
    /** @type {Texts} */
    const texts = {};
    for (const { box, input } of sharing) {
      const word = box.dataset.remember ?? "";
      try {
        if (Object.hasOwn(words, word)) texts[input.name] = `${input.parse(words[word])}`;
      } catch {
        // Another calculator allows more than this one does.
      }
    }
    return texts;
  };

  /** @param {Texts} words */
  const listener = (words) => {
    const texts = allowed(words);
    if (Object.keys(texts).length) onChange?.(texts);
  };
  listeners.push(listener);

  return {
    recall: () => (sharing.length ? allowed(store.load()) : {}),
    /** Remembers what the reader chose for an input, if it is one that is shared. @param {string} name */
    keep(name) {
      const field = sharing.find(({ input }) => input.name === name);
      const word = field?.box.dataset.remember;
      if (!field?.read() || !word) return;
      const text = allowed({ [word]: field.read() })[name];
      if (text === undefined) return;
      store.save({ ...store.load(), [word]: text });
      for (const other of listeners) if (other !== listener) other({ [word]: text });
    },
  };
};
