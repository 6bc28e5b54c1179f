/** A list's rows, as website/pages/lists.py writes them. */
export interface List {
  nameLabel: string;
  /** The id, name and address of each. */
  rows: [string, string, string][];
  /** A row's id, by each id that it once had. */
  formerly: Record<string, string>;
  /** How many of the columns the list shows, from the first. */
  listed: number;
  columns: Column[];
}

export interface Column {
  name: string;
  label: string;
  /** What an empty cell shows. */
  blank: string;
  isDice?: boolean;
  isNumeric?: boolean;
  /** Its cells are running text, and are in `Texts`. */
  isLong?: boolean;
  /** All that occur, from the lowest: how an address spells each, and how it reads. */
  values: [string, string][];
  /** For each row, the places of its values. */
  cells: number[][];
  /** By row, the cells that do not read as their values do: `Torch ×3`, or `10 sp` beside another's `1 gp`. */
  written?: Record<number, string>;
}

/** A text for each row. They are fetched only when the reader filters by words. */
export interface Texts {
  rows: string[];
  columns: Record<string, string[]>;
}
