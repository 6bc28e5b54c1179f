/** A result in other forms: a stat block, and the Python call that gives it. */

/** @import {Fact} from "./types.js" */

/** @type {(value: unknown) => string} */
const python = (value) => {
  if (Array.isArray(value)) return `[${value.map(python).join(", ")}]`;
  if (typeof value === "boolean") return value ? "True" : "False";
  return value === null ? "None" : JSON.stringify(value);
};

/** @type {(statement: string, name: string, values: [string, unknown][]) => string} */
export const pythonCall = (statement, name, values) => {
  const given = values.map(([input, value]) => `${input}=${python(value)}`);
  return `${statement}\n\n${statement.split(" ")[3]}.${name}(${given.join(", ")})`;
};

/**
 * Each part is a line of text, or facts, which get a line for each of their groups.
 * @type {(title: string, parts: (string | Fact[])[], isMarkdown: boolean) => string}
 */
export const statBlock = (title, parts, isMarkdown) => {
  /** @param {string} text */
  const plain = (text) => (isMarkdown ? text.replace(/[\\`*_[\]<>~|&#]/g, "\\$&") : text);
  /** @param {Fact} fact */
  const spelt = ({ label, shown }) => `${isMarkdown ? `**${plain(label)}:**` : `${label}:`} ${plain(shown)}`;
  /** @param {Fact[]} facts */
  const linesOf = (facts) =>
    [...new Set(facts.map(({ group }) => group))].map((heading) => {
      const members = facts.filter(({ group }) => group === heading).map(spelt);
      return heading ? `${plain(heading)} — ${members.join(" · ")}` : members.join(" · ");
    });
  const lines = parts.flatMap((part) => (typeof part === "string" ? plain(part) : linesOf(part))).filter(Boolean);
  return isMarkdown ? [`### ${plain(title)}`, ...lines].join("\n\n") : [title, ...lines].join("\n");
};
