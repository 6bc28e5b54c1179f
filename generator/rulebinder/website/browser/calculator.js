/** Runs a calculator's form on the game's own module. */

import { fromAddress, withInputs } from "./address.js";
import { solve } from "./answer.js";
import { isTelling, pythonCall, statBlock } from "./copying.js";
import { all, copy, onAction, one, page, root, say } from "./dom.js";
import { bindField } from "./fields.js";
import { remember } from "./remembering.js";
import { light, local, showAnswer, showValue } from "./result.js";
import { track } from "./tracker.js";

/** @param {HTMLElement} section */
export const startCalculator = async (section) => {
  /** @type {import("../../runtimes/js/types.js").Game} */
  const game = (await import(`./games/${page.dataset.game}.js`)).meta;
  const ranking = await import(`${root}assets/rulebinder/games/_runtime/index.js`);
  const { id } = section;
  const calculator = game.calculators[id];
  // A control's name hides the form's own property of that name, so the form is touched as little as can be.
  /** @param {string} name */
  const data = (name) => JSON.parse(Element.prototype.getAttribute.call(one("form", section), `data-${name}`) ?? "");
  /** @type {Record<string, string>} */
  const blank = data("start");
  /** @type {Map<string, string[]>} */
  const needs = new Map(Object.entries(data("needs")));
  const specs = { ...calculator.inputs, ...calculator.rolls };
  const fields = all("[data-field]", section).map((box) => bindField(box, specs[box.dataset.field], edited, ranking));
  const presets = one("select.rb-presets", section) ?? {};
  const isTracker = !!one(".rb-tracker", section);
  const linked = fromAddress(id, Object.keys(specs));
  let isInAddress = Object.keys(linked).length > 0;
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
  /** @param {Record<string, string>} texts */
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

  /** A message names an input by its label here, and a table by its title. @param {any} error */
  const explain = (error) =>
    error.message.replace(
      /`(.*?)`/g,
      (/** @type {string} */ _, /** @type {string} */ name) =>
        field(name)?.input.label ?? `“${game.tables[name]?.title ?? name}”`,
    );

  /** @type {(spec: import("./result.js").Output, element: any, value: unknown) => import("./copying.js").Fact} */
  const fact = (spec, element, value) => ({
    ...spec,
    group: element.closest("[data-group]").dataset.group,
    value,
    shown: showValue(game, spec, value),
  });
  /** The values of these fields. @param {(field: import("./fields.js").Field) => unknown} isWanted */
  const given = (isWanted) =>
    fields
      .filter((each) => Object.hasOwn(values, each.input.name) && isWanted(each))
      .map(({ input, box }) => fact(input, box, values[input.name]));

  const update = () => {
    let problem = "";
    answer = undefined;
    try {
      if (gather()) answer = solve(calculator, values, (name) => !field(name)?.box.hidden, needs);
    } catch (/** @type {any} */ error) {
      problem = explain(error);
      field(error.input)?.complain(problem);
    }
    one(".rb-problem", section).textContent = answer
      ? ""
      : problem || one(".rb-error:not(:empty)", section).textContent;
    showAnswer(section, game, values, answer);
    for (const roll of all(".rb-roll button", section)) roll.textContent = `Roll ${answer?.dice[roll.value] ?? ""}`;
    for (const action of all("[data-do=copy],[data-do=apply]", section)) action.disabled = !answer;
    for (const fold of all(".rb-fold", section)) {
      const changes = given(
        ({ box, input, read }) => fold.contains(box) && !box.hidden && read() !== blank[input.name],
      );
      one("small", fold).textContent = changes.map(({ label, shown }) => `${label}: ${shown}`).join(" · ");
    }
    const passed = given(({ input }) => `${values[input.name]}` !== `${input.default}`);
    one(".rb-python samp", section).textContent = answer ? pythonCall(page.dataset.import, id, passed) : "";
    lightRows();
  };

  const lightRows = () => {
    const chosen = fields.flatMap(({ input, box }) =>
      box.hidden ? [] : [values[input.name]].flat().map((row) => game.tables[input.table]?.get(row)),
    );
    lit = light(
      answer ? [...chosen, ...answer.steps.flatMap((step) => step.rows)].flatMap((row) => row?.url ?? []) : [],
      lit,
    );
  };

  /** It leaves out only what every reader's form starts with. @param {string | URL} address */
  const linkTo = (address) =>
    withInputs(
      address,
      id,
      fields.map(({ input, box, read }) => [
        input.name,
        read() !== blank[input.name] || input.required || box.dataset.remember || isTracker ? read() : null,
      ]),
    );
  const keepAddress = (hash = location.hash) =>
    isInAddress && history.replaceState(null, "", linkTo(new URL(hash, location.href)));

  /** Follows a change that the reader made. @type {(texts?: Record<string, string>, presetPlace?: number) => void} */
  const change = (texts = {}, presetPlace = 0) => {
    presets.selectedIndex = presetPlace;
    for (const notes of all("[data-preset]", section)) notes.hidden = +notes.dataset.preset !== presetPlace;
    isInAddress = true;
    write(texts);
    update();
    tracker?.keep();
    one(".rb-summary", section).textContent = answer
      ? [
          ...all("output", section).map((output) => `${output.labels[0].textContent} ${output.textContent}`),
          ...answer.warnings,
        ].join(" · ")
      : one(".rb-problem", section).textContent;
    keepAddress(`#${id}`);
  };

  /** @param {string} name */
  function edited(name) {
    const word = field(name)?.box.dataset.remember;
    change();
    if (word && Object.hasOwn(values, name)) share({ [word]: `${values[name]}` });
    lightRows();
  }

  /** @type {(json: string, control: {selectedIndex?: number}) => void} */
  const preset = (json, { selectedIndex }) => {
    tracker?.mark();
    change({ ...blank, ...JSON.parse(json) }, selectedIndex);
  };

  /** Rolls one roll's dice, or all that are shown. @param {string} [only] */
  const roll = (only) => {
    const rolls = fields.filter(
      ({ input, box }) => needs.has(input.name) && !box.hidden && (!only || input.name === only),
    );
    for (const each of rolls) each.write("");
    update();
    change(Object.fromEntries(rolls.map(({ input }) => [input.name, `${answer?.dice[input.name].roll() ?? ""}`])));
  };

  onAction(section, {
    preset,
    roll,
    share: () => copy(`${linkTo(local(game, calculator.url))}`),
    copy(format) {
      const inputs = given(({ box }) => !box.hidden).filter((each) => isTelling(each) || specs[each.name].required);
      const outputs = all("output[data-value]", section).flatMap((element) => {
        const output = fact(calculator.outputs[element.name], element, answer?.result[element.name]);
        return isTelling(output) || element.closest(".rb-lead") ? output : [];
      });
      copy(
        statBlock(
          tracker?.name() ?? calculator.title,
          [inputs, outputs],
          answer?.warnings ?? [],
          format === "markdown",
        ),
      );
    },
    apply() {
      const fed = Object.values(calculator.outputs).filter((output) => output.feeds);
      if (!fed.every(({ name }) => answer?.isKnown(name))) return say("Roll the dice first.");
      const before = read();
      const texts = Object.fromEntries([
        ...Object.keys(calculator.rolls).map((name) => [name, ""]),
        ...fed.map(({ name, feeds }) => [feeds, `${answer?.plain[name] ?? ""}`]),
      ]);
      tracker?.mark();
      change(texts);
      const changes = given(({ input, read }) => read() !== before[input.name]);
      say(`Applied. ${changes.map(({ label, shown }) => `${label}: ${shown}`).join(" · ")}`);
    },
  });
  presets.onchange = () => presets.value && preset(presets.value, presets);
  section.addEventListener("focusin", lightRows);
  // The answer is held in view only once there is enough of the form above it.
  const watcher = new IntersectionObserver(
    (seen) => section.classList.toggle("rb-away", !seen.at(-1)?.isIntersecting),
    { rootMargin: "0px 0px -170px" },
  );
  watcher.observe(one(".rb-inputs", section));
  section.onsubmit = (event) => event.preventDefault();

  /** Follows a change from elsewhere: another calculator, or another tab. */
  const follow = () => {
    update();
    keepAddress();
  };
  // Back may lead to an address of this page that has older inputs.
  window.addEventListener("popstate", () => keepAddress());
  const share = remember(fields, !isTracker && follow);
  write(linked);
  if (isTracker) tracker = track(section, { blank, read, write, follow, change }, Object.keys(linked));
  else update();
};
