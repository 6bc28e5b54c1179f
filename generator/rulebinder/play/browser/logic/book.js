/**
 * A calculator's sheets and the changes to them. Each sheet has its own log, which Undo and Redo walk, so one tab never
 * takes back what another did to a different sheet. These functions change the book that they are given.
 */

/** @import {Book, Change, Patch, Sheet, Step, Texts} from "./types.js" */

export const LOG_STEPS = 200;
const REMOVED_SHEETS = 20;

/** @returns {Book} */
export const emptyBook = () => ({ clock: 0, current: "", sheets: [] });

/** `crypto.randomUUID` is missing from a site without HTTPS. */
const newId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** @type {(name: string, figures: Texts, id?: string) => Sheet} */
export const newSheet = (name, figures, id = newId()) => ({ id, name, figures, removed: false, log: [], undone: [] });

/** @param {Book} book */
export const living = (book) => book.sheets.filter((sheet) => !sheet.removed);

/** “Goblin” if that is free, else “Goblin 2” and so on. @type {(sheets: Sheet[], wanted: string) => string} */
export const freeName = (sheets, wanted) => {
  const taken = new Set(sheets.map(({ name }) => name));
  const stem = wanted.replace(/ \d+$/, "");
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
};

/** @type {(figures: Texts, patch: Patch) => Texts} */
export const patched = (figures, patch) =>
  /** @type {Texts} */ (
    Object.fromEntries(Object.entries({ ...figures, ...patch.figures }).filter(([, text]) => text !== null))
  );

/** @type {(sheet: Sheet, patch: Patch) => void} */
const put = (sheet, patch) => {
  sheet.name = patch.name ?? sheet.name;
  sheet.removed = patch.removed ?? sheet.removed;
  sheet.figures = patched(sheet.figures, patch);
};

/** Both sides of what the patch would really change. @type {(sheet: Sheet, patch: Patch) => {before: Patch, after: Patch}} */
export const difference = (sheet, { name = sheet.name, removed = sheet.removed, figures = {} }) => {
  /** @type {Patch} */
  const before = {};
  /** @type {Patch} */
  const after = {};
  if (name !== sheet.name) [before.name, after.name] = [sheet.name, name];
  if (removed !== sheet.removed) [before.removed, after.removed] = [sheet.removed, removed];
  for (const [figure, text] of Object.entries(figures)) {
    const was = sheet.figures[figure] ?? null;
    if (was === text) continue;
    before.figures = { ...before.figures, [figure]: was };
    after.figures = { ...after.figures, [figure]: text };
  }
  return { before, after };
};

/** @type {(sheet: Sheet, patch: Patch) => boolean} */
export const wouldChange = (sheet, patch) => Object.keys(difference(sheet, patch).after).length > 0;

/** Makes one change, to one sheet or to several. @type {(book: Book, changes: Change[]) => void} */
export const commit = (book, changes) => {
  const at = ++book.clock;
  for (const { id, text, patch } of changes) {
    const sheet = book.sheets.find((each) => each.id === id);
    if (!sheet) continue;
    sheet.log = [...sheet.log, { at, text, ...difference(sheet, patch) }].slice(-LOG_STEPS);
    sheet.undone = [];
    put(sheet, patch);
  }
  // A sheet whose adding was undone has an empty log, and goes with the chance to redo it.
  const lately = book.sheets
    .filter((sheet) => sheet.removed && sheet.log.length)
    .sort((one, other) => lastAt(other.log) - lastAt(one.log))
    .slice(0, REMOVED_SHEETS);
  book.sheets = book.sheets.filter((sheet) => !sheet.removed || lately.includes(sheet));
};

/** Adds the sheet as a change that can be undone. @type {(book: Book, sheet: Sheet, text: string) => void} */
export const add = (book, sheet, text) => {
  book.sheets.push({ ...sheet, removed: true });
  commit(book, [{ id: sheet.id, text, patch: { removed: false } }]);
};

/** Takes back a sheet's last step as if it had never been, if it was made at that time. @type {(sheet: Sheet, at: number) => boolean} */
export const retract = (sheet, at) => {
  if (lastAt(sheet.log) !== at) return false;
  put(sheet, /** @type {Step} */ (sheet.log.pop()).before);
  return true;
};

/** @param {Step[]} steps */
const lastAt = (steps) => steps.at(-1)?.at ?? -1;

/** @typedef {"undo" | "redo"} Way */

/** @type {(sheet: Sheet, way: Way) => [from: Step[], to: Step[]]} */
const stacks = ({ log, undone }, way) => (way === "undo" ? [log, undone] : [undone, log]);

/**
 * The sheets that Undo or Redo would change. It takes the latest change to the open sheet, or one that brings a sheet
 * back if that is later, and takes it from every sheet whose last change it is.
 * @type {(book: Book, openId: string, way: Way) => Sheet[]}
 */
export const nextToWalk = (book, openId, way) => {
  /** @param {Sheet} sheet */
  const top = (sheet) => lastAt(stacks(sheet, way)[0]);
  const inReach = book.sheets.filter((sheet) => sheet.id === openId || sheet.removed);
  const at = Math.max(-1, ...inReach.map(top));
  return at < 0 ? [] : book.sheets.filter((sheet) => top(sheet) === at);
};

/** Undoes or redoes one change, and gives the sheets that it touched. @type {(book: Book, openId: string, way: Way) => {sheet: Sheet, step: Step}[]} */
export const walk = (book, openId, way) => {
  const sheets = nextToWalk(book, openId, way);
  const at = ++book.clock;
  return sheets.map((sheet) => {
    const [from, to] = stacks(sheet, way);
    const step = { .../** @type {Step} */ (from.pop()), at };
    to.push(step);
    put(sheet, way === "undo" ? step.before : step.after);
    return { sheet, step };
  });
};
