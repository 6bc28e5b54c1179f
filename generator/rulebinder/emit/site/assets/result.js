/** Shows an answer: outputs, warnings, odds, the working, the rows in use, and the same as text. */

import { all, make, one, root } from "./dom.js";

/** @typedef {import("./answer.js").Answer} Answer */
/** @typedef {import("../../js/runtime/types.js").Game} Game */
/** @typedef {import("../../js/runtime/types.js").Output} Output */

/** An entry's address on this copy of the site. @type {(game: Game, url: string) => URL} */
export const local = (game, url) => new URL(url.slice(game.url.length - game.id.length - 1), root);

/** @type {(game: Game, row: {name: string, url: string}) => HTMLElement} */
const term = (game, row) => make("a", { className: "rb-term", href: local(game, row.url) }, row.name);

/**
 * Without an answer, it clears the last one.
 * @param {HTMLElement} section
 * @param {Game} game
 * @param {Answer} [answer]
 */
export const showAnswer = (section, game, answer) => {
  const { outputs } = game.calculators[section.id];
  for (const element of all("output", section)) {
    const { name } = element;
    if (answer?.isKnown(name)) {
      const value = /** @type {any} */ (answer.result[name]);
      element.dataset.value = answer.plain[name] ?? "";
      element.replaceChildren(value?.url ? term(game, value) : outputs[name].show(value));
    } else {
      delete element.dataset.value;
      element.replaceChildren(answer ? "?" : "—");
    }
  }
  one(".rb-warnings", section).replaceChildren(...(answer?.warnings ?? []).map((warning) => make("p", {}, warning)));
  one(".rb-working ol", section).replaceChildren(
    ...(answer?.steps ?? []).map(({ text, rows }) =>
      make("li", {}, text, ...rows.map((row) => make("small", {}, " ", term(game, row), row.source && ` (${row.source})`))),
    ),
  );
  one(".rb-working div", section).replaceChildren(
    ...(answer?.notes ?? []).map(({ kind, text, printed, credit }) =>
      make("p", { className: "rb-note" }, make("b", {}, kind), ` ${text}`, printed && ` The source prints “${printed}”.`, credit && ` Credit: ${credit}`),
    ),
  );
  for (const chart of all("[data-odds]", section)) {
    one("div", chart).replaceChildren(...(answer ? bars(game, outputs[chart.dataset.odds], answer) : []));
  }
};

/** @type {(game: Game, output: Output, answer: Answer) => (Node | string)[]} */
const bars = (game, output, { odds, plain, isKnown }) => {
  if (odds instanceof Error) return [odds.message];
  const chances = Object.entries(odds[output.name]).map(([key, { numerator, denominator }]) => ({
    key,
    share: numerator / denominator,
    exact: `${numerator}/${denominator}`,
  }));
  const most = Math.max(...chances.map(({ share }) => share));
  const isFigure = output.type === "integer" || output.type === "number";
  return chances
    .sort((a, b) => +a.key - +b.key || 0)
    .map(({ key, share, exact }) => {
      const isLiteral = isFigure || output.type === "boolean" || (output.optional && key === "null");
      const value = isLiteral ? JSON.parse(key) : (game.tables[output.table]?.get(key) ?? key);
      return make(
        "p",
        { className: isKnown(output.name) && `${plain[output.name]}` === key ? "rb-lit" : "" },
        make("span", {}, output.show(value)),
        make("i", { style: `width:${(share / most) * 100}%` }),
        make("b", {}, ` ${share < 0.001 ? "<0.1" : (share * 100).toFixed(1)}% `),
        make("small", {}, exact.length < 14 ? exact : ""),
      );
    });
};

/** Lights the rows at these addresses, and puts out the others in their tables. @type {(urls: string[], before: Element[]) => Element[]} */
export const light = (urls, before) => {
  const rows = urls.flatMap((url) => document.getElementById(url.split("#")[1]) ?? []);
  for (const row of [...before, ...rows.flatMap((each) => all(".rb-lit", each.parentNode ?? each))]) row.classList.remove("rb-lit");
  for (const row of rows) row.classList.add("rb-lit");
  return rows;
};

/** @type {(value: unknown) => string} */
export const python = (value) =>
  Array.isArray(value) ? `[${value.map(python).join(", ")}]` : typeof value === "boolean" ? (value ? "True" : "False") : JSON.stringify(value);

/**
 * A result as a stat block: a line for each group of inputs and outputs.
 * @param {string} title
 * @param {{group: string, label: string, shown: string}[][]} parts The inputs, then the outputs.
 * @param {readonly string[]} warnings
 * @param {boolean} isMarkdown
 */
export const statBlock = (title, parts, warnings, isMarkdown) => {
  /** @param {string} text */
  const plain = (text) => (isMarkdown ? text.replace(/[\\`*_[\]<>~|&]/g, "\\$&") : text);
  const bold = isMarkdown ? "**" : "";
  const lines = parts.flatMap((items) =>
    [...new Set(items.map(({ group }) => group))].map(
      (heading) =>
        (heading && `${plain(heading)} — `) +
        items.filter(({ group }) => group === heading).map(({ label, shown }) => `${bold}${plain(label)}:${bold} ${plain(shown)}`).join(" · "),
    ),
  );
  return [(isMarkdown ? "### " : "") + plain(title), ...lines, ...warnings.map((warning) => `Warning: ${plain(warning)}`)].join(isMarkdown ? "\n\n" : "\n");
};
