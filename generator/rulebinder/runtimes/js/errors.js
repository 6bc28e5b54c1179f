/** Everything that the rules can throw. */

import { didYouMean, nearest, quoted } from "./spelling.js";

export class RulesError extends Error {
  name = "RulesError";
}

export class UnknownId extends RulesError {
  name = "UnknownId";
  /** @param {string} id @param {string} table @param {Iterable<string>} known */
  constructor(id, table, known, input = "") {
    const suggestions = typeof id === "string" ? nearest(id, known) : [];
    super(`\`${table}\` has no ${quoted(id)}.${didYouMean(suggestions)}`);
    Object.assign(this, { id, table, suggestions, input });
  }
}

export class BadInput extends RulesError {
  name = "BadInput";
  /** @param {string} message */
  constructor(message, input = "", reason = "domain") {
    super(message);
    Object.assign(this, { input, reason });
  }
}

export class NotInSource extends RulesError {
  name = "NotInSource";
}
