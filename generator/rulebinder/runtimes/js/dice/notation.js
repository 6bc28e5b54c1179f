/**
 * Reads dice notation into groups and a constant. The grammar is in the Python package's notation.py.
 * The compiler has taken any formulas out, so a hole is always `()`, and its number is known.
 */

import { BadInput } from "../errors.js";
import { quoted } from "../spelling.js";
import { DEPTH } from "./groups.js";
import { DIGIT_DICE } from "./plain.js";

/** @import {Group, Keep} from "../types.js" */
/** @typedef {{comparison: string, number: number}} WrittenTest */
/** @typedef {Omit<Partial<Group>, "reroll" | "explode"> & {reroll?: WrittenTest, explode?: WrittenTest}} Modifiers */
/** `start` is where it begins in the text. @typedef {Modifiers & {count: number, sides: number, times: number, start: number}} Written */
/** @typedef {{groups: Written[], constant: number}} Sum */

const LONGEST = 1000;
const DEEPEST_BRACKETS = 20;
const DEEPEST_EXPLOSION = 99;
export const LARGEST = "9,007,199,254,740,991";

const SPACES = /[ \t\r\n\xa0\u2009\u202f]*/y;
const DIGITS = /[0-9]+/y;
const THOUSANDS = /[1-9][0-9]{0,2}(,[0-9]{3})+(?![0-9,]| *d)/y;
const COMPARISONS = { ">=": ">=", "≥": ">=", "<=": "<=", "≤": "<=", ">": ">", "<": "<", "=": "=" };
/** @type {Record<string, Keep["mode"]>} */
const MODES = { kh: "kh", kl: "kl", k: "kh", dh: "dh", dl: "dl" };
/** What other tools write after dice. @type {[RegExp, string][]} */
const HABITS = [
  [/[kd][hl]|k|!|ro/y, "only one kind of dice, and no d66, can be kept, exploded or rolled again"],
  [/d *[0-9]/y, "to drop the lowest die, write dl1; to add dice, write +"],
  [/r/y, "to roll ones again, once, write ro1"],
  [/[<>=≤≥]/y, "it gives a total, and counts no successes"],
  [/[/]/y, "dice cannot be divided"],
];

/** The text is not dice. */
export class BadNotation extends BadInput {
  /** @param {string} text @param {string} problem @param {number} offset @param {BadInput["reason"]} reason */
  constructor(text, problem, offset, reason) {
    super(`${quoted(text)} is not a roll of dice: ${problem}.`, "", reason);
    this.problem = problem;
    this.offset = offset;
  }
}

/** @type {(text: string, digits: boolean, holes?: number[]) => Sum} */
export const readSum = (text, digits, holes = []) => {
  if (typeof text !== "string") throw new BadInput(`Dice are written as text, such as 2d6+1, not as ${quoted(text)}.`);
  if (text.length > LONGEST) throw new BadNotation(text, "it is longer than 1,000 characters", LONGEST, "limit");
  const parser = new Parser(text, digits, holes);
  const sum = parser.sum();
  if (!parser.peek()) return sum;
  const habit = sum.groups.length && HABITS.find(([pattern]) => parser.match(pattern));
  if (habit) throw parser.fault(habit[1], parser.at);
  throw parser.expected(sum.groups.length ? "+, -, *, kh, kl, dh, dl, ! or ro" : "d, +, - or *");
};

class Parser {
  at = 0;
  depth = 0;

  /** @param {string} text @param {boolean} digits @param {number[]} holes */
  constructor(text, digits, holes) {
    this.written = text;
    this.text = text
      .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
      .replace(/[‐‑‒–—−]/g, "-")
      .replace(/[×x]/g, "*");
    this.digits = digits;
    this.holes = [...holes];
  }

  /** @returns {Sum} */
  sum() {
    let left = this.product();
    for (let sign; (sign = this.takeAny({ "+": 1, "-": -1 }));) {
      const right = this.scaled(this.product(), sign);
      left = { groups: [...left.groups, ...right.groups], constant: this.checked(left.constant + right.constant) };
    }
    return left;
  }

  product() {
    let left = this.factor();
    while (this.take("*")) {
      const start = this.at - 1;
      const right = this.factor();
      if (left.groups.length && right.groups.length) throw this.fault("dice can be multiplied only by a number", start);
      left = right.groups.length ? this.scaled(right, left.constant) : this.scaled(left, right.constant);
    }
    return left;
  }

  factor() {
    if (this.take("-")) return this.scaled(this.unsigned(), -1);
    this.take("+");
    return this.unsigned();
  }

  /** @returns {Sum} */
  unsigned() {
    const first = this.peek();
    const start = this.at;
    if (first === "d") return this.group(null, start);
    if (this.match(THOUSANDS)) return { groups: [], constant: this.literal(this.match(THOUSANDS)) };
    const sum = first === "(" ? this.bracket() : { groups: [], constant: this.number("dice or a number") };
    if (this.peek() !== "d") return sum;
    if (sum.groups.length) throw this.fault("dice cannot be the number of other dice", start);
    return this.group(sum.constant, start);
  }

