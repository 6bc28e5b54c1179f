/** A long list's search box, its matches and what has been chosen, each with its rule. */

import { all, button, make, onAction, one, root, say } from "../dom.js";
import { _ } from "../logic/language.js";
import { bindQuantities, drawQuantity } from "./quantities.js";
import { term } from "./terms.js";

/** @import {Game} from "../logic/types.js" */
/** @import {Field} from "./fields.js" */

/** @type {(field: Field, game: Game) => Promise<void>} */
export const bindPicker = async (field, game) => {
  /** @type {typeof import("../../../runtimes/js/ranking.js")} */
  const { folded, namesOf, ranked } = await import(`${root}assets/rulebinder/games/_runtime/ranking.js`);
  const { box, input } = field;
  const search = one("[type=search]", box);
  const options = all("[data-do=add]", box);
  const names = options.map((option) => one("span", option).textContent);
  /** @param {string} id */
  const rowOf = (id) => /** @type {any} */ (game.tables[input.table]?.get(id));
  for (const option of options) option.append(make("i", {}, rowOf(option.value)?.text ?? ""));

  const items = () => field.read().split(",").filter(Boolean);

  let drawn = "";
  field.onWrite = () => {
    if (drawn === field.read()) return;
    drawn = field.read();
    const each = items().slice(0, input.max_items + 1);
    const chosen = input.quantities ? [...new Set(each)] : each;
    one(".rb-chosen", box).replaceChildren(
      ...chosen.map((item, place) => {
        const index = options.findIndex((option) => option.value === item);
        const name = names[index] ?? item;
        const row = rowOf(item);
        const hint = make("small", {}, (options[index] && one("small", options[index])?.textContent) ?? "");
        const title = row ? term(game, row) : make("span", {}, name);
        if (input.quantities) return make("li", {}, title, hint, drawQuantity(item, name, each));
        const remove = button("drop", place, "×");
        remove.setAttribute("aria-label", _("Remove {name}", { name }));
        return make("li", {}, title, hint, remove);
      }),
    );
  };

  onAction(box, {
    add(item, option) {
      if (items().length >= input.max_items)
        return say(_("{name} holds {count} at most.", { name: input.label, count: input.max_items }));
      if (!(input.unique && items().includes(item))) field.set([...items(), item]);
      say(_("Added {name}", { name: names[options.indexOf(option)] }));
    },
    drop(place) {
      field.set(items().filter((_, other) => other !== +place));
      (one("[data-do=drop],[data-do=add]:not([hidden])", box) ?? search).focus({ preventScroll: true });
    },
  });

  if (input.quantities) bindQuantities(field, items);

  /** By name; failing that by rule; failing that, it may be a typo. @param {string} query */
  const matches = (query) => {
    for (const texts of [names, options.map((option) => option.textContent)]) {
      const found = options.filter((_, place) => folded(texts[place]).includes(folded(query)));
      if (found.length) return found;
    }
    const nearly = ranked(
      query,
      names.map((name) => namesOf([name], "")),
    );
    return nearly.map(({ place }) => options[place]);
  };
  search.addEventListener("input", () => {
    const found = matches(search.value.trim());
    for (const option of options) option.hidden = !found.includes(option);
    // The answer and a phone's keyboard would cover the matches.
    search.nextElementSibling.scrollIntoView({ block: "nearest" });
  });

  box.addEventListener("keydown", (event) => {
    const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const stops = [search, ...options.filter((option) => !option.hidden)];
    if (direction) stops[stops.indexOf(event.target) + direction]?.focus();
    else if (event.key === "Enter" && event.target === search) stops[1]?.click();
    else return;
    event.preventDefault();
  });
  field.onWrite();
};
