/** Keeps a tracker's inputs for several named characters, each with its own undo. */

import { button, onAction, one } from "./dom.js";
import { isTexts, stored } from "./storage.js";

/** @typedef {Record<string, string>} Texts */
/** @typedef {{name: string, inputs: Texts, undo: Texts[]}} Character */

const UNDO_STEPS = 50;

/** @param {any} party */
const isParty = ({ current, characters }) =>
  characters[current].inputs &&
  characters.every(
    (/** @type {Character} */ { name, inputs, undo }) => typeof name === "string" && [inputs, ...undo].every(isTexts),
  );

/**
 * @param {HTMLElement} section
 * @param {{blank: Texts, read: () => Texts, write: (texts: Texts) => void, follow: () => void, change: (texts: Texts) => void}} form
 * @param {string[]} linked The inputs that the page's address has put into the form.
 */
export const track = (section, form, linked) => {
  const nameBox = one(".rb-name", section);
  const chips = one(".rb-characters", section);
  /** @type {(number: number) => Character} */
  const newcomer = (number) => ({ name: `Character ${number}`, inputs: form.blank, undo: [] });
  const fresh = () => ({ current: 0, characters: [{ ...newcomer(1), inputs: form.read() }] });
  const store = stored(`tracker:${section.id}`, fresh, isParty, (next) => {
    // Each tab stays on its own character.
    party = { ...next, current: Math.min(party.current, next.characters.length - 1) };
    open();
  });
  let party = store.load();
  const character = () => party.characters[party.current];

  const draw = () => {
    const hadFocus = chips.contains(document.activeElement);
    chips.replaceChildren(
      ...party.characters.map(({ name }, place) =>
        Object.assign(button("choose", place, name || "Unnamed"), { ariaPressed: place === party.current }),
      ),
    );
    if (hadFocus) chips.children[party.current].focus();
    if (nameBox.value !== character().name) nameBox.value = character().name;
    one("[data-do=undo]", section).ariaDisabled = !character().undo.length;
  };
  const open = () => {
    form.write({ ...form.blank, ...character().inputs });
    form.follow();
    draw();
  };
  /** @param {number} place */
  const choose = (place) => {
    party.current = place;
    form.change({ ...form.blank, ...character().inputs });
  };
  /** Notes the inputs as they are, for Undo to return to. */
  const mark = () => (character().undo = [...character().undo, form.read()].slice(-UNDO_STEPS));
  const keep = () => {
    character().inputs = form.read();
    store.save(party);
    draw();
  };

  nameBox.oninput = () => {
    character().name = nameBox.value;
    keep();
  };
  onAction(section, {
    choose: (place) => choose(+place),
    undo: () => form.change(character().undo.pop() ?? {}),
    join() {
      choose(party.characters.push(newcomer(party.characters.length + 1)) - 1);
      nameBox.select();
    },
    leave() {
      if (!confirm(`Remove ${character().name}?`)) return;
      party.characters.splice(party.current, 1);
      if (!party.characters.length) party.characters.push(newcomer(1));
      choose(0);
    },
  });

  // After a reload or Back, what was saved is newer than the address. A link never writes over a character.
  if (/** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0])?.type === "navigate") {
    const inputs = form.read();
    /** @param {Character} each */
    const isLinked = (each) => linked.every((name) => each.inputs[name] === inputs[name]);
    if (!party.characters.some(isLinked)) party.characters.push({ name: "From a link", inputs, undo: [] });
    if (!isLinked(character())) {
      party.current = party.characters.findIndex(isLinked);
      store.save(party);
    }
  }
  open();
  return { mark, keep, name: () => character().name };
};
