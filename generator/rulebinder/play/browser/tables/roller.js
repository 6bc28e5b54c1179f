/** The Roll button over a table: its result, the lit row, and the rolls before it. */

import { all, copy, make, onAction, one, page } from "../dom.js";
import { _ } from "../logic/language.js";
import { keptInTab } from "../session.js";
import { loadMeta } from "./games.js";
import { partButtons, rowElement, sentence } from "./result.js";

/** @import {Rolled} from "../../../runtimes/js/types.js" */

const ROLLS_KEPT = 12;
const WHOLE_NUMBER = /^[-+]?\d{1,9}$/;

/** What is typed that cannot be rolled with. */
class Slip extends Error {}

/** @type {(field: HTMLInputElement | undefined) => number | undefined} */
const typedNumber = (field) => {
  const text = field?.value
    .normalize("NFKC")
    .replace(/[−–]/, "-")
    .replace(/^\s*([-+]?)\s*/, "$1")
    .trim();
  if (!text) return undefined;
  if (/^\d+([\s,+]+\d+)+$/.test(text)) throw new Slip(_("Type one number: the total of the dice."));
  if (!WHOLE_NUMBER.test(text)) throw new Slip(_("“{value}” is not a whole number.", { value: field?.value }));
  return Number(text);
};

/** A d10 marks its 10 as 0, and percentile dice their 100 as 00. @type {(shown: number | undefined, die: any) => number | undefined} */
const faceValue = (shown, die) => (shown === 0 && ["d10", "d100"].includes(String(die)) ? die.high : shown);

/** @type {(form: any, table: any) => (isByHand: boolean) => void} */
const rollerOf = (form, table) => {
  const fields = form.elements;
  const [shown, parts, earlier] = [".rb-outcome", ".rb-parts-place", "details"].map((part) => one(part, form));
  const labels = JSON.parse(form.dataset.labels);
  const kept = keptInTab(`rolls of ${table.name}`, page.dataset.game);
  const loaded = kept.load();
  /** The newest first. @type {string[]} */
  let history = Array.isArray(loaded) ? loaded.map(String) : [];

  const showHistory = () => {
    kept.save(history);
    earlier.hidden = history.length === 0;
    one("ol", earlier).replaceChildren(...history.map((line) => make("li", {}, line)));
  };

  /** @type {(result: Rolled, how: string) => void} */
  const show = (result, how) => {
    shown.replaceChildren(...sentence(result, (column) => labels[column]));
    const buttons = partButtons(result, (changed, place) => {
      history.shift();
      show(changed, how);
      all("button", parts)[place].focus({ preventScroll: true });
    });
    parts.replaceChildren(buttons);
    light(form, rowElement(result));
    const cells = Object.entries(result.cells).map(([column, cell]) => `${labels[column]}: ${cell.text}`);
    history = [`${how}${result.total}: ${[result.text, ...cells].join(" · ")}`, ...history].slice(0, ROLLS_KEPT);
    showHistory();
  };

  onAction(earlier, {
    copy: () => copy([table.title, ...history.slice().reverse()].join("\n")),
    clear() {
      history = [];
      showHistory();
      one("button", form).focus();
    },
  });

  return (isByHand) => {
    try {
      const modifier = typedNumber(fields.modifier) ?? 0;
      const rolled = isByHand ? faceValue(typedNumber(fields.rolled), table.die) : undefined;
      if (isByHand && rolled === undefined) return fields.rolled.focus();
      if (rolled !== undefined && !table.die.can_show(rolled))
        throw new Slip(_("{dice} cannot show {value}.", { dice: table.die, value: rolled }));
      const how = [fields.by?.selectedOptions[0].text, modifier && `${table.die}${modifier > 0 ? "+" : ""}${modifier}`];
      const result = table.roll(undefined, { by: fields.by?.value, modifier, rolled });
      show(result, how.map((words) => (words ? `${words}, ` : "")).join(""));
      fields.rolled.value = "";
    } catch (/** @type {any} */ error) {
      if (!(error instanceof Slip || ["BadInput", "NotInSource"].includes(error.name))) throw error;
      shown.replaceChildren(make("p", { className: "rb-refusal" }, error.message));
      parts.replaceChildren();
      light(form, null);
    }
  };
};

/** @type {(form: any, row: Element | null) => void} */
const light = (form, row) => {
  for (const lit of all(".rb-lit", form.closest(".rb-section"))) lit.classList.remove("rb-lit");
  row?.classList.add("rb-lit");
  // On the GM screen, a long table scrolls within its panel.
  const box = row?.closest(".rb-scroll");
  if (row && box)
    box.scrollTop += row.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 3;
};

/** @type {WeakMap<Element, (isByHand: boolean) => void>} */
const rollers = new WeakMap();

/** @type {(form: HTMLFormElement, isByHand: boolean) => Promise<void>} */
export const rollOnTable = async (form, isByHand) => {
  const meta = await loadMeta(page.dataset.game);
  const roll = rollers.get(form) ?? rollerOf(form, meta.tables[form.dataset.roller ?? ""]);
  rollers.set(form, roll);
  roll(isByHand);
};
