/** Reads and writes a form's controls as text, and drives them with steppers, chips and pickers. */

import { all, button, onAction, one, say } from "./dom.js";

/** @typedef {import("../../runtimes/js/types.js").Input} Input */
/** @typedef {ReturnType<typeof bindField>} Field */

/** @param {HTMLInputElement} control */
const isTicked = (control) => control.type === "radio" || control.type === "checkbox";

/**
 * @param {HTMLElement} box
 * @param {Input} input
 * @param {(name: string) => void} onChange
 * @param {typeof import("../../runtimes/js/ranking.js")} ranking
 */
export const bindField = (box, input, onChange, { folded, namesOf, ranked }) => {
  const controls = all("[name]", box);
  const [first] = controls;
  const search = one("[type=search]", box);
  const options = all("[data-do=add]", box);
  /** Text from an address that the controls cannot hold. It stands, and is refused, until the reader chooses. */
  let stray = "";

  const read = () =>
    stray ||
    controls
      .filter((control) => !isTicked(control) || control.checked)
      .map((control) => control.value.trim())
      .join() ||
    (box.matches(".rb-switch") ? "false" : "");

  const items = () =>
    read()
      .split(",")
      .map((item) => item.trim())
      .filter(Boolean);

  const draw = () => {
    for (const chip of all("[data-do=set]", box)) chip.ariaPressed = chip.value === read();
    one(".rb-chosen", box)?.replaceChildren(
      ...items()
        .slice(0, input.max_items + 1)
        .map((item, place) => {
          const name = options.find((option) => option.value === item)?.firstChild.data.trim() ?? item;
          return Object.assign(button("drop", place, name), { ariaLabel: `Remove ${name}` });
        }),
    );
  };

  /** @param {string} text */
  const write = (text) => {
    stray = "";
    try {
      if (text && first.type !== "text") text = `${input.parse(text)}`;
    } catch {
      stray = text;
    }
    for (const control of controls) {
      if (isTicked(control)) control.checked = (input.list ? text.split(",") : [text]).includes(control.value);
      else control.value = text;
    }
    draw();
  };

  /** @param {unknown} value */
  const set = (value) => {
    write(`${value}`);
    onChange(input.name);
  };

  /** @param {string} direction */
  const step = (direction) => {
    const now = +(read() || (input.default ?? 0)) || 0;
    const allowed = input.options.map(Number).sort((a, b) => (a - b) * +direction);
    const next = allowed.length
      ? (allowed.find((each) => (each - now) * +direction > 0) ?? now)
      : now + +direction * input.step;
    set(+Math.max(input.min ?? next, Math.min(input.max ?? next, next)).toFixed(6));
  };

  onAction(box, {
    set,
    step,
    negate: () => set(read()[0] === "-" ? read().slice(1) : `-${read().replace("+", "")}`),
    add(item, option) {
      if (!(input.unique && items().includes(item))) set([...items(), item]);
      say(`Added ${option.firstChild.data}`);
    },
    drop(place) {
      set(items().filter((_, other) => other !== +place));
      one("[data-do=drop],[data-do=add]:not([hidden]),[name]", box).focus({ preventScroll: true });
    },
  });

  /** @param {Event} event */
  const edited = ({ target }) => {
    if (target === search) {
      for (const option of options) option.hidden = !folded(option.textContent).includes(folded(search.value.trim()));
      if (options.every((option) => option.hidden)) {
        // It may be a typo.
        for (const { place } of ranked(
          search.value,
          options.map((option) => namesOf([option.firstChild.data], "")),
        ))
          options[place].hidden = false;
      }
      // The answer and a phone's keyboard would cover the matches.
      search.nextElementSibling.scrollIntoView({ block: "nearest" });
    } else {
      stray = "";
      draw();
      onChange(input.name);
    }
  };
  box.oninput = edited;

  // Arrows step a number, or move through a picker's options; Enter in its search box adds the first.
  box.onkeydown = (event) => {
    const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const stops = [search, ...options.filter((option) => !option.hidden)];
    if (direction && search) stops[stops.indexOf(event.target) + direction]?.focus();
    else if (direction && event.target === first && one(".rb-stepper", box)) step(`${-direction}`);
    else if (event.key === "Enter" && event.target === search) stops[1]?.click();
    else return;
    event.preventDefault();
  };

  /** @param {string} message */
  const complain = (message) => {
    one(".rb-error", box).textContent = message;
    if (message) box.closest("details")?.setAttribute("open", "");
    for (const control of controls) control.ariaInvalid = message ? "true" : null;
  };

  draw();
  return { input, box, read, write, complain };
};
