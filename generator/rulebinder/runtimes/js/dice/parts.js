/** Like dice as the odds see them: how many there are, and what each face weighs. */

import { holds, keptCount } from "./groups.js";
import { faceRuns, numbersOf, size } from "./runs.js";
import { chained } from "./sums.js";

/** @import {Group, Keep} from "../types.js" */
/** @import {Work} from "./effort.js" */
/** @import {Weights} from "./sums.js" */

/**
 * @typedef {object} Part
 * @property {number} dice
 * @property {Weights} standing
 * @property {Weights} exploding The faces that add a die, at most `depth` times in a row.
 * @property {number} depth
 * @property {Keep | null} keep
 * @property {boolean} isDeck The weights are numbers of cards, and a drawn card is not put back.
 */

/** @type {(dice: number, standing: Weights, more?: Partial<Part>) => Part} */
export const part = (dice, standing, more) => ({
  dice,
  standing,
  exploding: new Map(),
  depth: 0,
  keep: null,
  isDeck: false,
  ...more,
});

/** How many faces it can give. @param {Part} part */
export const mostFaces = ({ dice, depth, keep }) => keptCount(keep, dice * (depth + 1));

/** Highest first. @param {Part[]} parts */
export const facesOf = (parts) => {
  const faces = new Set(parts.flatMap(({ standing, exploding }) => [...standing.keys(), ...exploding.keys()]));
  return [...faces].sort((a, b) => (a < b ? 1 : -1));
};

/** @param {Group} group @param {Work} work */
export const partOf = (group, work) => {
  const { count, depth, keep } = group;
  const [standing, exploding] = faceWeights(group, work);
  if (group.compounds) return part(count, chained(standing, exploding, depth, work), { keep });
  return part(count, standing, { exploding, depth, keep });
};

/** Of one roll with its reroll: the faces that stand, and those that explode. @type {(group: Group, work: Work) => Weights[]} */
export const faceWeights = (group, work) => {
  const runs = faceRuns(group);
  const sides = size(runs.flat());
  work.spend(sides);
  const faces = runs.map((each) => each.flatMap(numbersOf));
  const again = faces.flat().filter((face) => holds(group.reroll, face)).length;
  /** @param {number} face */
  const weight = (face) => (group.reroll ? again + (holds(group.reroll, face) ? 0 : sides) : 1);
  return faces.map((each) => new Map(each.map((face) => [BigInt(face), BigInt(weight(face))])));
};
