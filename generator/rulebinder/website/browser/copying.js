/** A result in other forms: a stat block, and the Python call that gives it. */

/** @typedef {{name: string, group: string, label: string, shown: string, value: unknown}} Fact */

/** @type {(value: unknown) => string} */
const python = (value) =>
  Array.isArray(value)
    ? `[${value.map(python).join(", ")}]`
    : typeof value === "boolean"
      ? value
        ? "True"
        : "False"
      : JSON.stringify(value);

/** @type {(statement: string, name: string, facts: Fact[]) => string} */
export const pythonCall = (statement, name, facts) =>
  `${statement}\n\n${statement.split(" ")[3]}.${name}(${facts.map((fact) => `${fact.name}=${python(fact.value)}`).join(", ")})`;

/** Whether it says something: a zero, a no or an empty list does not. @param {Fact} fact */
export const isTelling = ({ value }) => value && `${value}`;

/**
 * A line for each group of facts.
 * @param {string} title
 * @param {Fact[][]} parts The inputs, then the outputs.
 * @param {readonly string[]} warnings
 * @param {boolean} isMarkdown
 */
export const statBlock = (title, parts, warnings, isMarkdown) => {
  /** @param {string} text */
  const plain = (text) => (isMarkdown ? text.replace(/[\\`*_[\]<>~|&]/g, "\\$&") : text);
  const bold = isMarkdown ? "**" : "";
  const lines = parts.flatMap((facts) =>
    [...new Set(facts.map(({ group }) => group))].map(
      (heading) =>
        (heading && `${plain(heading)} — `) +
        facts
          .filter(({ group }) => group === heading)
          .map(({ label, shown }) => `${bold}${plain(label)}:${bold} ${plain(shown)}`)
          .join(" · "),
    ),
  );
  return [
    (isMarkdown ? "### " : "") + plain(title),
    ...lines,
    ...warnings.map((warning) => `Warning: ${plain(warning)}`),
  ].join(isMarkdown ? "\n\n" : "\n");
};
