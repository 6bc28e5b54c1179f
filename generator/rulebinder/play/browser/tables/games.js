/** Fetches what it takes to roll on a game's tables. */

import { root } from "../dom.js";

/** @type {(path: string) => Promise<any>} */
const load = (path) => import(`${root}assets/rulebinder/games/${path}.js`);

/** @param {string} game */
export const loadMeta = async (game) => (await load(game)).meta;

/** @returns {Promise<typeof import("../../../runtimes/js/rolling/tables.js")>} */
export const loadRolling = () => load("_runtime/rolling/tables");

/** @returns {Promise<typeof import("../../../runtimes/js/dice/filling.js")>} */
export const loadDice = () => load("_runtime/dice/filling");
