/** Starts a sheet in another calculator from the open one, and goes there. */

import { say } from "../dom.js";
import { withInputs } from "../forms/address.js";
import { local } from "../forms/terms.js";
import { attempt } from "../logic/answer.js";
import { add, freeName, living, newSheet } from "../logic/book.js";
import { _ } from "../logic/language.js";
import { NAME_IN_LINK } from "../logic/links.js";
import { figuresOf, sheetRules } from "../logic/state.js";
import { allowed, isTracker } from "../logic/values.js";
import { typed } from "../logic/words.js";
import { askToPersist } from "../storage.js";
import { bookStore, OPEN_SHEET } from "./store.js";
import { nameOf } from "./toolbar.js";

/** @import {Texts} from "../logic/types.js" */
/** @import {Form} from "../forms/form.js" */
/** @import {Desk} from "./desk.js" */

/** @type {(form: Form, desk: Desk, targetName: string) => void} */
export const startIn = (form, desk, targetName) => {
  const { rules } = form;
  const target = rules.game.calculators[targetName];
  const { copies, sets } = sheetRules(rules).starts[targetName];
  const source = desk.current();
  const held = figuresOf(rules, source.figures);
  const answer = isTracker(rules) ? undefined : attempt(rules, form.read()).answer;

  /** @type {Texts} */
  const figures = {};
  for (const name of target.sheet?.figures ?? []) {
    const input = target.inputs[name];
    const from = copies[name];
    if (Object.hasOwn(sets, name)) figures[name] = typed(sets[name]);
    else if (!Object.hasOwn(copies, name)) figures[name] = typed(input.default);
    else if (Object.hasOwn(held, from)) figures[name] = held[from] || typed(rules.specs[from].default);
    else if (answer?.isKnown(from)) figures[name] = typed(answer.plain[from]);
    else return say(_("Roll the dice first."));
    try {
      if (figures[name]) input.parse(figures[name]);
    } catch {
      return say(
        _("{title} cannot hold {name} {value}: it takes {allowed}.", {
          title: target.title,
          name: input.label,
          value: figures[name],
          allowed: allowed(input),
        }),
      );
    }
  }

  const store = bookStore(target, () => {});
  const book = store.load();
  const sheet = newSheet(freeName(living(book), nameOf(source)), figures);
  add(book, sheet, _("Started from the {title}", { title: rules.calculator.title }));
  book.current = sheet.id;
  const address = local(rules.game, target.url);
  // What cannot be saved still arrives, as a link does.
  if (!store.save(book))
    return location.assign(withInputs(address, targetName, { ...figures, [NAME_IN_LINK]: sheet.name }));
  askToPersist();
  store.open.write(sheet.id);
  const section = document.getElementById(targetName);
  if (!section) return location.assign(address);
  section.dispatchEvent(new CustomEvent(OPEN_SHEET, { detail: sheet.id }));
  section.scrollIntoView();
};
