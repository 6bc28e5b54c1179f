/** Undo and Redo for the GM screen. They last as long as the tab. */

import { keptInTab } from "../session.js";

const MOST_CHANGES = 50;

/** @typedef {{ words: string, before: string[], after: string[] }} Change */

export const screenHistory = () => {
  const kept = keptInTab("changes");
  /** @type {{ done: Change[], undone: Change[] }} */
  const changes = kept.load() ?? { done: [], undone: [] };

  return {
    canUndo: () => changes.done.length > 0,
    canRedo: () => changes.undone.length > 0,

    /** @param {Change} change */
    record(change) {
      changes.done = [...changes.done, change].slice(-MOST_CHANGES);
      changes.undone = [];
      kept.save(changes);
    },

    /** Gives what is undone, and the pins without it. @param {string[]} current */
    undo(current) {
      const change = changes.done.pop();
      if (!change) return undefined;
      changes.undone.push(change);
      kept.save(changes);
      return { words: change.words, names: carriedOver(change.after, change.before, current) };
    },

    /** @param {string[]} current */
    redo(current) {
      const change = changes.undone.pop();
      if (!change) return undefined;
      changes.done.push(change);
      kept.save(changes);
      return { words: change.words, names: carriedOver(change.before, change.after, current) };
    },
  };
};

/**
 * Goes `from` one list `to` another, and keeps what another page or tab has pinned or unpinned since.
 * @type {(from: string[], to: string[], current: string[]) => string[]}
 */
const carriedOver = (from, to, current) => {
  const unpinnedSince = from.filter((name) => !current.includes(name));
  const pinnedSince = current.filter((name) => !from.includes(name) && !to.includes(name));
  return [...to.filter((name) => !unpinnedSince.includes(name)), ...pinnedSince];
};
