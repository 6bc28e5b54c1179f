/** Ranges and sources, and how any value becomes text or JSON data. */

export const freeze = Object.freeze;

/** Methods stay out of sight, so that a value prints and compares as its data. @type {(methods: object, data: object) => any} */
export const withMethods = (methods, data) => Object.assign(Object.create(methods), data);

/** @type {(low: number | null, high: number | null) => import("./types.js").Range} */
export const span = (low, high) => {
  /** @param {number} value */
  const includes = (value) => (low ?? value) <= value && value <= (high ?? value);
  const toString = () => {
    if (low === null) return high === null ? "any" : `${high} or less`;
    if (high === null) return `${low}+`;
    if (low === high) return `${low}`;
    return low < 0 ? `${low} to ${high}` : `${low}–${high}`;
  };
  return freeze(withMethods({ includes, toString }, { low, high }));
};

/** @returns {import("./types.js").Source} */
export const source = ({ title = "", page = "", section = "" }) => {
  const abbreviation = /^[\p{L}\p{N}]+$/u.test(page) ? "p." : "pp.";
  const pages = page ? `${abbreviation} ${page}` : "";
  return freeze(
    withMethods({ toString: () => [title, section, pages].filter(Boolean).join(", ") }, { title, page, section }),
  );
};

/** What every entry has. @param {Record<string, any>} fields */
export const entry = ({ url, text = "", aliases = [], source = null, notes = [] }) => ({
  url,
  text,
  aliases: freeze(aliases),
  source,
  notes: freeze(notes.map((/** @type {object} */ note) => freeze({ printed: "", credit: "", column: "", ...note }))),
});

/** @type {(value: unknown) => string} */
export const words = (value) => {
  if (Array.isArray(value)) return value.map(words).join(", ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  return `${value ?? "none"}`;
};

/** @param {unknown[]} parts */
export const text = (...parts) => parts.map(words).join("");

/** A value as JSON data: a row is its id, dice are their notation, a fraction is the nearest double. @type {(value: any) => any} */
export const plain = (value) => {
  if (Object(value) !== value) return value === 0 ? 0 : value;
  if (Array.isArray(value)) return value.map(plain);
  return value.toJSON?.() ?? plainFields(value, Object.keys(value));
};

/** @type {(holder: Record<string, any>, names: readonly string[]) => Record<string, any>} */
export const plainFields = (holder, names) => Object.fromEntries(names.map((name) => [name, plain(holder[name])]));
