/** Draws an answer's working, and the notes that bear on it. */

import { make, one } from "../dom.js";
import { term } from "./terms.js";

/** @import {Game} from "../logic/types.js" */
/** @import {Answer} from "../logic/answer.js" */

/** Without an answer, it clears the last one. @type {(section: HTMLElement, game: Game, answer?: Answer) => void} */
export const showWorking = (section, game, answer) => {
  const steps = (answer?.steps ?? []).map(({ text, rows }) =>
    make(
      "li",
      {},
      text,
      ...rows.map((row) => make("small", {}, " ", term(game, row), row.source && ` (${row.source})`)),
    ),
  );
  const notes = (answer?.notes ?? []).map(({ kind, text, printed, credit }) =>
    make(
      "p",
      { className: "rb-note" },
      make("b", {}, kind),
      ` ${text}`,
      printed && ` The source prints “${printed}”.`,
      credit && ` Credit: ${credit}`,
    ),
  );
  one(".rb-working ol", section).replaceChildren(...steps);
  one(".rb-working div", section).replaceChildren(...notes);
};
