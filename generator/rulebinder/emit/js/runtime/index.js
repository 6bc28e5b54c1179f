/** What the games' modules call. It needs nothing but the language. */

export { calculator } from "./calculators.js";
export { BadInput, NotInSource } from "./errors.js";
export * from "./formulas.js";
export { game, procedure } from "./games.js";
export { exact, ratio } from "./numbers.js";
export { table } from "./tables.js";
export { dice, source, span, text } from "./values.js";
