/** The list in which the GM screen's panels are put in order: by its arrows, by dragging, or with the arrow keys. */

import { button, make } from "../dom.js";
import { _ } from "../logic/language.js";
import { putInOrder } from "./panels.js";
import { catchSecondTap } from "./taps.js";

/** @type {Record<string, number | undefined>} */
const STEPS_BY_KEY = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };
/** A drag this near the window's top or bottom scrolls the page. In pixels. */
const SCROLLING_ZONE = 70;
const SCROLL_PER_FRAME = 8;

/**
 * @param {HTMLElement} list
 * @param {(name: string) => string} titleOf
 * @param {(name: string, place: number) => void} onMove
 * @returns {(names: string[]) => void} Shows these names.
 */
export const arrangerOf = (list, titleOf, onMove) => {
  /** @type {Map<string, HTMLElement>} */
  const items = new Map();
  /** @type {string[]} */
  let order = [];

  /** @type {(name: string, steps: number, control: HTMLElement) => void} */
  const moveBy = (name, steps, control) => {
    const from = order.indexOf(name);
    const place = Math.max(0, Math.min(from + steps, order.length - 1));
    if (place === from) return;
    onMove(name, place);
    control.focus();
  };

  /** @type {(name: string, steps: number, sign: string) => HTMLElement} */
  const arrow = (name, steps, sign) => {
    const control = button("", "", sign);
    control.ariaLabel =
      steps < 0 ? _("Move {title} up", { title: titleOf(name) }) : _("Move {title} down", { title: titleOf(name) });
    control.addEventListener("click", (event) => {
      const move = () => moveBy(name, steps, control);
      move();
      catchSecondTap(event, move); // its neighbour's arrow is now under the finger
    });
    return control;
  };

  /** @param {string} name */
  const makeItem = (name) => {
    const grip = make("span", { className: "rb-grip", ariaHidden: true, title: _("Drag") });
    const arrows = [arrow(name, -1, "↑"), arrow(name, 1, "↓")];
    const item = make("li", {}, grip, make("span", {}, titleOf(name)), ...arrows);
    item.addEventListener("keydown", (/** @type {any} */ event) => {
      const steps = STEPS_BY_KEY[event.key];
      if (!steps) return;
      event.preventDefault();
      moveBy(name, steps, event.target);
    });
    grip.addEventListener("pointerdown", async (/** @type {PointerEvent} */ event) => {
      if (event.button !== 0) return;
      const place = await drag(item, event);
      if (place === undefined || place === order.indexOf(name)) show(order);
      else onMove(name, place);
    });
    items.set(name, item);
    return item;
  };

  /** @param {string[]} names */
  const show = (names) => {
    order = names;
    const wanted = names.map((name) => items.get(name) ?? makeItem(name));
    putInOrder(list, wanted);
    wanted.forEach((item, place) => {
      const [up, down] = item.querySelectorAll("button");
      // Not `disabled`, which would drop the focus.
      up.ariaDisabled = String(place === 0);
      down.ariaDisabled = String(place === wanted.length - 1);
    });
  };

  return show;
};

/**
 * Lets the item follow the pointer through its list. Gives the place where it is dropped, unless the drag is cancelled.
 * @type {(item: HTMLElement, start: PointerEvent) => Promise<number | undefined>}
 */
const drag = (item, start) =>
  new Promise((resolve) => {
    const listeners = new AbortController();
    let y = start.clientY;

    const everyFrame = () => {
      if (listeners.signal.aborted) return;
      scrollTowards(y, item);
      passNeighbours(item, y);
      requestAnimationFrame(everyFrame);
    };

    /** @param {PointerEvent} end */
    const finish = (end) => {
      listeners.abort();
      item.classList.remove("rb-dragged");
      if (end.type === "pointercancel") {
        resolve(undefined);
        return;
      }
      passNeighbours(item, end.clientY);
      resolve([...(item.parentElement?.children ?? [])].indexOf(item));
    };

    start.preventDefault(); // a mouse would select text
    item.classList.add("rb-dragged");
    const options = { signal: listeners.signal };
    window.addEventListener("pointermove", (event) => (y = event.clientY), options);
    window.addEventListener("pointerup", finish, options);
    window.addEventListener("pointercancel", finish, options);
    everyFrame();
  });

/** @type {(y: number, item: HTMLElement) => void} */
const scrollTowards = (y, item) => {
  if (y < SCROLLING_ZONE && item.previousElementSibling) scrollBy(0, -SCROLL_PER_FRAME);
  if (y > innerHeight - SCROLLING_ZONE && item.nextElementSibling) scrollBy(0, SCROLL_PER_FRAME);
};

/**
 * The neighbours move and not the item, since a browser ends the touch of an element that is moved.
 * @type {(item: HTMLElement, y: number) => void}
 */
const passNeighbours = (item, y) => {
  while (item.previousElementSibling && y < middleOf(item.previousElementSibling)) {
    item.after(item.previousElementSibling);
  }
  while (item.nextElementSibling && y > middleOf(item.nextElementSibling)) {
    item.before(item.nextElementSibling);
  }
};

/** @param {Element} element */
const middleOf = (element) => {
  const { top, height } = element.getBoundingClientRect();
  return top + height / 2;
};
