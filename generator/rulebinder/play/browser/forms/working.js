/** Draws an answer's working, and the notes that bear on it. The words are all the package's. */

import { make, one } from "../dom.js";
import { _ } from "../logic/language.js";
import { term } from "./terms.js";

/** @import {Game} from "../logic/types.js" */
/** @import {Answer} from "../logic/answer.js" */

/** Rows with one source cite it once. @type {(game: Game, rows: Answer["steps"][number]["rows"]) => (Node | string)[]} */
const links = (game, rows) =>
  rows.flatMap((row, place) => [
    place ? " · " : "",
    term(game, row),
    row.source && row.source !== rows[place + 1]?.source ? ` (${row.source})` : "",
  ]);

/** @type {(game: Game, line: Answer["steps"][number]) => HTMLElement} */
const item = (game, { label, statement, why, rows }) => {
  const [before, ...after] = statement.split(label);
  const line = make("li", {}, before, make("b", {}, label), after.join(label));
  if (why) line.append(" ", make("span", {}, why));
  if (rows.length) line.append(" ", make("small", {}, ...links(game, rows)));
  return line;
};

/** Why lines are missing. @param {Answer} [answer] */
const excuse = (answer) => {
  if (!answer) return _("There is nothing to work out yet.");
  return answer.awaitsDice ? _("What depends on the dice follows once they are rolled.") : "";
};

/** Without an answer, it clears the last one. @type {(section: HTMLElement, game: Game, answer?: Answer) => void} */
export const showWorking = (section, game, answer) => {
  const lines = (answer?.steps ?? []).map((line) => item(game, line));
  const notes = (answer?.notes ?? []).map(({ label, text }) =>
    make("p", { className: "rb-note" }, make("b", {}, label), ` ${text}`),
  );
  one(".rb-working ol", section).replaceChildren(...lines);
  const missing = excuse(answer) && make("p", { className: "rb-about" }, excuse(answer));
  one(".rb-working div", section).replaceChildren(missing, ...notes);
};
