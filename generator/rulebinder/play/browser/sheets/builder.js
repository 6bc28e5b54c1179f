/** A builder: a calculator whose every input is kept on the open sheet as it is typed, finished or not. */

import { button, onAction, one } from "../dom.js";
import { answering } from "../forms/answering.js";
import { bindPresets } from "../forms/presets.js";
import { remembering } from "../forms/remembering.js";
import { _ } from "../logic/language.js";
import { NAME_IN_LINK } from "../logic/links.js";
import { figuresOf, sheetRules } from "../logic/state.js";
import { pick } from "../logic/values.js";
import { openDesk } from "./desk.js";
import { bindToolbar, nameOf } from "./toolbar.js";

/** @import {Form} from "../forms/form.js" */

/** @param {Form} form */
export const startBuilder = (form) => {
  const { section, rules } = form;
  const { figures } = sheetRules(rules);
  const view = answering(form);
  const memory = remembering(form.fields);
  const desk = openDesk(form, memory.recall);
  const list = one(".rb-sheets", section);
  const noRolls = pick(rules.start, Object.keys(rules.calculator.rolls));

  const drawList = () => {
    const hadFocus = list.contains(document.activeElement);
    const chips = desk.sheets().map((sheet) => {
      const chip = button("choose", sheet.id, nameOf(sheet));
      chip.setAttribute("aria-pressed", `${sheet === desk.current()}`);
      return chip;
    });
    list.replaceChildren(...chips);
    list.hidden = chips.length < 2;
    if (hadFocus) one("[aria-pressed=true]", list).focus();
  };
  const redraw = (isAnnounced = true) => {
    forgetPreset();
    view.update(isAnnounced);
    drawList();
    toolbar.draw();
  };
  const reopen = (rolls = noRolls, isAnnounced = true) => {
    form.write({ ...figuresOf(rules, desk.current().figures), ...rolls });
    redraw(isAnnounced);
  };

  const toolbar = bindToolbar(form, desk, reopen, redraw);
  const forgetPreset = bindPresets(section, ({ title, texts, isExample }) => {
    if (isExample) desk.add(title, pick({ ...rules.start, ...texts }, figures), false);
    else toolbar.setFigures(title, texts);
    reopen({ ...noRolls, ...pick(texts, Object.keys(noRolls)) });
  });

  form.onEdit = (name, isOngoing) => {
    memory.keep(name);
    toolbar.setFigures(_("By hand"), pick(form.read(), [name]), isOngoing ? name : "");
    redraw();
  };
  desk.onChange = () => reopen({}, false);
  onAction(section, {
    choose(id) {
      desk.open(id);
      reopen();
    },
    roll(only) {
      form.roll(only);
      redraw();
    },
    reset() {
      toolbar.setFigures(_("Reset"), rules.start);
      reopen();
    },
    copy: (format) => view.copy(nameOf(desk.current()), format),
    share: () => form.copyLink({ ...view.distinctTexts(), [NAME_IN_LINK]: desk.current().name }),
  });

  reopen(desk.followAddress(), false);
};
