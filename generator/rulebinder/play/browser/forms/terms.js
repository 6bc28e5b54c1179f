/** Links to the game's entries, and the lighting of the rows in use. */

import { all, make, root } from "../dom.js";

/** @import {Game} from "../logic/types.js" */

/** An entry's address on this copy of the site. @type {(game: Game, url: string) => URL} */
export const local = (game, url) => new URL(url.slice(game.url.length - game.id.length - 1), root);

/** @type {(game: Game, row: {name: string, url: string}) => HTMLElement} */
export const term = (game, row) => make("a", { className: "rb-term", href: local(game, row.url) }, row.name);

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
