export class RulesError extends Error {}

/** No row or step has this id. */
export class UnknownId extends RulesError {
  constructor(id: string, table: string, known: Iterable<string>, input?: string);
  readonly id: string;
  readonly table: string;
  readonly suggestions: readonly string[];
  /** The calculator's input that was given the id, or "". */
  readonly input: string;
}

/** A value is outside what an input or table allows. */
export class BadInput extends RulesError {
  constructor(message: string, input?: string, reason?: BadInput["reason"]);
  readonly input: string;
  /** "requirement" if the value is allowed by itself, but not with the other inputs. */
  readonly reason: "domain" | "requirement" | "range" | "limit";
}

/** The source has no answer. */
export class NotInSource extends RulesError {}
