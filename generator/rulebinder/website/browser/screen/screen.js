/** The GM screen: which panels it shows, in which order, and the way back from any change. */

import { all, onAction, one, say } from "../dom.js";
import { _ } from "../logic/language.js";
import { notify, withdraw } from "../notices.js";
import { arrangerOf } from "./arranging.js";
import { screenHistory } from "./history.js";
import { panelsOf } from "./panels.js";
import { defaultPins, markPinButtons, onPinButton, storedPins, toggled } from "./pins.js";
import { isByKeyboard } from "./taps.js";

const UNDO_OFFERED_MILLISECONDS = 10_000;

/** @type {(element: HTMLElement, enhance: (scope: ParentNode) => void) => Promise<void>} */
export const startScreen = async (element, enhance) => {
  const controls = one(".rb-screen-controls", element);
  const undoButton = one("[data-do=undo]", controls);
  const redoButton = one("[data-do=redo]", controls);
  const boxes = all("input[data-pin]", controls);
  const pinnable = new Map(boxes.map((box) => [box.dataset.pin, pinnableOf(box)]));
  const panels = panelsOf(one(".rb-panels", element), pinnable, enhance);
  const history = screenHistory();
  const pins = storedPins(() => show());
  let offerTimer = 0;

  /** @param {string} name */
  const titleOf = (name) => pinnable.get(name)?.title ?? name;
  const shownNames = () => [...new Set(pins.load())].filter((name) => pinnable.has(name));

  /** An entry with a page of its own becomes pinnable once it is pinned. @param {string} name */
  const findEntry = async (name) => {
    const rows = boxes.find((box) => name.startsWith(`${box.dataset.pin}/`))?.dataset.rows;
    if (!rows) return;
    try {
      const { findPinned } = await import("../lists/pinned.js");
      const entry = await findPinned(name, rows);
      if (entry) pinnable.set(name, entry);
    } catch {
      say(_("A pinned entry could not be loaded."));
    }
  };

  const show = async () => {
    const entries = pins.load().filter((name) => name.includes("/") && !pinnable.has(name));
    if (entries.length > 0) await Promise.all(entries.map(findEntry));
    const names = shownNames();
    for (const box of boxes) box.checked = names.includes(box.dataset.pin);
    undoButton.ariaDisabled = !history.canUndo();
    redoButton.ariaDisabled = !history.canRedo();
    showOrder(names);
    await panels.load(names);
    const latest = shownNames(); // they may have changed while a page was fetched
    panels.show(latest);
    markPinButtons(latest);
  };

  /** @param {string[]} names */
  const save = (names) => {
    withdraw("screen");
    pins.save(names);
    show();
  };

  /** Tells whether anything changed. @type {(words: string, after: string[]) => boolean} */
  const change = (words, after) => {
    const before = pins.load();
    if (before.join() === after.join()) return false;
    history.record({ words, before, after });
    save(after);
    return true;
  };

  /** Undo is offered on the spot, since its button may be far up the page. @type {(words: string, after: string[]) => void} */
  const changeAndOfferUndo = (words, after) => {
    if (!change(words, after)) return;
    notify("screen", `${words}.`, { [_("Undo")]: undo });
    clearTimeout(offerTimer);
    offerTimer = setTimeout(() => withdraw("screen"), UNDO_OFFERED_MILLISECONDS);
  };

  const undo = () => {
    const step = history.undo(pins.load());
    if (step) save(step.names);
    say(step ? _("Undone: {change}", { change: step.words }) : _("There is nothing to undo."));
  };

  const redo = () => {
    const step = history.redo(pins.load());
    if (step) save(step.names);
    say(step ? _("Redone: {change}", { change: step.words }) : _("There is nothing to redo."));
  };

  const showOrder = arrangerOf(one(".rb-arranger ol", controls), titleOf, (name, place) => {
    const names = shownNames().filter((each) => each !== name);
    names.splice(place, 0, name);
    const unknown = pins.load().filter((each) => !pinnable.has(each));
    const words = _("Moved {title} to place {number} of {total}", {
      title: titleOf(name),
      number: place + 1,
      total: names.length,
    });
    change(words, [...names, ...unknown]);
    one(".rb-arranger [role=status]", controls).textContent = words;
  });

  for (const box of boxes) {
    box.addEventListener("change", () => {
      const name = box.dataset.pin;
      const title = titleOf(name);
      change(
        box.checked ? _("Pinned {title}", { title }) : _("Unpinned {title}", { title }),
        toggled(pins.load(), name),
      );
    });
  }
  onPinButton((name, button, click) => {
    if (isByKeyboard(click)) focusNeighbour(button, undoButton);
    changeAndOfferUndo(_("Unpinned {title}", { title: titleOf(name) }), toggled(pins.load(), name));
  });
  onAction(controls, {
    undo,
    redo,
    restore: () => changeAndOfferUndo(_("Went back to the default"), defaultPins()),
    clear: () => changeAndOfferUndo(_("Unpinned all"), []),
  });
  await show();
};

/** @type {(box: any) => import("./panels.js").Pinnable} */
const pinnableOf = (box) => ({
  title: box.parentNode.textContent,
  page: new URL(box.dataset.page, location.href),
  anchor: box.dataset.pin,
});

/**
 * Moves the focus off a panel that is about to go.
 * @type {(button: HTMLElement, fallback: HTMLElement) => void}
 */
const focusNeighbour = (button, fallback) => {
  const buttons = all("button[data-pin]");
  const place = buttons.indexOf(button);
  (buttons[place + 1] ?? buttons[place - 1] ?? fallback).focus();
};
