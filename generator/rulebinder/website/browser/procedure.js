/** Steps through a flowchart. */

import { all, onAction, one } from "./dom.js";

/** @param {HTMLElement} section */
export const startProcedure = (section) => {
  const steps = all(".rb-step", section);
  /** @type {HTMLElement[]} */
  let trail = [];

  /** @param {HTMLElement[]} next */
  const walk = (next) => {
    trail = next;
    const here = trail.at(-1);
    for (const step of steps) step.ariaCurrent = step === here ? "step" : null;
    (here ?? one("[data-do=begin]", section)).focus();
    here?.scrollIntoView({ block: "nearest" });
  };

  onAction(section, {
    begin: () => walk([steps[0]]),
    go: (id) => walk([...trail, one(`#${id}`, section)]),
    back: () => walk(trail.slice(0, -1)),
  });
};
