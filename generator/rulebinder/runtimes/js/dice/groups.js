/** A group of like dice, such as `4d6kh3`: what it is, how it is written, and how it falls. */

import { freeze } from "../values.js";
import { DIGIT_DICE } from "./plain.js";
import { changed, die, Given } from "./throws.js";

/** @import {Die, FaceTest, Group, Keep} from "../types.js" */
/** @import {Faces} from "./throws.js" */

/** How often a die may explode, unless it says otherwise. */
export const DEPTH = 9;

/** @type {(test: FaceTest | null, face: number) => boolean} */
export const holds = (test, face) =>
  test !== null && (face === test.number || test.comparison === (face > test.number ? ">=" : "<="));

/** Whether its `number` counts the dice that go, and not those that stay. @param {Keep} keep */
export const drops = ({ mode }) => mode === "dh" || mode === "dl";

/** @param {Keep} keep */
export const favorsHigh = ({ mode }) => mode === "kh" || mode === "dl";

/** How many of so many dice are kept. @type {(keep: Keep | null, count: number) => number} */
export const keptCount = (keep, count) => {
  if (!keep) return count;
  return drops(keep) ? Math.max(count - keep.number, 0) : Math.min(keep.number, count);
};

/** How many of so many dice are dropped from the top. @type {(keep: Keep | null, count: number) => number} */
export const skipped = (keep, count) => (!keep || favorsHigh(keep) ? 0 : count - keptCount(keep, count));

/** @param {Group} group */
export const addsDice = ({ explode, compounds }) => explode !== null && !compounds;

/** The lowest and the highest face of one die. @param {Group} group */
export const endsOf = ({ kind, sides }) => ({ plain: [1, sides], fate: [-1, 1], digits: [sides / 6, sides] })[kind];

/** One die: `d6`, `dF`, `d66`. @param {Group} group */
export const labelOf = ({ kind, sides }) => (kind === "fate" ? "dF" : `d${sides}`);

/** Without its multiplier. @param {Group} group */
export const notationOf = (group) => {
  const { count, sides, kind, reroll, explode, depth, keep } = group;
  const isBare = count === 1 && !(kind === "plain" && DIGIT_DICE.includes(sides));
  let text = `${isBare ? "" : count}${labelOf(group)}`;
  if (reroll) text += `ro${reroll.comparison}${reroll.number}`;
  if (explode) {
    text += group.compounds ? "!!" : "!";
    if (explode.comparison !== "=" || explode.number !== endsOf(group)[1]) text += explode.comparison + explode.number;
    if (depth !== DEPTH) text += `limit${depth}`;
  }
  return keep ? text + keep.mode + keep.number : text;
};

/** @type {(group: Group, dice: Die[]) => Die[]} */
export const withDropped = ({ keep }, dice) => {
  if (!keep) return dice;
  const first = skipped(keep, dice.length);
  const order = [...dice.keys()].sort((a, b) => dice[b].face - dice[a].face);
  const kept = new Set(order.slice(first, first + keptCount(keep, dice.length)));
  return dice.map((each, index) => (kept.has(index) ? each : changed(each, { dropped: true })));
};

/** A d66 may be given as 3 and 5, or as 35. @type {(source: Faces, length: number) => number[]} */
const digitsFrom = (source, length) => {
  const next = source instanceof Given ? source.left : [];
  const first = next.at(-1) ?? 0;
  if (10 ** (length - 1) <= first && first < 10 ** length) next.push(...[...`${next.pop()}`].map(Number).reverse());
  return Array.from({ length }, () => source.face(1, 6, "d6", ""));
};

/**
 * As at a table: all the dice, then those that are rolled again, then the same for the dice that they add.
 * @type {(group: Group, index: number, source: Faces, rolled: number[]) => Die[]}
 */
export const fall = (group, index, source, rolled) => {
  const label = labelOf(group);
  if (group.kind === "digits") {
    const digits = digitsFrom(source, `${group.sides}`.length);
    rolled.push(...digits);
    return [die(Number(digits.join("")), group.sides, label, { group: index, rolls: freeze(digits) })];
  }
  const [low, high] = endsOf(group);
  /** @type {Die[]} */
  const dice = [];
  /** Where the die lies that each roll of this level comes from. @type {number[]} */
  let parents = Array(group.count).fill(0);
  for (let level = 0; level <= group.depth; level++) {
    const firsts = parents.map(() => source.face(low, high, label, level ? " for one that exploded" : ""));
    rolled.push(...firsts);
    parents = parents.flatMap((parent, at) => {
      const rerolled = holds(group.reroll, firsts[at]) ? firsts[at] : null;
      let face = firsts[at];
      if (rerolled !== null) {
        face = source.face(low, high, label, ` for the ${rerolled} that is rolled again`);
        rolled.push(face);
      }
      const exploded = level < group.depth && holds(group.explode, face);
      if (group.compounds && level) {
        const before = dice[parent];
        const rolls = freeze([...(before.rolls.length ? before.rolls : [before.face]), face]);
        dice[parent] = changed(before, { face: before.face + face, rolls });
        return exploded ? [parent] : [];
      }
      dice.push(die(face, group.sides, label, { group: index, exploded, rerolled }));
      return exploded ? [dice.length - 1] : [];
    });
  }
  return withDropped(group, dice);
};
