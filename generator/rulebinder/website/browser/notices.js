/** A notice floats under the header until the reader answers or closes it. */

import { make, messages } from "./dom.js";
import { _ } from "./logic/language.js";

/** The notice that is shown for each subject. @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * @param {string} subject A later notice on the same subject replaces this one.
 * @param {string} message
 * @param {Record<string, () => unknown>} [answers] A button for each, by its label.
 * @param {() => unknown} [onClose] Called if the reader closes it without an answer.
 */
export const notify = (subject, message, answers = {}, onClose) => {
  /** @type {(label: string, act?: () => unknown) => HTMLElement} */
  const answer = (label, act) => {
    const onclick = () => {
      withdraw(subject);
      act?.();
    };
    return make("button", { type: "button", onclick }, label);
  };
  const buttons = Object.entries(answers).map(([label, act]) => answer(label, act));
  const closer = Object.assign(answer("×", onClose), { ariaLabel: _("Close"), className: "rb-close" });
  const notice = make("div", { className: "rb-notice", role: "alert" }, make("p", {}, message), ...buttons, closer);
  withdraw(subject);
  shown.set(subject, notice);
  messages.append(notice);
};

/** @param {string} subject */
export const withdraw = (subject) => {
  shown.get(subject)?.remove();
  shown.delete(subject);
};
