/** The public types that every game's module shares. */

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };
/** Gives a number from 0 up to, but not including, 1, as `Math.random` does. */
export type Rng = () => number;
/** A fraction in lowest terms. Where BigInts are allowed, both parts are BigInts if either is too large for a number. */
export interface Chance<Whole extends number | bigint = number> {
  readonly numerator: Whole;
  readonly denominator: Whole;
}
/** The exact chance of each value, or of each row by its id. */
export type Chances<Whole extends number | bigint = number> = Readonly<Record<string, Chance<Whole>>>;
/** The chances of numbers. Yes counts as 1, and no as 0. */
export type NumberChances<Whole extends number | bigint = number> = Chances<Whole> & {
  readonly mean: Chance<number | bigint>;
  at_least(low: number): Chance<Whole>;
  at_most(high: number): Chance<Whole>;
};

export interface Source {
  readonly title: string;
  readonly page: string;
  readonly section: string;
  toString(): string;
}

/** How far to trust a value. */
export interface Note {
  readonly kind: "erratum" | "assumption" | "gap" | "supplement";
  readonly text: string;
  readonly printed: string;
  readonly credit: string;
  /** The one column that the note is about, or "". */
  readonly column: string;
}

export interface Entry {
  readonly text: string;
  readonly aliases: readonly string[];
  /** Its place on the site: under the site's root, or whole if the project names its address. */
  readonly url: string;
  readonly source: Source | null;
  readonly notes: readonly Note[];
}

export interface Dice {
  /** Only plain dice, such as 2d6+1, have `count`, `sides` and `bonus`. Asking others for them throws a TypeError. */
  readonly is_plain: boolean;
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
  readonly groups: readonly Group[];
  readonly constant: number;
  readonly low: number;
  readonly high: number;
  readonly mean: Chance<number | bigint>;
  roll(rng?: Rng): number;
  /** As `roll`, with each die. */
  throw(rng?: Rng): Throw;
  /** The throw in which real dice showed these faces, in the order that they fell. Throws BadInput. */
  read(faces: Iterable<number>): Throw;
  can_show(total: number): boolean;
  /** The runs of the totals that can come up. */
  totals(): [low: number, high: number][];
  /** The weight of each total, from the lowest. Its chance is its share of their sum. */
  ways(effort?: any): Map<number, bigint>;
  /** The exact chance of each total. Throws BadInput if that is too much work. */
  odds(): NumberChances<number | bigint>;
  toString(): string;
}

/** Like dice, such as `4d6kh3`. */
export interface Group {
  readonly count: number;
  /** 3 for Fate dice, and 66 or 666 for digits. */
  readonly sides: number;
  readonly kind: "plain" | "fate" | "digits";
  readonly reroll: FaceTest | null;
  readonly explode: FaceTest | null;
  /** It has `!!`: an explosion adds to the same die. */
  readonly compounds: boolean;
  /** How often one die may explode; 0 if it does not. */
  readonly depth: number;
  readonly keep: Keep | null;
  readonly times: number;
}

/** Which faces explode or are rolled again. */
export interface FaceTest {
  readonly comparison: ">=" | "<=" | "=";
  readonly number: number;
}

export interface Keep {
  readonly mode: "kh" | "kl" | "dh" | "dl";
  readonly number: number;
}

export interface Die {
  /** For a row, the lowest result that gives it. */
  readonly face: number;
  readonly sides: number;
  /** Such as `d6` or `dF`. */
  readonly label: string;
  /** Which of the roll's groups it belongs to, from 0. */
  readonly group: number;
  /** The parts of a `!!` die that exploded, or the digits of a d66. */
  readonly rolls: readonly number[];
  readonly dropped: boolean;
  readonly exploded: boolean;
  /** The face that it showed before it was rolled again. */
  readonly rerolled: number | null;
  /** A push rolled it. */
  readonly is_new: boolean;
  readonly row: Row | null;
  /** In a list of totals, the dice that made this one. */
  readonly throw: Throw | null;
  toString(): string;
}

/** Dice as they fell. */
export interface Throw<Face = number> {
  readonly notation: string;
  /** Of a pool, the sum of its faces; of rows, 0. */
  readonly total: number;
  /** Those that are kept, highest first. */
  readonly faces: readonly Face[];
  /** In the order that they fell. */
  readonly dice: readonly Die[];
  /** What `read` takes to give this throw again. */
  readonly rolled: readonly (Face extends Row ? string : number)[];
  /** "4d6kh3: 6, 5, 3, dropped 1 = 14" */
  readonly text: string;
  toString(): string;
}

