import type * as runtime from "../../../runtimes/js/types.js";

export type Game = runtime.Game;
export type Calculator = runtime.Calculator;
export type Input = runtime.Input;
export type Output = runtime.Output;
export type SheetRules = runtime.Sheet;
export type Chance = runtime.Chance<number | bigint>;
export type Thrown = runtime.Dice | runtime.Pool;

/** Values as they are typed, by their inputs' names. */
export type Texts = Record<string, string>;

/** All that the logic knows of one calculator and its form. */
export interface Rules {
  game: Game;
  /** The address of the game's module. */
  module: string;
  calculator: Calculator;
  /** Its inputs and rolls. */
  specs: Record<string, Input>;
  /** What the form holds before anything is chosen. */
  start: Texts;
  /** For an input that is not always shown, the texts that other inputs must have. */
  shownFor: Record<string, Record<string, string[]>>;
  /** The rolls that each roll, value and output depends on. */
  needs: Map<string, string[]>;
}

export interface Bar {
  label: string;
  /** The values that it stands for, as text. */
  keys: string[];
  share: number;
  percent: string;
  /** The fraction, if it is short. */
  exact: string;
  /** Only numbers have it. */
  atLeast: string;
}

export interface Odds {
  /** `brief` stands in for the value, as a range or a chance. */
  outputs: Record<string, { brief: string; isCertain: boolean; mean: string; bars: Bar[] }>;
  failure: string;
  /** The values whose odds were too much work to wait for. */
  putOff?: Record<string, unknown>;
}

export interface Trend {
  heads: string[];
  rows: { label: string; isNow: boolean; cells: { text: string; share: number }[]; failure: string }[];
}

/** One side of a change to a sheet. A figure that is null is not kept. */
export interface Patch {
  name?: string;
  removed?: boolean;
  figures?: Record<string, string | null>;
}

export interface Step {
  /** The book's clock when it was last done or undone. Steps of one change to several sheets share it. */
  at: number;
  text: string;
  before: Patch;
  after: Patch;
}

export interface Sheet {
  id: string;
  name: string;
  figures: Texts;
  /** A removed sheet stays for a while, for Undo to bring back. */
  removed: boolean;
  log: Step[];
  undone: Step[];
}

/** All the sheets of one calculator. */
export interface Book {
  clock: number;
  /** The id of the sheet that a new tab opens on. */
  current: string;
  sheets: Sheet[];
}

export interface Change {
  id: string;
  text: string;
  patch: Patch;
}

/** A label and a value as a page shows them. */
export interface Fact {
  group: string;
  label: string;
  shown: string;
}
