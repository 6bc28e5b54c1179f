/** What the games' modules and the site's search call. It needs nothing but the language. */

export { calculator } from "./calculators.js";
export { dice } from "./dice/plain.js";
export { BadInput, NotInSource, RulesError, UnknownId } from "./errors.js";
export * from "./formulas.js";
export { game, markdowns, procedure } from "./games.js";
export { exact, ratio } from "./numbers.js";
export { folded, namesOf, ranked } from "./ranking.js";
export { searcher } from "./search.js";
export { cellIn, table } from "./tables.js";
export { source, span, text } from "./values.js";
