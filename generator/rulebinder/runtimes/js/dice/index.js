/** What every game needs of dice. Notation is in filling.js and pools are in pools.js, which nothing here imports. */

export { Effort } from "./effort.js";
export { chances } from "./odds.js";
export { dice } from "./plain.js";
