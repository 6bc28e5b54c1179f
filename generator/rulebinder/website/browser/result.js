/** Shows an answer: outputs, warnings, odds, the working, and the rows in use. */

import { all, make, one, root } from "./dom.js";

/** @typedef {import("./answer.js").Answer} Answer */
/** @typedef {import("../../runtimes/js/types.js").Game} Game */
/** @typedef {import("../../runtimes/js/types.js").Output} Output */

/** An entry's address on this copy of the site. @type {(game: Game, url: string) => URL} */
export const local = (game, url) => new URL(url.slice(game.url.length - game.id.length - 1), root);

/** @type {(game: Game, row: {name: string, url: string}) => HTMLElement} */
const term = (game, row) => make("a", { className: "rb-term", href: local(game, row.url) }, row.name);

/** @type {(game: Game, spec: Output, value: unknown) => string} */
export const showValue = (game, spec, value) => {
  const items = [value].flat().map((item) => (typeof item === "string" && game.tables[spec.table]?.get(item)) || item);
  const shown = spec.show(items);
  return spec.type === "choice" ? shown.replace(/([a-z])-(?=[a-z])/g, "$1 ") : shown;
};

/**
 * Without an answer, it clears the last one.
 * @param {HTMLElement} section
 * @param {Game} game
 * @param {Record<string, unknown>} values
 * @param {Answer} [answer]
 */
export const showAnswer = (section, game, values, answer) => {
  const { outputs } = game.calculators[section.id];
  for (const element of all("output", section)) {
    const { name } = element;
    const was = values[outputs[name].feeds];
    // A tracker's answer is what Apply would do, so it shows what it would change from.
    if (answer && was !== undefined && `${was}` !== `${answer.plain[name]}`)
      element.dataset.was = showValue(game, outputs[name], was);
    else delete element.dataset.was;
    if (answer?.isKnown(name)) {
      const value = /** @type {any} */ (answer.result[name]);
      element.dataset.value = answer.plain[name] ?? "";
      element.replaceChildren(value?.url ? term(game, value) : showValue(game, outputs[name], value));
    } else {
      delete element.dataset.value;
      element.replaceChildren(answer ? outlook(outputs[name], answer) : "—");
    }
  }
  one(".rb-warnings", section).replaceChildren(...(answer?.warnings ?? []).map((warning) => make("p", {}, warning)));
  one(".rb-working ol", section).replaceChildren(
    ...(answer?.steps ?? []).map(({ text, rows }) =>
      make(
        "li",
        {},
        text,
        ...rows.map((row) => make("small", {}, " ", term(game, row), row.source && ` (${row.source})`)),
      ),
    ),
  );
  one(".rb-working div", section).replaceChildren(
    ...(answer?.notes ?? []).map(({ kind, text, printed, credit }) =>
      make(
        "p",
        { className: "rb-note" },
        make("b", {}, kind),
        ` ${text}`,
        printed && ` The source prints “${printed}”.`,
        credit && ` Credit: ${credit}`,
      ),
    ),
  );
  all("[data-odds]", section).forEach((chart, place) => {
    const { odds } = chart.dataset;
    const rows = answer?.isRolled(odds) ? bars(game, outputs[odds], answer) : [];
    // A certainty is worth a chart only if it is the main one.
    chart.hidden = rows.length < (place ? 2 : 1);
    one("div", chart).replaceChildren(...rows);
  });
};

/** @param {number} share */
const percent = (share) =>
  `${share < 0.001 ? "<0.1" : share > 0.999 && share < 1 ? ">99.9" : (share * 100).toFixed(1)}%`;

/** @param {Output} output */
const isFigure = (output) => output.type === "integer" || output.type === "number";

/** What can be said of an output before its dice are rolled. @type {(output: Output, answer: Answer) => string} */
const outlook = (output, { odds }) => {
  const chances = odds instanceof Error ? {} : (odds[output.name] ?? {});
  const figures = Object.keys(chances)
    .map(Number)
    .sort((a, b) => a - b);
  if (output.type === "boolean" && chances.true)
    return `${percent(chances.true.numerator / chances.true.denominator)} chance`;
  return isFigure(output) && figures.length && !chances.null
    ? `${output.show(figures[0])} to ${output.show(figures.at(-1))}`
    : "?";
};

/** @type {(game: Game, output: Output, answer: Answer) => (Node | string)[]} */
const bars = (game, output, { odds, plain, isKnown }) => {
  if (odds instanceof Error) return [odds.message];
  const chances = Object.entries(odds[output.name]).map(([key, { numerator, denominator }]) => ({
    key,
    share: numerator / denominator,
    exact: `${numerator}/${denominator}`,
  }));
  const most = chances.reduce((best, { share }) => Math.max(best, share), 0);
  return chances
    .sort((a, b) => +a.key - +b.key || 0)
    .map(({ key, share, exact }) => {
      const isLiteral = isFigure(output) || output.type === "boolean" || (output.optional && key === "null");
      return make(
        "p",
        { className: isKnown(output.name) && `${plain[output.name]}` === key ? "rb-lit" : "" },
        make("span", {}, showValue(game, output, isLiteral ? JSON.parse(key) : key)),
        make("i", { style: `width:${(share / most) * 100}%` }),
        make("b", {}, ` ${percent(share)} `),
        make("small", {}, exact.length < 14 ? exact : ""),
      );
    });
};

/** Lights the rows at these addresses, and puts out the others in their tables. @type {(urls: string[], before: Element[]) => Element[]} */
export const light = (urls, before) => {
  const rows = urls.flatMap((url) => document.getElementById(url.split("#")[1]) ?? []);
  const tables = [...new Set(rows.map((row) => row.parentNode ?? row))];
  for (const row of [...before, ...tables.flatMap((table) => all(".rb-lit", table))]) row.classList.remove("rb-lit");
  for (const row of rows) row.classList.add("rb-lit");
  // A formula that looks through a whole table singles out none of it.
  for (const { children } of tables) {
    const siblings = [...children];
    if (siblings.length > 2 && siblings.every((row) => row.matches(".rb-lit")))
      for (const row of siblings) row.classList.remove("rb-lit");
  }
  return rows;
};
