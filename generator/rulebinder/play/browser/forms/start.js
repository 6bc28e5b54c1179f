/** Starts a calculator. The code for sheets is fetched only where there is a builder or a tracker. */

import { all, one } from "../dom.js";
import { qualifyAddress } from "./address.js";
import { bindForm } from "./form.js";

/** @param {HTMLElement} section */
const starterOf = async (section) => {
  if (one(".rb-tracker", section)) return (await import("../sheets/tracker.js")).startTracker;
  if (one(".rb-builder", section)) return (await import("../sheets/builder.js")).startBuilder;
  return (await import("./plain.js")).startPlain;
};

/** @param {any} control */
const wasTouched = (control) => {
  if (control.options) return control.value !== (one("[selected]", control) ?? control.options[0])?.value;
  return ["checkbox", "radio"].includes(control.type)
    ? control.checked !== control.defaultChecked
    : control.value !== control.defaultValue;
};

/**
 * A reader may begin before the script has come, and starting the form fills it anew.
 * @type {(form: import("./form.js").Form) => () => void}
 */
const whatWasEntered = (form) => {
  const nameBox = one(".rb-name", form.section);
  const name = nameBox?.value;
  const entered = form.fields
    .filter(({ box }) => !box.matches(".rb-picker") && all("input, select", box).some(wasTouched))
    .map(({ input, read }) => [input.name, read()]);
  return () => {
    if (name) Object.assign(nameBox, { value: name }).dispatchEvent(new Event("input"));
    for (const [field, text] of entered) {
      form.write({ [field]: text });
      form.onEdit(field, false);
    }
  };
};

qualifyAddress();

/** @param {HTMLElement} section */
export const startCalculator = async (section) => {
  const [form, start] = await Promise.all([bindForm(section), starterOf(section)]);
  const enterAgain = whatWasEntered(form);
  start(form);
  enterAgain();
};