/** Whole numbers from `low` to `high`, both included. An open end is null. */
export interface Range {
  readonly low: number | null;
  readonly high: number | null;
  includes(value: number): boolean;
  toString(): string;
}

export interface Row<Id extends string = string> extends Entry {
  readonly id: Id;
  readonly name: string;
  /** Plain JSON data; a cell that points to a row gives its id. */
  to_dict(): Record<string, Json>;
}

export interface Reference<R extends Row = Row> {
  readonly row: R;
  readonly name: string;
  readonly parameters: readonly string[];
}

export interface Pick<R extends Row = Row> {
  readonly choose: number;
  readonly options: readonly R[];
}

export interface Table<R extends Row = Row> extends Entry, Iterable<R> {
  readonly name: string;
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly R[];
  readonly length: number;
  /** The row with this id, or one that it had before. Throws UnknownId. */
  row(id: string): R;
  get(id: string): R | undefined;
}

export interface RangeTable<R extends Row = Row, By extends string = string> extends Table<R> {
  /** The row whose range holds the value. Throws NotInSource in a gap, BadInput outside the table. */
  at(value: number, options?: { by?: By }): R;
}

export interface GridTable<R extends Row = Row, Head extends keyof R = keyof R> extends RangeTable<R, "down"> {
  /** The range of each column, by its name. */
  readonly heads: Readonly<Record<Head, Range>>;
  /** Where the row that holds one number meets the column that holds the other. Throws as `at` does. */
  cell(down: number, across: number): R[Head];
}

export interface DiceTable<R extends Row = Row, By extends string = string> extends RangeTable<R, By> {
  readonly die: Dice;
  /** `rolled` is what a real die showed. Throws BadInput. */
  roll(rng?: Rng, options?: { by?: By; modifier?: number; rolled?: number }): TableRoll<R>;
}

/** A roll, with the rolls inside it. */
export interface Rolled {
  readonly kind: "table" | "dice" | "several" | "chance" | "text";
  /** What was rolled: `2d4`, `Trinkets`. */
  readonly label: string;
  /** What the dice showed, with any modifier. Of several rolls on a table, how many were asked for. */
  readonly total: number;
  readonly row: Row | null;
  readonly text: string;
  /** The rolls within `text`, in order. */
  readonly parts: readonly Rolled[];
  /** The row's cells that hold a roll, filled in. Only the outermost roll has them. */
  readonly cells: Readonly<Record<string, Rolled>>;
  readonly cut_short: boolean;
  /** A result in which this part, at any depth, is rolled again and all else stays. Throws BadInput. */
  again(part?: Rolled, rng?: Rng): this;
  to_dict(): Record<string, Json>;
}

export interface TableRoll<R extends Row = Row> extends Rolled {
  readonly row: R;
}

/** The `meta` of a game that has a table with a die, or a roll in a text. */
export interface Rolling {
  /** Makes the rolls in an entry's text, and in a row's cells. */
  fill(entry: Entry, rng?: Rng): Rolled;
}

/** A table's rows by id, as in `surfaces["water"]`. An id such as `length` is reached with `row(id)` alone. */
export type ById<R extends Row> = { readonly [Id in Exclude<R["id"], keyof DiceTable>]: R };

/** One line of a calculator's working. */
export interface WorkingStep {
  readonly name: string;
  readonly label: string;
  readonly formula: string;
  /** The formula with its values put in. */
  readonly filled: string;
  readonly value: Json;
  /** The value as a reader sees it. */
  readonly shown: string;
  readonly rows: readonly {
    readonly table: string;
    readonly id: string;
    readonly name: string;
    readonly url: string;
    readonly source: string;
  }[];
  /** The whole line: "Damage: floor(raw / 2) = floor(3 / 2) = 1". */
  readonly text: string;
}

export interface Working extends Iterable<WorkingStep> {
  readonly steps: readonly WorkingStep[];
  readonly notes: readonly Note[];
  readonly source: Source | null;
  readonly text: string;
  toString(): string;
}

/** One step of a working in words. */
export interface Line {
  /** The roll, value or output that it belongs to. */
  readonly name: string;
  readonly label: string;
  /** The value as a reader sees it. */
  readonly shown: string;
  /** As in "Damage: Raw damage 3 ÷ 2, rounded down = 1". */
  readonly statement: string;
  /** As in "Why: Braced", or "". */
  readonly why: string;
  readonly rows: WorkingStep["rows"];
  /** The statement and its reasons. */
  readonly text: string;
}