  /** @param {number | null} count @param {number} start @returns {Sum} */
  group(count, start) {
    this.take("d");
    /** @type {Written} */
    const group = { count: count ?? 1, sides: 100, kind: "plain", times: 1, start };
    if (this.take("f")) {
      Object.assign(group, { sides: 3, kind: "fate" });
    } else if (!this.take("%")) {
      const mayBeDigits = this.digits && count === null && this.peek() !== "(";
      group.sides = this.number("the number of sides");
      if (mayBeDigits && DIGIT_DICE.includes(group.sides)) Object.assign(group, { kind: "digits" });
    }
    while (group.kind !== "digits") {
      const modifier = this.reroll(group) ?? this.explode(group) ?? this.keep(group);
      if (!modifier) break;
      Object.assign(group, modifier);
    }
    return { groups: [group], constant: 0 };
  }

  /** @param {Written} group @returns {Modifiers | null} */
  reroll(group) {
    return this.takeOnce("ro", group.reroll) ? { reroll: this.test(this.takeAny(COMPARISONS) ?? "=") } : null;
  }

  /** @param {Written} group @returns {Modifiers | null} */
  explode(group) {
    if (!this.takeOnce("!", group.explode)) return null;
    const compounds = this.take("!");
    const comparison = this.takeAny(COMPARISONS);
    const explode = comparison ? this.test(comparison) : { comparison: "highest", number: 0 };
    if (!this.take("limit")) return { explode, compounds, depth: DEPTH };
    this.peek();
    const start = this.at;
    const depth = this.number("how often a die may explode");
    if (depth >= 1 && depth <= DEEPEST_EXPLOSION) return { explode, compounds, depth };
    throw this.fault(`\`limit\` takes a number from 1 to ${DEEPEST_EXPLOSION}`, start, "limit");
  }

  /** @param {Written} group @returns {Modifiers | null} */
  keep(group) {
    const word = Object.keys(MODES).find((each) => this.takeOnce(each, group.keep));
    if (!word) return null;
    const isGiven = this.peek() === "(" || this.match(DIGITS);
    return { keep: Object.freeze({ mode: MODES[word], number: isGiven ? this.number("a number") : 1 }) };
  }

  /** @param {string} comparison */
  test(comparison) {
    const sign = this.take("-") ? -1 : 1;
    return { comparison, number: this.checked(sign * this.number("a face")) };
  }

  /** @param {string} wanted @returns {number} */
  number(wanted) {
    if (this.peek() === "(") {
      const start = this.at;
      const sum = this.bracket();
      if (sum.groups.length) throw this.fault(`${wanted} cannot be dice`, start);
      return sum.constant;
    }
    if (!this.match(DIGITS)) throw this.expected(wanted);
    return this.literal(this.match(DIGITS));
  }

  /** @param {string} digits */
  literal(digits) {
    const number = this.checked(Number(digits.replaceAll(",", "")));
    this.at += digits.length;
    return number;
  }

  /** @returns {Sum} */
  bracket() {
    if (this.depth === DEEPEST_BRACKETS) {
      throw this.fault(`its brackets go more than ${DEEPEST_BRACKETS} deep`, this.at, "limit");
    }
    if (this.holes.length && this.take("()")) return { groups: [], constant: this.checked(Number(this.holes.shift())) };
    this.at++;
    this.depth++;
    const sum = this.sum();
    if (!this.take(")")) throw this.expected("a closing bracket");
    this.depth--;
    return sum;
  }

  /** @param {Sum} sum @param {number} by */
  scaled({ groups, constant }, by) {
    const scaled = groups.map((group) => ({ ...group, times: this.checked(group.times * by) }));
    return { groups: scaled, constant: this.checked(constant * by) };
  }

  /** @param {number} number */
  checked(number) {
    if (!Number.isSafeInteger(number)) throw this.fault(`a number in it is past ${LARGEST}`, this.at, "limit");
    return number + 0; // a double can be minus zero
  }

  /** What the pattern matches here, or "". @param {RegExp} pattern */
  match(pattern) {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text)?.[0] ?? "";
  }

  /** The next character that is not a space, or "" at the end. */
  peek() {
    this.at += this.match(SPACES).length;
    return this.text.charAt(this.at);
  }

  /** @param {string} word */
  take(word) {
    this.peek();
    const start = this.at;
    for (const letter of word) {
      if (this.peek() !== letter) {
        this.at = start;
        return false;
      }
      this.at++;
    }
    return true;
  }

  /** @template Meaning @param {Record<string, Meaning>} meanings */
  takeAny(meanings) {
    return Object.entries(meanings).find(([word]) => this.take(word))?.[1];
  }

  /** @param {string} word @param {unknown} already */
  takeOnce(word, already) {
    this.peek();
    const start = this.at;
    const isTaken = this.take(word);
    if (isTaken && already)
      throw this.fault("dice can have only one reroll, one explosion and one keep or drop", start);
    return isTaken;
  }

  /** @param {string} wanted */
  expected(wanted) {
    const found = this.peek() ? `not "${[...this.written.slice(this.at)][0]}"` : "but it ends there";
    return this.fault(`${wanted} should come at character ${this.at + 1}, ${found}`, this.at);
  }

  /** @param {string} problem @param {number} offset @param {BadInput["reason"]} reason */
  fault(problem, offset, reason = "domain") {
    return new BadNotation(this.written, problem, offset, reason);
  }
}
