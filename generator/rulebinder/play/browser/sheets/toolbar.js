/** What builders and trackers both offer for their sheets: a name, Add, Copy, Remove, Undo, Redo and the log. */

import { all, make, onAction, one, say } from "../dom.js";
import { patched } from "../logic/book.js";
import { changesInWords } from "../logic/events.js";
import { _ } from "../logic/language.js";
import { figuresOf, sheetRules } from "../logic/state.js";
import { pick } from "../logic/values.js";
import { oncePerTap } from "./taps.js";

/** @import {Rules, Sheet, Step, Texts} from "../logic/types.js" */
/** @import {Way} from "../logic/book.js" */
/** @import {Form} from "../forms/form.js" */
/** @import {Desk} from "./desk.js" */

/** @param {Sheet} sheet */
export const nameOf = (sheet) => sheet.name || _("Unnamed");

/** A step from version 1 has no words of its own. @type {(rules: Rules, step: Step) => string} */
export const stepText = (rules, { text, before, after }) =>
  text ||
  _("Earlier: {change}", {
    change: changesInWords(rules, { figures: patched({}, before) }, patched({}, after), []) || _("no change"),
  });

/**
 * @param {Form} form
 * @param {Desk} desk
 * @param {() => void} reopen Draws the open sheet anew, its fields too.
 * @param {() => void} redraw Draws all but the fields.
 */
export const bindToolbar = (form, desk, reopen, redraw) => {
  const { section, rules } = form;
  const { noun } = sheetRules(rules);
  const nameBox = one(".rb-name", section);
  const log = one(".rb-log", section);
  const guardTaps = oncePerTap(section);

  /** Sets figures of the open sheet, as one step. @type {(why: string, texts: Texts, key?: string) => void} */
  const setFigures = (why, texts, key) =>
    desk.edit((sheet) => {
      const held = figuresOf(rules, sheet.figures);
      const differing = Object.keys(held).filter((name) => Object.hasOwn(texts, name) && texts[name] !== held[name]);
      const figures = pick(texts, differing);
      const changes = changesInWords(rules, sheet, figures, desk.everyoneWith(sheet));
      return { text: `${why}: ${changes || _("no change")}`, patch: { figures } };
    }, key);

  /** @param {Way} way */
  const walk = (way) => {
    if (!desk.canWalk(way))
      return say(way === "undo" ? _("There is nothing to undo.") : _("There is nothing to redo."));
    const walked = desk.walk(way);
    reopen();
    const what = walked.length > 1 ? "" : ` ${stepText(rules, walked[0].step)}`;
    const names = walked.map(({ sheet }) => nameOf(sheet)).join(", ");
    say((way === "undo" ? _("Undone for {names}.", { names }) : _("Redone for {names}.", { names })) + what);
  };

  const opened = () => {
    reopen();
    nameBox.focus();
    nameBox.select();
  };

  onAction(section, {
    walk: (way) => walk(/** @type {Way} */ (way)),
    join() {
      guardTaps();
      desk.add(`${noun} ${desk.sheets().length + 1}`, desk.startingFigures(), true);
      opened();
    },
    duplicate() {
      guardTaps();
      const sheet = desk.current();
      desk.add(nameOf(sheet), figuresOf(rules, sheet.figures), true);
      reopen();
      say(_("Added {name}.", { name: desk.current().name }));
    },
    leave() {
      guardTaps();
      const sheet = desk.current();
      const isGuest = desk.isGuest(sheet);
      desk.remove();
      reopen();
      if (!isGuest && desk.canWalk("undo")) say(_("Removed {name}. Undo brings it back.", { name: nameOf(sheet) }));
    },
    keep() {
      desk.keepGuest();
      reopen();
    },
    async start(target) {
      guardTaps();
      (await import("./starting.js")).startIn(form, desk, target);
    },
  });

  nameBox.addEventListener("input", () => {
    const name = nameBox.value;
    desk.edit(
      (sheet) => ({
        text: _("Renamed: {old} → {name}", { old: nameOf(sheet), name: name || _("Unnamed") }),
        patch: { name },
      }),
      "_name",
    );
    redraw();
  });
  section.addEventListener("focusout", desk.endTyping);

  const drawLog = () => {
    const steps = log.open ? [...desk.current().log].reverse() : [];
    one("ol", log).replaceChildren(...steps.map((step) => make("li", {}, stepText(rules, step))));
  };
  log.addEventListener("toggle", drawLog);

  const draw = () => {
    const sheet = desk.current();
    if (nameBox.value !== sheet.name) nameBox.value = sheet.name;
    for (const way of /** @type {Way[]} */ (["undo", "redo"])) {
      for (const button of all(`[data-do=walk][value=${way}]`, section))
        button.setAttribute("aria-disabled", !desk.canWalk(way));
    }
    one(".rb-guest", section).hidden = !desk.isGuest(sheet);
    drawLog();
  };
  return { draw, setFigures, guardTaps };
};
