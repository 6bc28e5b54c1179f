/** Dice as they fell. Rolling them and reading real ones go the same way, with another source of faces. */

import { BadInput } from "../errors.js";
import { quoted } from "../spelling.js";
import { freeze, withMethods } from "../values.js";

/** @import {Dice, Die, Throw} from "../types.js" */
/** @typedef {Rolling | Given} Faces */
/** `fall` gives each group's dice, and adds their faces to `rolled`. @typedef {Dice & {fall(source: Faces, rolled: number[]): Die[][]}} Falling */

const DIE = {
  /** @this {Die} */
  toString() {
    const notes = [];
    if (this.exploded && this.rolls.length) notes.push(this.rolls.join("+").replaceAll("+-", "-"));
    if (this.rerolled !== null) notes.push(`was ${this.rerolled}`);
    if (this.is_new) notes.push("new");
    return `${this.row ?? this.face}${notes.length ? ` (${notes.join(", ")})` : ""}`;
  },
};
const THROW = {
  /** @this {Throw} */
  toString() {
    return this.text;
  },
};
const BLANK = { group: 0, rolls: freeze([]), dropped: false, exploded: false, rerolled: null, is_new: false };

/** @type {(before: object, changes?: Partial<Die>) => Die} */
export const changed = (before, changes) => freeze(Object.assign(Object.create(DIE), before, changes));

/** @type {(face: number, sides: number, label: string, more?: Partial<Die>) => Die} */
export const die = (face, sides, label, more) =>
  changed({ face, sides, label, ...BLANK, row: null, throw: null }, more);

/** @type {(notation: unknown, problem: string) => Error} */
export const cannotShow = (notation, problem) =>
  new BadInput(`${notation} cannot show that: ${problem}.`, "", "requirement");

/** @type {(notation: unknown, given: any) => any[]} */
export const listed = (notation, given) => {
  if (typeof given !== "string" && given?.[Symbol.iterator]) return [...given];
  throw new BadInput(`The faces of ${notation} are given as a list, not as ${quoted(given)}.`);
};

/** @type {(notation: unknown, given: unknown) => number[]} */
export const wholeFaces = (notation, given) =>
  listed(notation, given).map((face) => {
    if (Number.isInteger(face)) return face + 0; // a double can be minus zero
    throw new BadInput(`The faces of ${notation} are whole numbers, not ${quoted(face)}.`);
  });

/** Faces from chance. */
export class Rolling {
  constructor(rng = Math.random) {
    /** @type {Given["face"]} */
    this.face = (low, high) => low + Math.floor(rng() * (high - low + 1));
  }
}

/** Faces from a real table. */
export class Given {
  /** @param {unknown} notation @param {unknown} faces */
  constructor(notation, faces) {
    this.notation = notation;
    /** The next one is last. */
    this.left = wholeFaces(notation, faces).reverse();
  }

  /** @param {number} low @param {number} high @param {string} label @param {string} why */
  face(low, high, label, why) {
    const face = this.left.pop();
    if (face === undefined) throw cannotShow(this.notation, `a ${label} is missing${why}`);
    if (face < low || face > high) throw cannotShow(this.notation, `a ${label} has no ${face}`);
    return face;
  }

  /** What `make` makes of the faces, which must use them up. @param {(source: Given) => Throw} make */
  all(make) {
    const made = make(this);
    const extra = this.left.length;
    if (!extra) return made;
    throw cannotShow(this.notation, extra === 1 ? "there is 1 die too many" : `there are ${extra} dice too many`);
  }
}

/** @param {readonly Die[]} dice */
export const highestFirst = (dice) => [...dice].sort((a, b) => b.face - a.face);

/** @param {readonly Die[]} dice */
export const keptOf = (dice) => highestFirst(dice).filter((each) => !each.dropped);

/** @param {readonly Die[]} dice */
export const shown = (dice) => {
  const dropped = highestFirst(dice).filter((each) => each.dropped);
  return [...keptOf(dice), ...(dropped.length ? [`dropped ${dropped.join(", ")}`] : [])].join(", ");
};

/** @type {(notation: unknown, total: number, dice: Die[], rolled: (number | string)[], text: string) => Throw<any>} */
export const thrown = (notation, total, dice, rolled, text) => {
  const faces = freeze(keptOf(dice).map((each) => each.row ?? each.face));
  const fields = { notation: `${notation}`, total, faces, dice: freeze(dice), rolled: freeze(rolled) };
  return freeze(withMethods(THROW, { ...fields, text: `${notation}: ${text}` }));
};

/** @type {(dice: Falling, source: Faces) => Throw} */
export const throwOf = (dice, source) => {
  /** @type {number[]} */
  const rolled = [];
  const fallen = dice.fall(source, rolled);
  const { groups, constant } = dice;
  const all = fallen.flat();
  const total = all.reduce((sum, each) => (each.dropped ? sum : sum + groups[each.group].times * each.face), constant);
  return thrown(dice, total, all, rolled, `${fallen.map(shown).filter(Boolean).join("; ") || "no dice"} = ${total}`);
};