/** A note in words. */
export interface Remark {
  readonly kind: Note["kind"];
  /** Its kind, as a reader sees it. */
  readonly label: string;
  /** The note's text, with what the source prints and the credit. */
  readonly text: string;
}

/** A working as a game master would say it, with only the steps and notes that bear on the answer. */
export interface Words {
  readonly lines: readonly Line[];
  readonly notes: readonly Remark[];
  readonly text: string;
  toString(): string;
}

/** A result also has a property for each output, roll and input. */
export interface Result {
  readonly warnings: readonly string[];
  /** The notes that bear on this result. */
  readonly notes: readonly Note[];
  readonly steps: readonly WorkingStep[];
  readonly url: string;
  explain(): Working;
  /** The rolls, outputs and warnings as plain JSON data; a row gives its id, dice their notation. */
  to_dict(): Record<string, Json>;
}

/** One of the units of an amount such as "2 gp 5 sp". */
export interface Unit {
  readonly name: string;
  /** How many of the smallest unit it is. */
  readonly worth: number;
  /** What one of it is called. */
  readonly one: string;
  /** Whether an amount that was worked out may be shown in it. */
  readonly in_totals: boolean;
}

export interface Output {
  readonly name: string;
  readonly label: string;
  readonly text: string;
  /** The type of the value, or of each item if `list` is true. */
  readonly type: "integer" | "number" | "boolean" | "text" | "choice" | "dice" | "row";
  readonly list: boolean;
  readonly optional: boolean;
  /** The table of a row, or "". */
  readonly table: string;
  readonly unit: string;
  /** If it is an amount in mixed units, those units, largest first. The value counts the smallest. */
  readonly units: readonly Unit[];
  /** Whether it is a list in which an item stands once for each of it that there is. */
  readonly quantities: boolean;
  readonly prefix: string;
  readonly signed: boolean;
  readonly empty: string;
  /** The input that takes an output's value when a tracker moves on, or "". */
  readonly feeds: string;
  /** A value of this input or output as a reader sees it: "+2", "d8", "30 ft.", a row's name. */
  show(value: unknown): string;
}

/** An input or a roll. A roll is an optional integer. */
export interface Input extends Output {
  readonly type: "integer" | "number" | "boolean" | "choice" | "row";
  readonly required: boolean;
  readonly default: Json;
  readonly min: number | null;
  readonly max: number | null;
  readonly step: number;
  /** The row ids or choices allowed; for an integer, the only values allowed, if any are listed. */
  readonly options: readonly (string | number)[];
  readonly max_items: number;
  readonly unique: boolean;
  /** What it allows, in words: "a whole number from 0 to 500". */
  readonly allows: string;
  /** Reads typed text such as "12", "yes", "2 gp 5 sp" or "a,b,c", and checks it. Throws BadInput or UnknownId. */
  parse(text: string): Json;
}

/** What a builder or a tracker keeps from one use to the next. */
export interface Sheet {
  readonly noun: string;
  /** The inputs that a sheet keeps. The others, unless they are gathered, belong to an event. */
  readonly figures: readonly string[];
  readonly shows: readonly string[];
  readonly conditions: readonly string[];
  /** Those of a tracker's `shows` and `conditions` that are worked out from its figures. */
  readonly derived: Readonly<Record<string, Output>>;
  readonly group_by: string;
  readonly gathers: Readonly<Record<string, string>>;
  readonly event: string;
  readonly asks: readonly string[];
  readonly log: Readonly<Record<string, string>>;
  readonly tells: readonly string[];
  /** For each calculator in which it can start a sheet: the figures that copy a value from here, and those that are set. */
  readonly starts: Readonly<
    Record<
      string,
      { readonly copies: Readonly<Record<string, string>>; readonly sets: Readonly<Record<string, unknown>> }
    >
  >;
  /** What follows from the figures, before any event. Those that are left out take their defaults. */
  state(figures: Readonly<Record<string, unknown>>): {
    readonly values: Readonly<Record<string, unknown>>;
    readonly maxima: Readonly<Record<string, number | null>>;
    readonly warnings: readonly string[];
  };
}

export interface Roll extends Input {
  /** The rolls that its dice depend on. */
  readonly after: readonly string[];
}

/** What is thrown for a list of faces or rows. */
export interface Pool<Face = any> {
  /** How long its list can be. */
  readonly fewest: number;
  readonly most: number;
  /** It has no die to roll. */
  readonly is_certain: boolean;
  throw(rng?: Rng): Throw<Face>;
  /** The throw with these faces, in any order. Throws BadInput. */
  read(faces: Iterable<Face | string>): Throw<Face>;
  toString(): string;
}

