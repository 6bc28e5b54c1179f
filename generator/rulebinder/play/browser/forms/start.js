/** Starts a calculator. The code for sheets is fetched only where there is a builder or a tracker. */

import { one } from "../dom.js";
import { qualifyAddress } from "./address.js";
import { bindForm } from "./form.js";

/** @param {HTMLElement} section */
const starterOf = async (section) => {
  if (one(".rb-tracker", section)) return (await import("../sheets/tracker.js")).startTracker;
  if (one(".rb-builder", section)) return (await import("../sheets/builder.js")).startBuilder;
  return (await import("./plain.js")).startPlain;
};

qualifyAddress();

/** @param {HTMLElement} section */
export const startCalculator = async (section) => {
  const [form, start] = await Promise.all([bindForm(section), starterOf(section)]);
  start(form);
};
