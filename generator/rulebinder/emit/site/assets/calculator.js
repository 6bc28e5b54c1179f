/** Runs a calculator's form on the game's own module. */

import { solve } from "./answer.js";
import { all, copy, onAction, one, page, say } from "./dom.js";
import { bindField } from "./fields.js";
import { light, local, python, showAnswer, statBlock } from "./result.js";
import { isTexts, stored } from "./storage.js";
import { track } from "./tracker.js";

/** @typedef {Record<string, string>} Texts */

/** @type {ReturnType<typeof stored<Texts>>} */
let remembered;
/** Tells each calculator on the page of a remembered value. @type {((texts: Texts, origin: Element) => void)[]} */
const listeners = [];

/** @param {HTMLElement} section */
export const startCalculator = async (section) => {
  /** @type {import("../../js/runtime/types.js").Game} */
  const game = (await import(`./games/${page.dataset.game}.js`)).meta;
  remembered ??= stored("remembered", () => ({}), isTexts);
  const { id } = section;
  const calculator = game.calculators[id];
  // A control's name hides the form's own property of that name, so the form is touched as little as can be.
  /** @param {string} name */
  const data = (name) => JSON.parse(Element.prototype.getAttribute.call(one("form", section), `data-${name}`) ?? "");
  /** @type {Texts} */
  const blank = data("start");
  /** @type {Map<string, string[]>} */
  const needs = new Map(Object.entries(data("needs")));
  const specs = { ...calculator.inputs, ...calculator.rolls };
  const fields = all("[data-field]", section).map((box) => bindField(box, specs[box.dataset.field], edited));
  /** @param {string} name */
  const field = (name) => fields.find(({ input }) => input.name === name);
  /** @type {import("./answer.js").Answer | undefined} */
  let answer;
  /** @type {Record<string, any>} */
  let values = {};
  /** @type {Element[]} */
  let lit = [];
  /** @type {ReturnType<typeof track> | undefined} */
  let tracker;

  const read = () => Object.fromEntries(fields.map((each) => [each.input.name, each.read()]));
  /** @param {Texts} texts */
  const write = (texts) => Object.entries(texts).forEach(([name, text]) => field(name)?.write(text));

  /** Checks each field, and says whether all are right. A hidden one counts as untouched. */
  const gather = () => {
    const texts = read();
    values = {};
    return !fields.filter(({ input, box, complain }) => {
      const conditions = Object.entries(JSON.parse(box.dataset.shownFor ?? "{}"));
      box.hidden = !conditions.every(([name, allowed]) => allowed.includes(texts[name] || blank[name]));
      const text = (box.hidden ? blank : texts)[input.name];
      let message = !text && input.required ? `Enter ${input.allows}.` : "";
      try {
        if (text || input.list) values[input.name] = input.parse(text);
      } catch (error) {
        message = explain(error);
      }
      complain(message);
      return message;
    }).length;
  };

  /** A message names an input by its label here. @param {any} error */
  const explain = (error) => error.message.replace(/`(.*?)`/g, (/** @type {string} */ _, /** @type {string} */ name) => field(name)?.input.label ?? `“${name}”`);

  const update = () => {
    let problem = "Fix the marked field to see an answer.";
    answer = undefined;
    try {
      if (gather()) answer = solve(calculator, values, (name) => !field(name)?.box.hidden, needs);
    } catch (/** @type {any} */ error) {
      const culprit = field(error.input);
      if (culprit && !culprit.box.hidden) culprit.complain(explain(error));
      else problem = explain(error);
    }
    one(".rb-problem", section).textContent = answer ? "" : problem;
    showAnswer(section, game, answer);
    for (const roll of all(".rb-roll button", section)) roll.textContent = `Roll ${answer?.dice[roll.value] ?? ""}`;
    for (const action of all("[data-do=copy],[data-do=apply]", section)) action.disabled = !answer;
    const given = Object.entries(values).filter(([name, value]) => `${value}` !== `${specs[name].default}`);
    const call = given.map(([name, value]) => `${name}=${python(value)}`).join(", ");
    one(".rb-python samp", section).textContent = answer ? `${page.dataset.import}\n\n${page.dataset.import.split(" ")[3]}.${id}(${call})` : "";
    lightRows();
  };

  const lightRows = () => {
    const chosen = fields.flatMap(({ input }) => [values[input.name]].flat().map((row) => game.tables[input.table]?.get(row)));
    lit = light(answer ? [...chosen, ...answer.steps.flatMap((step) => step.rows)].flatMap((row) => row?.url ?? []) : [], lit);
  };

  /** Puts the inputs into an address, as `?fall.feet=20#fall`. @param {URL} url */
  const withInputs = (url) => {
    for (const { input, box, read } of fields) {
      const isImplied = read() === blank[input.name] && !input.required && !box.dataset.remember && !tracker;
      if (isImplied) url.searchParams.delete(`${id}.${input.name}`);
      else url.searchParams.set(`${id}.${input.name}`, read());
    }
    url.search = url.search.replaceAll("%2C", ",");
    url.hash = id;
    return url.href;
  };

  /** @param {Element} element */
  const groupOf = (element) => /** @type {any} */ (element.closest("[data-group]")).dataset.group;
  const outputs = () =>
    all("output[data-value]", section).map((element) => ({ group: groupOf(element), label: calculator.outputs[element.name].label, shown: element.textContent }));

  /** Follows a change that the reader made. @param {Texts} [texts] */
  const change = (texts = {}) => {
    write(texts);
    update();
    tracker?.keep();
    one(".rb-summary", section).textContent = answer
      ? [...outputs().map(({ label, shown }) => `${label} ${shown}`), ...answer.warnings].join(" · ")
      : one(".rb-error:not(:empty)", section).textContent;
    history.replaceState(history.state, "", withInputs(new URL(location.href)));
  };

  /** @param {string} name */
  function edited(name) {
    const word = field(name)?.box.dataset.remember;
    change();
    if (!word || !Object.hasOwn(values, name)) return;
    const texts = { [word]: `${values[name]}` };
    remembered.save({ ...remembered.load(), ...texts });
    for (const listener of listeners) listener(texts, section);
  }

  /** Takes the remembered values that this calculator allows. @param {Texts} texts */
  const recall = (texts) => {
    for (const each of fields) {
      try {
        const word = each.box.dataset.remember ?? "";
        if (Object.hasOwn(texts, word)) each.write(`${each.input.parse(texts[word])}`);
      } catch {
        // It keeps its own value.
      }
    }
  };

  const fromAddress = () =>
    Object.fromEntries([...new URLSearchParams(location.search)].flatMap(([key, text]) => (key.startsWith(`${id}.`) ? [[key.slice(id.length + 1), text]] : [])));
  const isInAddress = () => Object.keys(fromAddress()).length > 0;

  /** @param {string} json */
  const preset = (json) => {
    tracker?.mark();
    change({ ...blank, ...JSON.parse(json) });
  };

  /** Rolls one roll's dice, or all that are shown. @param {string} [only] */
  const roll = (only) => {
    const rolls = fields.filter(({ input, box }) => needs.has(input.name) && !box.hidden && (!only || input.name === only));
    for (const each of rolls) each.write("");
    update();
    change(Object.fromEntries(rolls.map(({ input }) => [input.name, `${answer?.dice[input.name].roll() ?? ""}`])));
  };

  onAction(section, {
    preset,
    roll,
    share: () => copy(withInputs(local(game, calculator.url))),
    copy(format) {
      const inputs = fields
        .filter(({ input, box }) => !box.hidden && Object.hasOwn(values, input.name) && `${values[input.name]}`)
        .map(({ input, box }) => {
          const shown = [values[input.name]].flat().map((item) => game.tables[input.table]?.get(item)?.name ?? item);
          return { group: groupOf(box), label: input.label, shown: input.table ? shown.join(", ") : input.show(values[input.name]) };
        });
      copy(statBlock(tracker?.name() ?? calculator.title, [inputs, outputs()], answer?.warnings ?? [], format === "markdown"));
    },
    apply() {
      const fed = Object.values(calculator.outputs).filter((output) => output.feeds);
      if (!fed.every(({ name }) => answer?.isKnown(name))) return say("Roll the dice first.");
      const texts = Object.fromEntries([
        ...Object.keys(calculator.rolls).map((name) => [name, ""]),
        ...fed.map(({ name, feeds }) => [feeds, `${answer?.plain[name] ?? ""}`]),
      ]);
      tracker?.mark();
      change(texts);
      say(`Now: ${fed.map(({ feeds }) => `${specs[feeds].label} ${texts[feeds]}`).join(", ")}`);
    },
  });
  one("select.rb-presets", section)?.addEventListener("change", (/** @type {any} */ { target }) => target.value && preset(target.value));
  section.addEventListener("focusin", lightRows);
  section.onsubmit = (event) => event.preventDefault();

  recall(remembered.load());
  if (one(".rb-tracker", section)) tracker = track(section, { blank, read, write, update, change }, fromAddress());
  write(fromAddress());
  update();
  listeners.push((texts, origin) => {
    if (origin === section || tracker) return;
    recall(texts);
    update();
    if (isInAddress()) history.replaceState(history.state, "", withInputs(new URL(location.href)).replace(/#.*/, location.hash));
    origin.dispatchEvent(new Event("focusin"));
  });
};
