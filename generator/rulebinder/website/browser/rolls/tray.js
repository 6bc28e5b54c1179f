/** Rolls the dice that an element names in `data-dice`, and shows the last few rolls at the foot of the window. */

import { make } from "../dom.js";
import { _ } from "../logic/language.js";
import { loadDice } from "../tables/games.js";

/** An attack, its damage and one more. */
const ROLLS_SHOWN = 3;
const DICE_SHOWN = 40;

const log = make("div", { role: "log", ariaLabel: _("Rolls") });
const closer = make("button", { type: "button", ariaLabel: _("Close the rolls") }, "×");
const tray = make("aside", { className: "rb-tray", ariaLabel: _("Dice tray") }, log, closer);
/** What was tapped last. @type {HTMLElement | undefined} */
let origin;

const close = () => {
  if (tray.contains(document.activeElement)) origin?.focus({ preventScroll: true });
  log.replaceChildren();
};
closer.addEventListener("click", close);
document.addEventListener("keydown", (event) => event.key === "Escape" && close());
// It is hidden while empty. A screen reader announces only what is added to a log that is already there.
document.body.append(tray);

/** @param {HTMLElement} element */
export const rollDice = async (element) => {
  const { parse } = await loadDice();
  const { notation, total, dice } = parse(element.dataset.dice ?? "").throw();
  const faces = dice.slice(0, DICE_SHOWN).flatMap((die) => [faceOf(die), " "]);
  if (dice.length > DICE_SHOWN) faces.push(_("and {count} more", { count: dice.length - DICE_SHOWN }));
  showRoll(element, make("b", {}, String(total)), " ", make("span", {}, `${notation}: `, ...faces));
};

/** @param {import("../../../runtimes/js/types.js").Die} die */
const faceOf = (die) => {
  const face = make("i", { title: die.label }, `${die}${die.exploded ? "!" : ""}`);
  return die.dropped ? make("del", {}, face) : face;
};

/** Adds a result to the tray, under the name of what it was rolled for. @type {(element: HTMLElement, ...result: (Node | string)[]) => void} */
export const showRoll = (element, ...result) => {
  origin = element;
  log.append(make("p", {}, make("small", {}, purposeOf(element) || rowOf(element)), " ", ...result));
  while (log.children.length > ROLLS_SHOWN) log.firstChild.remove();
  const covered = element.getBoundingClientRect().bottom - tray.getBoundingClientRect().top;
  if (covered > 0 && element.getBoundingClientRect().right > tray.offsetLeft) scrollBy(0, covered);
};

/** The name of the row or card that it is in. @param {Element} element */
const rowOf = (element) => element.closest("tr, .rb-entry")?.querySelector("th, h3")?.textContent ?? "";

/** The `data-rolls-for` of all that holds it, outermost first. @type {(element: Element | null) => string} */
const purposeOf = (element) => {
  const named = element?.closest("[data-rolls-for]");
  if (!named) return "";
  return [purposeOf(named.parentElement), named.getAttribute("data-rolls-for")].filter(Boolean).join(" · ");
};