export interface Calculator extends Entry {
  /** Null unless it is a builder or a tracker. */
  readonly sheet: Sheet | null;
  readonly name: string;
  readonly title: string;
  readonly inputs: Readonly<Record<string, Input>>;
  readonly rolls: Readonly<Record<string, Roll>>;
  readonly outputs: Readonly<Record<string, Output>>;
  /** Reads typed text for inputs and rolls. Empty text leaves one out, or for an input is the empty list. */
  parse(texts: Readonly<Record<string, string>>): Record<string, Json>;
  /** Runs it on values whose names are known only at run time. Rolls that are left out are rolled. */
  run(values: Readonly<Record<string, unknown>>, rng?: Rng): Result & Readonly<Record<string, unknown>>;
  /** The working of one of its results, as a game master would say it. */
  in_words(result: Result): Words;
  /** The dice that fell for one of its results. A total of plain dice has none unless they were given. */
  throws(result: Result): Record<string, Throw<any>>;
  /**
   * The dice of each roll that `values` leaves out, unless it waits on another such roll. A roll that is a list or a row
   * has a `Pool`, which has only `throw`, `read` and `toString` in common with dice.
   */
  dice(values: Readonly<Record<string, unknown>>): Record<string, Dice>;
  /** As `dice`, with those of the rolls that `values` gives. */
  all_dice(values: Readonly<Record<string, unknown>>): Record<string, Dice | Pool>;
  /** The chances of each output that is no list, over the rolls that `values` leaves out. */
  odds(values: Readonly<Record<string, unknown>>): Record<string, Chances>;
  /**
   * As `odds`, but totals that land in a gap or break a requirement are counted under their messages, and not thrown.
   * With a `share` below 1, it gives up at that share of the limits on work, so that a page need not wait.
   */
  partial_odds(
    values: Readonly<Record<string, unknown>>,
    share?: number,
  ): { chances: Record<string, Chances>; unanswered: Chances };
}

export interface Step<Id extends string = string> extends Entry {
  readonly id: Id;
  readonly name: string;
  /** Where it leads. Empty at an end; the label is "" where there is one way on. */
  readonly branches: readonly { readonly label: string; readonly to: Step<Id> }[];
}

export interface Procedure<Id extends string = string> extends Entry, Iterable<Step<Id>> {
  readonly name: string;
  readonly title: string;
  readonly start: Step<Id>;
  readonly steps: readonly Step<Id>[];
  /** Throws UnknownId. */
  step(id: string): Step<Id>;
}

export interface Topic extends Entry {
  readonly id: string;
  readonly title: string;
}

/** A game's `meta`. */
export interface Game<Constants = Readonly<Record<string, unknown>>> extends Entry {
  readonly id: string;
  readonly title: string;
  readonly credit: string;
  /** The id of the game that it is a variant of, or "". */
  readonly extends: string;
  /** What it is called if it is a later printing of that game, or "". */
  readonly printing: string;
  /** The BCP 47 tag of its words. */
  readonly language: string;
  readonly topics: Readonly<Record<string, Topic>>;
  readonly tables: Readonly<Record<string, Table>>;
  readonly calculators: Readonly<Record<string, Calculator>>;
  readonly procedures: Readonly<Record<string, Procedure>>;
  readonly constants: Constants;
  /** An entry's text, or a row's cell in a text column, as Markdown. Its links are addresses on the site. */
  markdown(entry: Entry, column?: string): string;
}

/** An entry that a search found. Its `kind` tells the type of its `entry`. */
export type Hit = {
  readonly game: string;
  readonly id: string;
  /** As a link names it: `surfaces`, `surfaces/water`, `topic:falling`; "" for a game. */
  readonly key: string;
  /** Its name or title. */
  readonly name: string;
  /** The title of a row's table or a step's procedure, or "". */
  readonly within: string;
  /** The name or alias that the query matched. */
  readonly matched: string;
  readonly url: string;
  /** Plain JSON data: all but `entry`. */
  to_dict(): Record<string, string>;
} & { [Kind in keyof Kinds]: { readonly kind: Kind; readonly entry: Kinds[Kind] } }[keyof Kinds];

interface Kinds {
  table: Table;
  calculator: Calculator;
  procedure: Procedure;
  row: Row;
  step: Step;
  topic: Topic;
  game: Game;
}

/** The entries whose name or alias is most like the query, the best first: 10 at most, by default. It forgives a typo. */
export type Search = (query: string, options?: { limit?: number }) => readonly Hit[];
