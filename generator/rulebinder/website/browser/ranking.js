/** The packages' own way to fold and rank names, which the site shares. */

import { root } from "./dom.js";

/** @returns {Promise<typeof import("../../runtimes/js/ranking.js")>} */
export const loadRanking = () => import(`${root}assets/rulebinder/games/_runtime/ranking.js`);
