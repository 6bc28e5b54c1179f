/** A form's starting points: a row of buttons, or a menu. */

import { all, onAction, one } from "../dom.js";

/** @import {Texts} from "../logic/types.js" */
/** @typedef {{title: string, texts: Texts, isExample: boolean}} Preset */

/**
 * Gives the function that forgets which one was chosen.
 * @type {(section: HTMLElement, use: (preset: Preset) => void) => () => void}
 */
export const bindPresets = (section, use) => {
  const menu = one("select.rb-presets", section);
  /** @param {number} place */
  const mark = (place) => {
    if (menu) menu.selectedIndex = place;
    for (const notes of all("[data-preset]", section)) notes.hidden = +notes.dataset.preset !== place;
  };
  /** @param {HTMLOptionElement | HTMLButtonElement} control */
  const choose = (control) =>
    use({ title: control.textContent, texts: JSON.parse(control.value), isExample: "example" in control.dataset });

  onAction(section, { preset: (_, control) => choose(control) });
  menu?.addEventListener("change", () => {
    const place = menu.selectedIndex;
    if (menu.value) choose(menu.options[place]);
    mark(place);
  });
  return () => mark(0);
};
