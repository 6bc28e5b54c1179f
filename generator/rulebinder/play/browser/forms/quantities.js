/** How many there are of each thing chosen in a list with quantities. The list itself holds an item once for each. */

import { all, button, make, onAction, one, say } from "../dom.js";
import { _ } from "../logic/language.js";

/** @import {Field} from "./fields.js" */

/** @type {(item: string, items: string[]) => number} */
const quantityOf = (item, items) => items.filter((other) => other === item).length;

/** @type {(item: string, name: string, items: string[]) => HTMLElement} */
export const drawQuantity = (item, name, items) => {
  const quantity = quantityOf(item, items);
  const fewer = button("fewer", item, quantity > 1 ? "−" : "×");
  fewer.setAttribute("aria-label", quantity > 1 ? _("Decrease {name}", { name }) : _("Remove {name}", { name }));
  const more = button("more", item, "+");
  more.setAttribute("aria-label", _("Increase {name}", { name }));
  const box = make("input", { type: "text", value: `${quantity}` });
  box.setAttribute("inputmode", "numeric");
  box.setAttribute("aria-label", _("Quantity of {name}", { name }));
  box.dataset.item = item;
  const holder = make("span", {}, fewer, box, more);
  holder.className = "rb-quantity";
  return holder;
};

/** @type {(field: Field, items: () => string[]) => void} */
export const bindQuantities = (field, items) => {
  const { box, input } = field;

  /** Gives the quantity that there is room for. @type {(item: string, wanted: number) => number} */
  const setQuantity = (item, wanted) => {
    const before = items();
    const room = input.max_items - before.length + quantityOf(item, before);
    if (wanted > room) say(_("{name} holds {count} at most.", { name: input.label, count: input.max_items }));
    const quantity = Math.min(wanted, room);
    /** @param {string} each */
    const repeats = (each) => Array(each === item ? quantity : quantityOf(each, before)).fill(each);
    field.set([...new Set(before)].flatMap(repeats));
    return quantity;
  };

  /** The list is drawn anew, so the focus has to be put back. @type {(action: string, change: number) => (item: string) => void} */
  const stepper = (action, change) => (item) => {
    setQuantity(item, quantityOf(item, items()) + change);
    const same = all(`[data-do=${action}]`, box).find((each) => each.value === item);
    (same ?? one("[data-do=fewer],[data-do=add]:not([hidden])", box))?.focus({ preventScroll: true });
  };

  onAction(box, { fewer: stepper("fewer", -1), more: stepper("more", 1) });
  box.addEventListener("focusin", (/** @type {any} */ { target }) => target.dataset.item && target.select());
  box.addEventListener("change", (/** @type {any} */ { target }) => {
    const { item } = target.dataset;
    if (!item) return;
    const text = target.value.trim();
    target.value = /^\d+$/.test(text) ? setQuantity(item, Number(text)) : quantityOf(item, items());
  });
};
