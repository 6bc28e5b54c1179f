/** A chance as a percentage. `percent` in present/wording.py is its twin, for the terminal. */

import { withDecimalMark } from "./language.js";

/**
 * To one place, with halves going up. Only the impossible is 0.0%, and only the certain 100.0%.
 * @param {{ numerator: number | bigint, denominator: number | bigint }} chance
 */
export const percent = (chance) => {
  const thousandfold = BigInt(chance.numerator) * 1000n;
  const denominator = BigInt(chance.denominator);
  if (thousandfold > 0n && thousandfold < denominator) return withDecimalMark("<0.1%");
  if (thousandfold > 999n * denominator && thousandfold < 1000n * denominator) return withDecimalMark(">99.9%");
  const tenths = (2n * thousandfold + denominator) / (2n * denominator);
  return withDecimalMark(`${tenths / 10n}.${tenths % 10n}%`);
};

/** As a number, to nine places. Its parts may be too large for numbers. @type {(chance: Parameters<typeof percent>[0]) => number} */
export const share = ({ numerator, denominator }) =>
  Number((BigInt(numerator) * 10n ** 9n) / BigInt(denominator)) / 1e9;
