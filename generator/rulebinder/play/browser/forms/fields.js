/** Reads and writes one input's controls as text, and drives a number with its steppers. */

import { all, onAction, one } from "../dom.js";
import { language } from "../logic/language.js";

/** @import {Input} from "../logic/types.js" */
/** @typedef {ReturnType<typeof bindField>} Field */
/** @typedef {(name: string, isOngoing: boolean) => void} OnEdit `isOngoing` while a value is typed or a key held. */

/** @param {HTMLInputElement} control */
const isTicked = (control) => control.type === "radio" || control.type === "checkbox";

/**
 * @param {HTMLElement} box
 * @param {Input} input
 * @param {OnEdit} onEdit
 */
export const bindField = (box, input, onEdit) => {
  const controls = all("[name]", box);
  const [first] = controls;
  /** Text from an address that the controls cannot hold. It stands, and is refused, until the reader chooses. */
  let stray = "";
  /** The dice behind the total that a roll's box shows. */
  let behind = "";

  /** An amount such as "2 gp 5 sp" is a plain number to the rest of the form. @param {string} text */
  const asNumber = (text) => {
    try {
      return text && `${input.parse(text)}`;
    } catch {
      return text;
    }
  };

  /** A bare number counts the smallest unit, which the reader should see. */
  const spellAmount = () => {
    const text = first.value.trim();
    if (/^[-+]?[\d.]+$/.test(text)) first.value = input.show(Number(text));
  };

  const isAmount = first.matches(".rb-amount");
  if (isAmount) {
    // The page has the bare number, and respelling it is no edit.
    if (first.value === first.defaultValue) {
      spellAmount();
      first.defaultValue = first.value;
    }
    first.addEventListener("change", spellAmount);
  }

  /** @returns {string} */
  const read = () => {
    if (isAmount) return asNumber(first.value.trim());
    // A phone's keypad has only the decimal mark of its language.
    if (box.matches(".rb-number") && language()?.decimal === ",") return first.value.trim().replace(",", ".");
    if (box.matches(".rb-switch")) return stray || `${first.checked}`;
    const chosen = controls.filter((control) => !isTicked(control) || control.checked);
    return stray || behind || chosen.map((control) => control.value.trim()).join();
  };

  /** @param {string} given @param {string} text What the box shows, if that is not all that it is given. */
  const write = (given, text = given) => {
    stray = "";
    behind = text === given ? "" : given;
    try {
      if (text && first.type !== "text") text = `${input.parse(text)}`;
    } catch {
      stray = text;
    }
    for (const control of controls) {
      if (isTicked(control)) control.checked = (input.list ? text.split(",") : [text]).includes(control.value);
      else if (control.value !== text && !(isAmount && read() === text)) {
        control.value = text;
        if (isAmount) spellAmount();
      }
    }
    field.onWrite();
  };

  /** @param {unknown} value */
  const set = (value, isOngoing = false) => {
    write(`${value}`);
    onEdit(input.name, isOngoing);
  };

  /** @param {number} direction */
  const step = (direction, isOngoing = false) => {
    const { most } = field;
    const empty = input.optional && most !== null ? most : Number(first.placeholder);
    const now = Number((read() || `${empty}`).replace(/[−–]/, "-")) || 0;
    const allowed = input.options.map(Number).sort((one, other) => (one - other) * direction);
    let next = now + direction * input.step;
    if (allowed.length) next = allowed.find((each) => (each - now) * direction > 0) ?? now;
    if (most !== null && direction > 0) next = Math.min(next, Math.max(most, now));
    set(+Math.max(input.min ?? next, Math.min(input.max ?? next, next)).toFixed(6), isOngoing);
  };

  /** @param {string} message */
  const complain = (message) => {
    one(".rb-error", box).textContent = message;
    if (message) box.closest("details")?.setAttribute("open", "");
    for (const control of controls) {
      if (message) control.setAttribute("aria-invalid", "true");
      else control.removeAttribute("aria-invalid");
    }
  };

  /** Opens its fold if need be, and makes it ready to type over. */
  const focus = () => {
    box.closest("details")?.setAttribute("open", "");
    const control = controls.find((each) => each.checked) ?? one("[type=search]", box) ?? first;
    control.focus();
    if (control.type === "text") control.select();
  };

  onAction(box, {
    step: (direction) => step(+direction),
    negate: () => set(read().startsWith("-") ? read().slice(1) : `-${read().replace("+", "")}`),
  });
  box.addEventListener("input", ({ target }) => {
    if (!controls.includes(target)) return;
    stray = behind = "";
    field.onWrite();
    onEdit(input.name, first.type === "text");
  });
  if (box.matches(".rb-number")) {
    first.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
      const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!direction) return;
      event.preventDefault();
      step(direction, true);
    });
  }
  // A number is nearly always replaced, not added to.
  if (box.matches(".rb-number, .rb-roll")) first.addEventListener("focus", () => first.select());

  const field = {
    input,
    box,
    read,
    write,
    set,
    complain,
    focus,
    /** A maximum from a sheet: the steppers stop there, and start there if the box is empty. */
    most: /** @type {number | null} */ (null),
    onWrite: () => {},
  };
  return field;
};
