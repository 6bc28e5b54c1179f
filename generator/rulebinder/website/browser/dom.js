/** Small helpers for the page. Text only ever enters it as text. */

import { _ } from "./logic/language.js";

const MESSAGE_MILLISECONDS = 3000;

/** The site's root, whatever path it is served under. */
export const root = new URL("../../", import.meta.url);

/** @type {(selector: string, scope?: ParentNode) => any} */
export const one = (selector, scope = document) => scope.querySelector(selector);

/** @type {(selector: string, scope?: ParentNode) => any[]} */
export const all = (selector, scope = document) => [...scope.querySelectorAll(selector)];

/** Holds what a game's page says of itself: `game`, `pins` and `import`. */
export const page = one("#rb--page");

/** @type {(tag: string, properties: object, ...children: (Node | string)[]) => any} */
export const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

/** @type {(action: string, value: unknown, ...children: (Node | string)[]) => HTMLButtonElement} */
export const button = (action, value, ...children) => {
  const element = make("button", { type: "button", value }, ...children);
  element.dataset.do = action;
  return element;
};

/**
 * Runs the action that a clicked element names in `data-do`.
 * @type {(scope: Element, actions: Record<string, (value: string, element: any) => unknown>) => void}
 */
export const onAction = (scope, actions) =>
  scope.addEventListener("click", (/** @type {any} */ event) => {
    const element = event.target.closest("[data-do]");
    actions[element?.dataset.do]?.(element.value, element);
  });

const toast = make("div", { className: "rb-toast", role: "status" });
let toastTimer = 0;

/** Floats under the header, and holds all that the site says to the reader. */
export const messages = document.body.appendChild(make("div", { className: "rb-messages" }, toast));

/** Shows a message for a moment, and announces it. @param {string} message */
export const say = (message) => {
  toast.replaceChildren(make("p", {}, message));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), MESSAGE_MILLISECONDS);
};

/** @param {string} text */
export const copy = async (text) => {
  try {
    await navigator.clipboard.writeText(text);
    say(_("Copied"));
  } catch {
    // A site served without HTTPS has no clipboard.
    prompt(_("Copy this:"), text);
  }
};
