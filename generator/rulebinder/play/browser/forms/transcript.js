/** Reads what a form shows, for a copy. It reads the page itself, so that the two cannot differ. */

import { all, one } from "../dom.js";
import { _ } from "../logic/language.js";
import { showText } from "../logic/words.js";

/** @import {Fact} from "../logic/types.js" */
/** @import {Form} from "./form.js" */

/** @param {Element} element */
const groupOf = (element) => /** @type {HTMLElement} */ (element.closest("[data-group]"))?.dataset.group ?? "";

/** @param {Element} element */
const isDrawn = (element) => !element.closest("[hidden]");

/** @param {Element} box */
const fallenText = (box) => one(".rb-fallen", box)?.textContent.replace(/\s+/g, " ").trim();

/** A closed fold shows only what was changed in it. @type {(form: Form, names?: readonly string[]) => Fact[]} */
export const inputFacts = ({ fields, rules }, names) =>
  fields
    .filter(({ input, box }) => isDrawn(box) && (!names || names.includes(input.name)))
    .filter(({ input, box, read }) => read() !== rules.start[input.name] || !box.closest("details:not([open])"))
    .filter(({ input, read }) => read() || !rules.needs.has(input.name))
    .map(({ input, box, read }) => ({
      group: groupOf(box),
      label: input.label,
      shown: fallenText(box) || showText(rules, input.name, read() || `${input.default ?? ""}`),
    }));

/** @type {(section: HTMLElement) => Fact[]} */
export const outputFacts = (section) =>
  all("output", section)
    .filter(isDrawn)
    .map((output) => ({ group: groupOf(output), label: output.labels[0].textContent, shown: output.textContent }));

/** @param {Element} note */
const noteText = (note) => `${note.textContent}`.trim().replace(one("b", note).textContent, "$&:");

/** The warnings, the open charts of odds, and the working if it is open. @type {(section: HTMLElement) => (string | Fact[])[]} */
export const remarks = (section) => [
  ...all(".rb-warnings p", section)
    .filter(isDrawn)
    .map((warning) => _("Warning: {0}", { 0: warning.textContent })),
  ...all("[data-odds][open]", section)
    .filter(isDrawn)
    .map((chart) =>
      all("p", chart).map((bar) => {
        const [label, chance, ...more] = ["span", "b", "small", "em"].map((tag) => one(tag, bar).textContent.trim());
        const aside = more.filter(Boolean).join(", ");
        const mean = one("header span", chart)?.textContent.toLowerCase();
        const group = one("summary", chart).textContent + (mean ? ` (${mean})` : "");
        return { group, label, shown: aside ? `${chance} (${aside})` : chance };
      }),
    ),
  ...all(".rb-trend[open] tbody tr", section).map((row) => {
    const heads = all(".rb-trend thead th", section).map((head) => head.textContent);
    const [first, ...cells] = [...row.cells].map((cell, place) => ({ label: heads[place], shown: cell.textContent }));
    const group = _("{name}, with {inputs}", {
      name: one(".rb-trend option:checked", section).textContent,
      inputs: `${first.label} ${first.shown}`,
    });
    return cells.map((cell) => ({ ...cell, group }));
  }),
  ...all("[data-preset]:not([hidden]) .rb-note", section).map(noteText),
  // A step's reasons and rows stand on lines of their own.
  ...all(".rb-working[open] li", section).map((step) => step.innerText.trim().replace(/\s*\n\s*/g, " — ")),
  ...all(".rb-working[open] .rb-note", section).map(noteText),
];
