/** What is pinned to a game's GM screen, and the Pin buttons on all of its pages. */

import { all, page } from "../dom.js";
import { isTexts, stored } from "../storage.js";
import { catchSecondTap } from "./taps.js";

/** @returns {string[]} */
export const defaultPins = () => JSON.parse(page.dataset.pins);

/**
 * The pinned names, in order. Some may be of entries that this release lacks.
 * @param {() => void} onChange Called when another tab changes them.
 */
export const storedPins = (onChange) =>
  stored("pins", defaultPins, (names) => Array.isArray(names) && isTexts(names), onChange);

/** @type {(names: string[], name: string) => string[]} */
export const toggled = (names, name) =>
  names.includes(name) ? names.filter((each) => each !== name) : [...names, name];

/** @param {(name: string, button: HTMLElement, click: MouseEvent) => void} onPress */
export const onPinButton = (onPress) =>
  page.addEventListener("click", (/** @type {any} */ event) => {
    const button = event.target.closest("button[data-pin]");
    if (!button) return;
    catchSecondTap(event);
    onPress(button.dataset.pin, button, event);
  });

/** @param {string[]} names */
export const markPinButtons = (names) => {
  for (const button of all("button[data-pin]")) button.ariaPressed = names.includes(button.dataset.pin);
};

/** On any page of a game but its screen. */
export const startPins = () => {
  const mark = () => markPinButtons(pins.load());
  const pins = storedPins(mark);
  onPinButton((name) => {
    pins.save(toggled(pins.load(), name));
    mark();
  });
  mark();
};
