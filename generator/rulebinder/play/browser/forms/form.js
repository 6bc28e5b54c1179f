/** What plain calculators, builders and trackers share: a form's fields, its dice, and the drawing of an answer. */

import { all, copy, one, page, root } from "../dom.js";
import { pythonCall, statBlock } from "../logic/copying.js";
import { diceFor } from "../logic/rolls.js";
import { showText } from "../logic/words.js";
import { withInputs } from "./address.js";
import { bindField } from "./fields.js";
import { showOutputs, showWarnings } from "./result.js";
import { light, local } from "./terms.js";
import { showWorking } from "./working.js";

/** @import {Fact, Game, Rules, Texts} from "../logic/types.js" */
/** @import {Attempt} from "../logic/answer.js" */
/** @import {Field, OnEdit} from "./fields.js" */
/** @typedef {Awaited<ReturnType<typeof bindForm>>} Form */

/** @type {(section: HTMLElement) => Promise<Rules>} */
const readRules = async (section) => {
  const module = `${root}assets/rulebinder/games/${page.dataset.game}.js`;
  /** @type {Game} */
  const game = (await import(module)).meta;
  const calculator = game.calculators[section.id];
  // A control's name hides the form's own property of that name, so the form is touched as little as can be.
  const layout = JSON.parse(Element.prototype.getAttribute.call(one("form", section), "data-layout") ?? "");
  return {
    game,
    module,
    calculator,
    specs: { ...calculator.inputs, ...calculator.rolls },
    start: layout.start,
    shownFor: Object.assign(Object.create(null), layout.shown_for),
    needs: new Map(Object.entries(layout.needs)),
  };
};

/** @param {HTMLElement} section */
export const bindForm = async (section) => {
  const rules = await readRules(section);
  const { game, calculator } = rules;
  /** @type {Field[]} */
  const fields = all("[data-field]", section).map((box) => bindField(box, rules.specs[box.dataset.field], edited));
  const bindChance = rules.needs.size ? (await import("./chance.js")).bindChance : undefined;
  for (const picker of fields.filter(({ box }) => box.matches(".rb-picker"))) {
    await (await import("./picker.js")).bindPicker(picker, game);
  }

  /** @param {string} name */
  const field = (name) => fields.find(({ input }) => input.name === name);
  /** @returns {Texts} */
  const read = () => Object.fromEntries(fields.map((each) => [each.input.name, each.read()]));
  /** @param {Texts} texts */
  const write = (texts) => Object.entries(texts).forEach(([name, text]) => field(name)?.write(text));

  /** @type {Attempt | undefined} */
  let shown;
  /** @type {Element[]} */
  let lit = [];

  /** @type {OnEdit} */
  function edited(name, isOngoing) {
    chance?.clearStale(name);
    form.onEdit(name, isOngoing);
  }

  const showFolds = () => {
    for (const fold of all(".rb-fold", section)) {
      const changed = fields.filter(
        ({ box, input, read }) => fold.contains(box) && !box.hidden && read() !== rules.start[input.name],
      );
      const facts = changed.map(({ input, read }) => `${input.label}: ${showText(rules, input.name, read())}`);
      one("small", fold).textContent = facts.join(" · ");
    }
  };

  const lightRows = () => {
    const { answer, values = {} } = shown ?? {};
    const chosen = fields.flatMap(({ input, box }) =>
      box.hidden ? [] : [values[input.name]].flat().map((id) => game.tables[input.table]?.get(id)),
    );
    const rows = answer ? [...chosen, ...answer.steps.flatMap((step) => step.rows)] : [];
    lit = light(
      rows.flatMap((row) => row?.url ?? []),
      lit,
    );
  };

  /** @param {Attempt} tried */
  const show = (tried) => {
    shown = tried;
    const { answer, values, errors, hidden, problem } = tried;
    for (const { input, box, complain } of fields) {
      box.hidden = hidden.has(input.name);
      complain(errors[input.name] ?? "");
    }
    one(".rb-problem", section).textContent = problem;
    showOutputs(section, rules, answer);
    showWarnings(one(".rb-lead .rb-warnings", section), answer?.warnings ?? []);
    showWorking(section, game, answer);
    chance?.show(tried);
    showFolds();
    /** @param {string} name */
    const isUnrolled = (name) => rules.needs.has(name) && (hidden.has(name) || answer?.open.includes(name));
    const passed = Object.entries(values)
      .filter(([name]) => !isUnrolled(name))
      .filter(([name, value]) => `${value}` !== `${rules.specs[name].default}` || rules.specs[name].required);
    one(".rb-python samp", section).textContent = answer ? pythonCall(page.dataset.import, section.id, passed) : "";
    lightRows();
  };

  section.addEventListener("focusin", lightRows);
  section.addEventListener("submit", (event) => event.preventDefault());

  const form = {
    section,
    rules,
    fields,
    field,
    read,
    write,
    show,
    /** @type {OnEdit} */
    onEdit: () => {},
    /** The dice that its rolls are made with. */
    dice: () => diceFor(rules, read()),
    /** Rolls one roll's dice, or all that are shown, and gives their names. @type {(only: string) => string[]} */
    roll: (only) => chance?.roll(only) ?? [],
    /** Tells a screen reader the outcome of a change. @param {string} text */
    announce(text) {
      one(".rb-summary", section).textContent = text;
    },
    /** @type {(title: string, parts: (string | Fact[])[], format: string) => void} */
    copyText: (title, parts, format) => void copy(statBlock(title, parts, format === "markdown")),
    /** @param {Texts} texts */
    copyLink: (texts) => copy(`${withInputs(local(game, calculator.url), section.id, texts)}`),
  };
  /** @type {ReturnType<NonNullable<typeof bindChance>> | undefined} */
  const chance = bindChance?.(section, rules, fields, form);
  return form;
};
