/** Exact fractions. Whole numbers stay plain numbers: the compiler has proved that they fit in one. */

import { BadInput } from "./errors.js";

/** @type {(a: bigint, b: bigint) => bigint} */
const commonFactor = (a, b) => {
  while (b) [a, b] = [b, a % b];
  return a < 0 ? -a : a;
};

/** @type {<T extends number | bigint>(divisor: T) => T} */
export const nonzero = (divisor) => {
  if (!divisor) throw new BadInput("A formula divides by zero.", "", "range");
  return divisor;
};

export class Ratio {
  /** @param {bigint} numerator @param {bigint} denominator */
  constructor(numerator, denominator) {
    const factor = commonFactor(numerator, nonzero(denominator)) * (denominator < 0 ? -1n : 1n);
    this.numerator = numerator / factor;
    this.denominator = denominator / factor;
  }

  /** @param {Ratio} other */
  plus(other) {
    const { numerator, denominator } = other;
    return new Ratio(this.numerator * denominator + numerator * this.denominator, this.denominator * denominator);
  }

  /** @param {Ratio} other */
  minus(other) {
    return this.plus(other.negated());
  }

  /** @param {Ratio} other */
  times(other) {
    return new Ratio(this.numerator * other.numerator, this.denominator * other.denominator);
  }

  /** @param {Ratio} other */
  over(other) {
    return new Ratio(this.numerator * other.denominator, this.denominator * other.numerator);
  }

  /** @param {Ratio} other */
  modulo(other) {
    return this.minus(other.times(new Ratio(this.over(other).#whole(), 1n)));
  }

  negated() {
    return new Ratio(-this.numerator, this.denominator);
  }

  abs() {
    return this.numerator < 0 ? this.negated() : this;
  }

  #whole() {
    const towardsZero = this.numerator / this.denominator;
    return this.numerator % this.denominator < 0 ? towardsZero - 1n : towardsZero;
  }

  floor() {
    return Number(this.#whole());
  }

  ceil() {
    return Number(-this.negated().#whole());
  }

  /** Below, at or above 0 as this is less than, equal to or more than the other. @param {Ratio} other */
  compare(other) {
    return Number(this.minus(other).numerator);
  }

  /** The nearest double. The quotient gets bits to spare and a last one for any remainder, so it is rounded once. */
  toJSON() {
    const { numerator, denominator } = this.abs();
    const shift = denominator.toString(2).length - numerator.toString(2).length + 64;
    const scaled = numerator << BigInt(shift);
    const lastBit = scaled % denominator > 0 ? 1n : 0n;
    const size = Number((scaled / denominator) | lastBit) / 2 ** 64 / 2 ** (shift - 64);
    return this.numerator < 0 ? -size : size;
  }

  /** A decimal if six places hold it exactly, else a fraction. */
  toString() {
    const { numerator, denominator } = this;
    if (1000000n % denominator) return `${numerator}/${denominator}`;
    const digits = `${(this.abs().numerator * 1000000n) / denominator}`.padStart(7, "0");
    return `${numerator < 0 ? "-" : ""}${digits.slice(0, -6)}.${digits.slice(-6)}`.replace(/\.?0*$/, "");
  }
}

/** @param {number | bigint} numerator @param {number | bigint} denominator */
export const ratio = (numerator, denominator = 1) => new Ratio(BigInt(numerator), BigInt(denominator));

/** Reads "1.5" or "2/3". @param {string} text */
export const parseRatio = (text) => {
  const [above, below = 1] = text.split("/");
  const [whole, places = ""] = above.split(".");
  return ratio(BigInt(whole + places), BigInt(below) * 10n ** BigInt(places.length));
};

/** @type {WeakMap<object, Record<string, any>>} */
const exactValues = new WeakMap();

/** The values of a row or result as formulas see them. @param {object} holder */
export const exact = (holder) => /** @type {Record<string, any>} */ (exactValues.get(holder));

/** @type {(value: any) => any} */
export const outward = (value) => {
  if (Array.isArray(value)) return Object.freeze(value.map(outward));
  if (value instanceof Ratio) return value.toJSON();
  return value === 0 ? 0 : value; // a double can be minus zero
};

/**
 * Freezes a row or result. Its fractions become doubles, and `exact` keeps them as they were.
 * @type {(holder: any, values: Record<string, any>, shown?: string[]) => any}
 */
export const seal = (holder, values, shown = Object.keys(values)) => {
  exactValues.set(holder, values);
  for (const name of shown) holder[name] = outward(values[name]);
  return Object.freeze(holder);
};
