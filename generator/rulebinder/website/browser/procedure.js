/** Steps through a flowchart. */

import { all, onAction, one } from "./dom.js";

/** @param {HTMLElement} section */
export const startProcedure = (section) => {
  const steps = all(".rb-step", section);
  /** The steps taken, the current one last. @type {HTMLElement[]} */
  let taken = [];

  /** @param {HTMLElement[]} path */
  const follow = (path) => {
    taken = path;
    const current = taken.at(-1);
    for (const step of steps) step.ariaCurrent = step === current ? "step" : null;
    if (current) {
      current.focus();
      current.scrollIntoView({ block: "nearest" });
    } else {
      one("[data-do=begin]", section).focus();
    }
  };

  onAction(section, {
    begin: () => follow([steps[0]]),
    go: (id) => follow([...taken, one(`#${id}`, section)]),
    back: () => follow(taken.slice(0, -1)),
  });
};
