/** Finds which group of a pool each face can have come from, when faces are given in any order. */

import { addsDice, holds, keptCount } from "./groups.js";
import { chainRuns, explodedCounts, faceRuns, hiddenFaces, keptExplodedCounts, meets, merged, within } from "./runs.js";

/** @import {Group} from "../types.js" */
/** @import {Work} from "./effort.js" */
/** What one group has been given so far. @typedef {[stood: number, exploded: number, hidden: boolean[]]} Share */

const SHARE_STEPS = 20; // what it costs to give one face to one group

/** @param {Group} group @param {Work} work */
export const groupFaces = (group, work) => (group.compounds ? chainRuns(group, work) : merged(faceRuns(group).flat()));

/**
 * The group of each face, unless they cannot be all the dice or, with `areKept`, the kept ones.
 * @param {readonly Group[]} groups @param {number[]} faces @param {boolean} areKept @param {Work} work
 */
export const matched = (groups, faces, areKept, work) => {
  const runs = groups.map((group) => groupFaces(group, work));
  /** @type {{shares: Share[], owners: number[]}[]} */
  let states = [{ shares: groups.map(() => [0, 0, [true, true]]), owners: [] }];
  for (const face of faces) {
    const fitting = [...groups.keys()].filter((index) => meets(runs[index], face, face));
    work.spend(states.length * fitting.length * (groups.length + SHARE_STEPS));
    const following = new Map();
    for (const { shares: before, owners } of states) {
      for (const index of fitting) {
        const shares = before.map((share, at) => (at === index ? withFace(groups[at], share, face) : share));
        const key = `${shares}`;
        if (shares[index][0] > groups[index].count || following.has(key)) continue;
        following.set(key, { shares, owners: [...owners, index] });
      }
    }
    states = [...following.values()];
  }
  return states.find(({ shares }) => groups.every((group, at) => isWhole(group, shares[at], areKept)))?.owners;
};

/** @type {(group: Group, share: Share, face: number) => Share} */
const withFace = (group, [stood, exploded, before], face) => {
  if (!addsDice(group)) return [stood + 1, exploded, before];
  const hidden = hiddenFaces(group, face).map((hides, stock) => hides && before[stock]);
  return holds(group.explode, face) ? [stood, exploded + 1, hidden] : [stood + 1, exploded, hidden];
};

/** @type {(group: Group, share: Share, areKept: boolean) => boolean} */
const isWhole = (group, [stood, exploded, hidden], areKept) => {
  if (!(group.keep && areKept)) {
    return addsDice(group) ? within(explodedCounts(group, stood), exploded) : stood === group.count;
  }
  if (!addsDice(group) || stood + exploded === 0) return stood === keptCount(group.keep, group.count);
  return within(keptExplodedCounts(group, stood, hidden), exploded);
};
