/** A tracker: sheets that are always true, and one event that is entered, previewed, applied once and cleared. */

import { all, onAction, one, say } from "../dom.js";
import { bindPresets } from "../forms/presets.js";
import { remembering } from "../forms/remembering.js";
import { inputFacts, outputFacts, remarks } from "../forms/transcript.js";
import { showWorking } from "../forms/working.js";
import { clearedEvent, eventNames, outcomeOf, textsFor } from "../logic/events.js";
import { _ } from "../logic/language.js";
import { NAME_IN_LINK } from "../logic/links.js";
import { diceFor, isNoRoll } from "../logic/rolls.js";
import { figuresOf, sheetRules, stateOf } from "../logic/state.js";
import { pick, readValues } from "../logic/values.js";
import { drawCard } from "./card.js";
import { openDesk } from "./desk.js";
import { drawParty, stateLine } from "./party.js";
import { drawPreview, uncover } from "./preview.js";
import { bindToolbar, nameOf, stepText } from "./toolbar.js";

/** @import {Texts} from "../logic/types.js" */
/** @import {Outcome} from "../logic/events.js" */
/** @import {Form} from "../forms/form.js" */

/** For this long after an event, Apply does nothing unless another has been begun. */
const SETTLING_MS = 800;

/** @param {Form} form */
export const startTracker = (form) => {
  const { section, rules } = form;
  const { figures, asks, shows, event: kindInput } = sheetRules(rules);
  const eventInputs = eventNames(rules);
  const memory = remembering(form.fields);
  const desk = openDesk(form, memory.recall);

  /** The sheets that the event goes to. With none ticked, it goes to the open one. @type {Set<string>} */
  const ticked = new Set();
  /** Whether the reader has begun an event. Until then nothing is previewed, and nothing about it is an error. */
  let isEntered = false;
  /** Whether Apply was refused, so that boxes which are merely still empty are now marked too. */
  let isInsisting = false;
  let appliedAt = -Infinity;
  /** The sheet that the form was last filled from. */
  let filledFrom = { id: "", figures: /** @type {Texts} */ ({}) };

  /** The sheets that the event is for, the open one first. */
  const targets = () => {
    const open = desk.current();
    return [open, ...desk.sheets().filter((sheet) => sheet !== open && ticked.has(sheet.id))];
  };

  /** @returns {Outcome[]} */
  const outcomes = () => {
    const texts = form.read();
    return targets().map((sheet, place) =>
      outcomeOf(rules, sheet, place === 0 ? texts : pick(texts, eventInputs), desk.everyoneWith(sheet)),
    );
  };

  /** The outcome without the errors that are not yet the reader's. @param {Outcome} outcome */
  const tactful = (outcome) => {
    const texts = form.read();
    /** @param {string} name */
    const isEarly = (name) => eventInputs.includes(name) && (!isEntered || (!isInsisting && texts[name] === ""));
    const errors = isEntered ? outcome.errors : readValues(rules, pick(texts, figures)).errors;
    const due = Object.entries(errors).filter(([name]) => !isEarly(name));
    const problem = Object.keys(outcome.errors).length ? (due[0]?.[1] ?? "") : outcome.problem;
    return { ...outcome, errors: Object.fromEntries(due), problem: isEntered ? problem : "" };
  };

  const redraw = () => {
    const here = desk.sheets();
    for (const id of ticked) if (!here.some((sheet) => sheet.id === id)) ticked.delete(id);
    if (!ticked.has(desk.current().id)) ticked.clear();
    const found = outcomes();
    const { sheet } = found[0];
    const state = stateOf(rules, sheet.figures, desk.everyoneWith(sheet));
    const shown = tactful(found[0]);
    const isSeveral = found.length > 1;
    form.show({ ...shown, problem: isSeveral && found.some(({ answer }) => answer) ? "" : shown.problem });
    if (!isEntered) showWorking(section, rules.game);
    section.classList.toggle("rb-several", isSeveral);
    drawParty(form, desk, ticked);
    drawCard(form, sheet, state);
    drawPreview(form, found, state, isEntered);
    forgetPreset();
    toolbar.draw();
    return shown;
  };

  /** @param {Texts} texts What the event holds beside its starting values, if one is to be begun. */
  const setEvent = (texts = {}) => {
    form.write({ ...clearedEvent(rules), ...pick(memory.recall(), eventInputs), ...texts });
    isEntered = Object.keys(texts).length > 0;
    isInsisting = false;
  };

  /** Version 1 kept the event with the sheet. That one is put back in the form, and leaves it with the sheet. */
  const fill = () => {
    const { id, figures: held } = desk.current();
    const [was, is] = [filledFrom.figures, held].map((texts) => pick(texts, eventInputs));
    if (JSON.stringify(was) !== JSON.stringify(is)) {
      setEvent(is);
      isEntered = false;
    }
    form.write(figuresOf(rules, held));
    filledFrom = { id, figures: held };
  };
  const reopen = () => {
    fill();
    redraw();
    form.announce("");
  };

  const apply = () => {
    if (!isEntered && performance.now() - appliedAt < SETTLING_MS) return;
    const found = outcomes();
    const refused = found.find(({ change }) => !change);
    if (refused) {
      isEntered = isInsisting = true;
      redraw();
      form.field(Object.keys(refused.errors)[0])?.focus();
      const problem = refused.problem || _("Roll the dice first.");
      if (found.length > 1) say(`${nameOf(refused.sheet)}: ${problem}`);
      else if (!refused.problem) say(problem);
      return form.announce(problem);
    }
    const changes = found.flatMap(({ change }) => change ?? []);
    desk.change(changes);
    appliedAt = performance.now();
    ticked.clear();
    setEvent();
    reopen();
    form.announce(found.map(({ sheet }, place) => `${nameOf(sheet)}: ${changes[place].text}`).join(" "));
    // The keyboard goes, and the new state comes into view.
    if (document.activeElement?.matches("input")) one("[data-do=apply]", section).focus({ preventScroll: true });
    one(found.length > 1 ? ".rb-party" : ".rb-card-sheet", section).scrollIntoView({ block: "nearest" });
  };

  /** @param {string} format */
  const copy = (format) => {
    const sheet = desk.current();
    const others = desk.sheets().filter((each) => each !== sheet);
    const kept = figures.filter((name) => !shows.includes(name));
    const steps = sheet.log.slice(one(".rb-log", section).open ? 0 : -1).reverse();
    const isPreviewed = !one(".rb-preview", section).hidden;
    const event = [...inputFacts(form, eventInputs), ...outputFacts(section)];
    const parts = [
      stateLine(rules, desk, sheet),
      inputFacts(form, kept),
      ...steps.map((step) => _("Log: {change}", { change: stepText(rules, step) })),
      isPreviewed ? event.map((fact) => ({ ...fact, group: _("Not yet applied") })) : [],
      ...remarks(section),
      ...others.map((each) => `${nameOf(each)} — ${stateLine(rules, desk, each)}`),
    ];
    form.copyText(nameOf(sheet), parts, format);
  };

  const toolbar = bindToolbar(form, desk, reopen, redraw);
  const forgetPreset = bindPresets(section, ({ title, texts, isExample }) => {
    desk.add(title, pick({ ...rules.start, ...texts }, figures), false);
    fill();
    setEvent(isExample ? pick({ ...rules.start, ...texts }, eventInputs) : {});
    redraw();
  });

  // Of several sheets, only some may have a roll to make.
  form.dice = () => {
    const texts = form.read();
    const each = targets().map((sheet) =>
      diceFor(rules, textsFor(rules, sheet, pick(texts, eventInputs), desk.everyoneWith(sheet))),
    );
    const real = each.flatMap(Object.entries).filter(([, dice]) => !isNoRoll(dice));
    return { ...each[0], ...Object.fromEntries(real.reverse()) };
  };

  form.onEdit = (name, isOngoing) => {
    memory.keep(name);
    if (eventInputs.includes(name)) {
      isEntered = true;
      if (name === kindInput) isInsisting = false;
    } else {
      // Half-typed text is not a figure: the sheet goes back to what it held before the typing began.
      const texts = pick(form.read(), figures);
      const isValid = !Object.hasOwn(readValues(rules, texts).errors, name);
      toolbar.setFigures(_("By hand"), isValid ? pick(texts, [name]) : {}, isOngoing ? name : "");
    }
    const { problem, effects: own } = redraw();
    uncover(form.field(name)?.box);
    const several = targets().length > 1 ? all(".rb-preview ul > li", section) : [];
    const effects = several.map((line) => line.textContent).join(". ") || own;
    form.announce(problem || (isEntered && effects ? _("If applied: {change}", { change: effects }) : ""));
  };

  desk.onChange = () => {
    // An event that was meant for a sheet which has gone must not land on its neighbour.
    if (desk.current().id !== filledFrom.id) setEvent();
    reopen();
  };

  onAction(section, {
    apply() {
      const before = appliedAt;
      apply();
      if (appliedAt !== before) toolbar.guardTaps();
    },
    cancel() {
      toolbar.guardTaps();
      ticked.clear();
      setEvent();
      redraw();
    },
    choose(id) {
      ticked.clear();
      desk.open(id);
      reopen();
    },
    tick(ids, box) {
      for (const id of ids.split(",")) {
        if (box.checked) ticked.add(id);
        else ticked.delete(id);
      }
      if (ticked.size && !ticked.has(desk.current().id)) desk.open([...ticked][0]);
      reopen();
    },
    edit: (name) => form.field(name)?.focus(),
    roll: (only) => form.roll(only).forEach((name) => form.onEdit(name, false)),
    reset() {
      toolbar.setFigures(_("Reset"), rules.start);
      setEvent();
      reopen();
    },
    copy,
    share() {
      const texts = form.read();
      const event = isEntered ? eventInputs.filter((name) => !form.field(name)?.box.hidden) : [];
      form.copyLink({ ...pick(texts, [...event, ...figures]), [NAME_IN_LINK]: desk.current().name });
    },
  });

  // A tap on a kind of event, even the one that is already marked, begins it and leads to what must be typed.
  form.field(kindInput)?.box.addEventListener("click", (click) => {
    if (!(/** @type {Element} */ (click.target).matches("input"))) return;
    form.onEdit(kindInput, false);
    const asked = asks.map(form.field).find((field) => field && !field.box.hidden && !field.read());
    if (!click.detail) return;
    one(".rb-event", section).scrollIntoView({ block: "nearest" });
    if (asked?.box.matches(".rb-number")) asked.focus();
  });
  one(".rb-event", section).addEventListener("keydown", (/** @type {any} */ press) => {
    if (press.key !== "Enter" || !press.target.matches("[name]")) return;
    press.preventDefault();
    apply();
  });

  const linked = desk.followAddress();
  setEvent();
  fill();
  // A link's answer rests on the defaults that it leaves out.
  if (Object.keys(linked).length) setEvent({ ...pick(rules.start, eventInputs), ...linked });
  redraw();
};
