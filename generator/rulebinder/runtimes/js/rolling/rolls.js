/** A calculator's rolls: what a caller may give for each, and whether the dice can show it. */

import { BadInput } from "../errors.js";
import { input } from "../inputs.js";
import { quoted } from "../spelling.js";
import { plain } from "../values.js";

/** @typedef {Record<string, any>} Fields */

const MOST_FACES = 10_000; // a die may explode nine times
const FATE_FACES = new Map([
  ["+", 1],
  ["-", -1],
  ["−", -1],
]);

/**
 * A roll may be left out. A total may also be given as the dice that fell, and any roll as a throw.
 * @param {Fields} fields @param {Fields} table
 */
export const roll = (fields, table) => {
  const { name, list = false, after = [] } = fields;
  const one = input({ ...fields, list: false, optional: false }, table);
  const allows = list ? `a list of faces, each ${one.description.allows}` : one.description.allows;
  /** @type {(value: unknown, wanted: string) => Error} */
  const refusal = (value, wanted) => new BadInput(`\`${name}\` must be ${wanted}, not ${quoted(value)}.`, name);

  /** @param {unknown} face */
  const checkFace = (face) => {
    if (table) return one.check(face);
    if (!Number.isInteger(face)) throw refusal(face, "a list of whole numbers");
    return face;
  };

  /** Only its dice can say whether a list of faces is possible. @param {any} given */
  const check = (given) => {
    let value = given;
    if (Array.isArray(given?.rolled) && given.dice) value = list || !table ? given.rolled : given.faces[0];
    if (value === null || value === undefined) return null;
    if (!Array.isArray(value)) {
      if (list) throw refusal(value, allows);
      return one.check(value);
    }
    if (value.length > MOST_FACES) throw new BadInput(`\`${name}\` holds ${MOST_FACES} faces at most.`, name);
    if (table && !list) throw refusal(value, allows);
    return value.map(checkFace);
  };

  /** Reads typed text such as "14" or "6, 5, 3, 1", and checks it. @param {string} typed */
  const parse = (typed) => {
    const text = table ? typed : typed.replace(/([0-9]) *\+ *(?=[0-9])/g, "$1,"); // a die that exploded, as 8+3
    const parts = text
      .split(table ? "," : /[,;\s]/, MOST_FACES + 1)
      .map((part) => part.trim())
      .filter(Boolean);
    if (!list && (table || (parts.length < 2 && !text.includes(",")))) return one.description.parse(text);
    return plain(check(parts.map((part) => (table ? null : FATE_FACES.get(part)) ?? one.read(part))));
  };

  /** @type {(total: number, dice: any) => number} */
  const shown = (total, dice) => {
    let message = `\`${name}\` must be from ${dice.low} to ${dice.high} on ${dice}, not ${total}.`;
    if (dice.low <= total && total <= dice.high) {
      if (dice.can_show(total)) return total;
      message = `\`${name}\` cannot be ${total}: ${dice} never gives that.`;
      if (dice.groups.some((/** @type {Fields} */ group) => group.explode)) {
        message += " A die that explodes is rolled again, and added.";
      }
    } else if (dice.low === dice.high) {
      message = `\`${name}\` is not rolled here: leave it out, or give ${dice.low}.`;
    }
    throw new BadInput(message, name, "requirement");
  };

  /** @type {(thrown: any, faces: unknown[]) => import("../types.js").Throw} */
  const read = (thrown, faces) => {
    try {
      return thrown.read(faces);
    } catch (error) {
      throw error instanceof BadInput ? new BadInput(`\`${name}\`: ${error.message}`, name, "requirement") : error;
    }
  };

  /**
   * The value that formulas see. Where the dice themselves are known, they are put in `throws`.
   * @type {(given: unknown, thrown: any, rng: (() => number) | undefined, throws: Fields) => any}
   */
  const take = (given, thrown, rng, throws) => {
    const value = check(given);
    if (typeof value === "number") return shown(value, thrown);
    if (value === null && thrown.is_plain) return thrown.roll(rng);
    const fallen = value === null ? thrown.throw(rng) : read(thrown, [value].flat());
    throws[name] = fallen;
    if (list) return fallen.faces;
    return table ? fallen.faces[0] : fallen.total;
  };

  const tooEarly = () => {
    const earlier = after.map((/** @type {string} */ other) => `\`${other}\``).join(" and ");
    const message = `The dice of \`${name}\` depend on ${earlier}, so it cannot be given without that.`;
    return new BadInput(message, name, "requirement");
  };

  const own = { list, optional: true, after: Object.freeze(after), allows, parse };
  return { description: Object.freeze({ ...one.description, ...own }), take, tooEarly };
};
