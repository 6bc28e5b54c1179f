/** A form's rolls: their buttons, each die that fell, and the keys that enter real dice. */

import { make, onAction, one } from "../dom.js";
import { _ } from "../logic/language.js";
import { isNoRoll } from "../logic/rolls.js";
import { isShown } from "../logic/values.js";
import { showValue } from "../logic/words.js";

/** @import {Die, Throw} from "../../../runtimes/js/types.js" */
/** @import {Rules, Texts, Thrown} from "../logic/types.js" */
/** @import {Attempt} from "../logic/answer.js" */
/** @import {Field} from "./fields.js" */

/** Each mark is also said in words, for a screen reader and a copy. @param {Die} die @returns {HTMLElement} */
const chip = (die) => {
  const face = die.label === "dF" ? ["−", "0", "+"][die.face + 1] : undefined;
  const parts = die.throw?.dice.map(chip) ?? [];
  const history = [
    die.exploded && die.rolls.length ? die.rolls.join("+") : "",
    die.rerolled === null ? "" : _("was {face}", { face: die.rerolled }),
  ].filter(Boolean);
  const marks = Object.entries({ dropped: die.dropped, exploded: die.exploded, new: die.is_new })
    .filter(([, isMarked]) => isMarked)
    .map(([mark]) => mark);
  /** @type {Record<string, string>} */
  const names = { dropped: _("dropped"), exploded: _("exploded"), new: _("new") };
  const said = marks.map((mark) => names[mark]);
  return make(
    "span",
    { className: ["rb-face", ...marks.map((mark) => `rb-${mark}`)].join(" "), title: [die.label, ...said].join(", ") },
    make("b", {}, `${die.row ?? face ?? die.face}`),
    marks.length ? make("span", { className: "rb-unseen" }, ` (${said.join(", ")})`) : "",
    history.length || parts.length ? make("small", {}, ` ${history.join(", ")}`, ...parts) : "",
    " ",
  );
};

/** @type {(fallen: Throw, isTotal: boolean) => (Node | string)[]} */
const chips = ({ dice, total }, isTotal) => [...dice.map(chip), isTotal ? make("b", {}, `= ${total}`) : ""];

/**
 * @param {Rules} rules
 * @param {Field[]} fields Those of the rolls.
 * @param {{dice: () => Record<string, Thrown>, read: () => Texts}} form
 */
export const bindRolls = (rules, fields, form) => {
  const { game, calculator, needs } = rules;
  /** The dice of each roll, when the inputs last gave any. @type {Record<string, Thrown>} */
  let dice = {};
  /** The rolls whose dice are all there. @type {Set<string>} */
  let whole = new Set();

  for (const { input, box, read, set } of fields) {
    const entered = () =>
      read()
        .split(input.table ? /\s*,\s*/ : /[,;\s]/)
        .filter(Boolean);
    // A phone's keypad has a point or a comma, but no space.
    const text = one("input", box);
    text.addEventListener("input", () => {
      if (!input.table && text.value.includes(".")) text.value = text.value.replaceAll(".", ",");
    });
    onAction(box, {
      // A tap after the last die begins the next roll.
      face: (face) => set([...(whole.has(input.name) ? [] : entered()), face].join(", ")),
      unface: () => set(entered().slice(0, -1).join(", ")),
      unroll: () => set(""),
    });
  }

  /** @param {string} name */
  const clearThoseAfter = (name) => {
    for (const { input, write } of fields) if (input.name !== name && needs.get(input.name)?.includes(name)) write("");
  };

  /** @type {(field: Field, thrown: Thrown) => void} */
  const throwFor = ({ input, write }, thrown) => {
    const { rolled, total, faces } = thrown.throw();
    if (input.list || input.table) write(rolled.join(), faces.join(", "));
    // One face alone would be read as the total.
    else write(rolled.length > 1 ? rolled.join() : `${total}`, `${total}`);
    clearThoseAfter(input.name);
  };

  /** The dice that fell, or as many as have been entered. @type {(field: Field, tried: Attempt) => (Node | string)[]} */
  const fallenOf = ({ input }, { answer, values }) => {
    const [fallen, thrown] = [answer?.throws[input.name], dice[input.name]];
    if (fallen) return chips(fallen, !input.list && !input.table);
    if (!answer || !input.list || !values[input.name] || !(thrown && "most" in thrown)) return [];
    const faces = values[input.name].map((/** @type {unknown} */ face) => showValue(game, input, face));
    return [
      ...faces.map((/** @type {string} */ face) => make("span", { className: "rb-face" }, make("b", {}, face), " ")),
      _("{count} more to enter", { count: thrown.fewest - faces.length }),
    ];
  };

  return {
    /** What was rolled means nothing on other dice, or after another roll. @param {string} name What was edited. */
    clearStale(name) {
      clearThoseAfter(name);
      const now = form.dice();
      for (const { input, write } of fields) {
        const [before, after] = [dice[input.name], now[input.name]];
        if (input.name === name || !before || !after || `${before}` === `${after}`) continue;
        write("");
        clearThoseAfter(input.name);
      }
    },

    /** Rolls one roll's dice, or all that are shown, and gives their names. @param {string} only */
    roll(only) {
      /** A roll needs all that those before it need, and itself. @param {Field} field */
      const depth = ({ input }) => needs.get(input.name)?.length ?? 0;
      const wanted = fields.filter(({ input }) => !only || input.name === only);
      /** @type {string[]} */
      const made = [];
      for (const field of wanted.sort((a, b) => depth(a) - depth(b))) {
        const { name } = field.input;
        const thrown = form.dice()[name];
        if (!thrown || isNoRoll(thrown) || !isShown(rules, form.read(), name)) continue;
        throwFor(field, thrown);
        made.push(name);
      }
      return made;
    },

    /** @param {Attempt} tried */
    show(tried) {
      const now = form.dice();
      dice = { ...dice, ...now };
      whole = new Set(Object.keys(tried.answer?.throws ?? {}));
      const texts = form.read();
      for (const field of fields) {
        const { input, box } = field;
        const earlier = calculator.rolls[input.name].after.filter((name) => !now[name] || !isNoRoll(now[name]));
        const isWaiting = earlier.length > 0 && !now[input.name];
        const thrown = isWaiting ? undefined : dice[input.name];
        box.hidden = !isShown(rules, texts, input.name) || (thrown !== undefined && isNoRoll(thrown));
        one("fieldset", box).disabled = isWaiting;
        one("[data-do=roll]", box).textContent = _("Roll {dice}", { dice: (!input.table && thrown) || "" });
        const range =
          thrown &&
          ("most" in thrown
            ? _("{count} to enter", { count: thrown.fewest })
            : _("{low} to {high}", { low: thrown.low, high: thrown.high }));
        one("input", box).placeholder = input.table && !input.list ? "" : (range ?? "");
        const awaited = earlier.map((name) => rules.specs[name].label).join(_(" and "));
        const wait = _("After {rolls}", { rolls: awaited });
        one(".rb-fallen", box).replaceChildren(...(isWaiting ? [wait] : fallenOf(field, tried)));
      }
    },
  };
};
