/**
 * The sheets that a page has before it, and which one is open. Every change is made to the book as it is stored at that
 * moment, so tabs do not write over each other.
 *
 * Two sheets may be here and not in the book: the blank one of a reader who has none, and the one that a link brought.
 * Either joins the book when it is first changed.
 */

import { one } from "../dom.js";
import { editAddress, fromAddress, withInputs } from "../forms/address.js";
import { add, commit, freeName, living, newSheet, nextToWalk, retract, walk, wouldChange } from "../logic/book.js";
import { _ } from "../logic/language.js";
import { isFromVersion1, NAME_IN_LINK, ownSheet } from "../logic/links.js";
import { sheetRules } from "../logic/state.js";
import { pick } from "../logic/values.js";
import { askToPersist } from "../storage.js";
import { bookStore, OPEN_SHEET } from "./store.js";

/** @import {Book, Change, Patch, Sheet, Texts} from "../logic/types.js" */
/** @import {Way} from "../logic/book.js" */
/** @import {Form} from "../forms/form.js" */
/** @typedef {ReturnType<typeof openDesk>} Desk */

export const NAME_LENGTH = 40;

/**
 * @param {Form} form
 * @param {() => Texts} recall Gives the remembered values that a new sheet starts with.
 */
export const openDesk = ({ section, rules }, recall) => {
  const { noun, figures: figureNames } = sheetRules(rules);
  const store = bookStore(
    rules.calculator,
    (notice) => one(".rb-notices", section).append(notice),
    () => desk.onChange(),
  );
  const startingFigures = () => pick({ ...rules.start, ...recall() }, figureNames);

  let blank = newSheet(`${noun} 1`, startingFigures());
  /** @type {Sheet | undefined} */
  let guest;
  let openId = store.open.read();
  /** The step that typing is still adding to, and the steps for Redo that it displaced. @type {{id: string, key: string, at: number, undone: Sheet["undone"]} | undefined} */
  let typing;

  const sheets = () => {
    const kept = living(store.load());
    if (guest) return [...kept, guest];
    return kept.length ? kept : [blank];
  };

  const current = () => {
    const here = sheets();
    const sheet = here.find(({ id }) => id === openId) ?? here.find(({ id }) => id === store.load().current) ?? here[0];
    if (sheet.id !== openId) desk.open(sheet.id);
    return sheet;
  };

  const dismissGuest = () => {
    guest = undefined;
    editAddress(section.id, (url) => withInputs(url, section.id, {}));
  };

  /** Puts the blank sheet or the link's into the book, if it is one of these. @type {(book: Book, id: string) => void} */
  const adopt = (book, id) => {
    if (id === blank.id) {
      book.sheets.push(blank);
      blank = newSheet(`${noun} 1`, startingFigures());
    } else if (id === guest?.id) {
      book.sheets.push(guest);
      dismissGuest();
    }
  };

  /** @type {<T>(edit: (book: Book) => T) => T} */
  const changeBook = (edit) => {
    const book = store.load();
    const result = edit(book);
    book.current = openId;
    store.save(book);
    store.open.write(openId);
    askToPersist();
    return result;
  };

  const desk = {
    sheets,
    current,
    /** The sheets that count as a party: a link's is not among them until it is kept. @param {Sheet} sheet */
    everyoneWith: (sheet) => sheets().filter((each) => each !== guest || each === sheet),
    /** @param {Sheet} sheet */
    isGuest: (sheet) => sheet === guest,
    startingFigures,
    /** Called when the book was changed from elsewhere. */
    onChange: () => {},

    /** @param {string} id */
    open(id) {
      openId = id;
      typing = undefined;
      store.open.write(id);
    },

    /** @param {Change[]} changes */
    change(changes) {
      typing = undefined;
      changeBook((book) => {
        for (const { id } of changes) adopt(book, id);
        commit(book, changes);
      });
    },

    /**
     * Changes the open sheet by hand. Edits in a row under one `key` make one step, as the digits of a number do.
     * @param {(sheet: Sheet) => {text: string, patch: Patch}} describe Is given the sheet as it was before that step.
     */
    edit(describe, key = "") {
      const { id } = current();
      const ongoing = typing?.id === id && typing.key === key ? typing : undefined;
      if (!ongoing && !wouldChange(current(), describe(current()).patch)) return;
      changeBook((book) => {
        adopt(book, id);
        const sheet = /** @type {Sheet} */ (book.sheets.find((each) => each.id === id));
        if (ongoing && retract(sheet, ongoing.at)) sheet.undone = ongoing.undone;
        const { undone } = sheet;
        const { text, patch } = describe(sheet);
        typing = undefined;
        if (!wouldChange(sheet, patch)) return;
        commit(book, [{ id, text, patch }]);
        if (key) typing = { id, key, at: book.clock, undone };
      });
    },
    endTyping() {
      typing = undefined;
    },

    /** Adds a sheet and opens it. @type {(name: string, figures: Texts, keepsBlank: boolean) => void} */
    add(name, figures, keepsBlank) {
      const isBlankShown = sheets().includes(blank);
      changeBook((book) => {
        if (keepsBlank && isBlankShown) adopt(book, blank.id);
        const sheet = newSheet(freeName(living(book), name.slice(0, NAME_LENGTH)), figures);
        add(book, sheet, _("Added"));
        desk.open(sheet.id);
      });
    },

    /** Removes the open sheet, and opens its neighbour. */
    remove() {
      const sheet = current();
      const here = sheets();
      const place = here.indexOf(sheet);
      desk.open((here[place + 1] ?? here[place - 1])?.id ?? "");
      if (sheet === guest) dismissGuest();
      else if (sheet !== blank) desk.change([{ id: sheet.id, text: _("Removed"), patch: { removed: true } }]);
    },

    keepGuest() {
      changeBook((book) => adopt(book, guest?.id ?? ""));
    },

    /** @param {Way} way */
    canWalk: (way) => nextToWalk(store.load(), current().id, way).length > 0,

    /** Undoes or redoes one change. A sheet that this brings back is opened. @param {Way} way */
    walk(way) {
      const { id } = current();
      typing = undefined;
      return changeBook((book) => {
        const walked = walk(book, id, way);
        const back = walked.find(({ sheet, step }) => !sheet.removed && "removed" in step.after);
        if (back) openId = back.sheet.id;
        return walked;
      });
    },

    /** Opens the sheet that the address is of, and gives the texts that it holds beside the figures. @returns {Texts} */
    followAddress() {
      const linked = fromAddress(section.id, [...Object.keys(rules.specs), NAME_IN_LINK]);
      if (!Object.keys(linked).length) return {};
      const own = ownSheet(rules, store.load(), linked);
      if (own) {
        dismissGuest();
        desk.open(own.id);
        if (isFromVersion1(rules, linked)) return {};
      } else {
        const name = linked[NAME_IN_LINK]?.slice(0, NAME_LENGTH) || _("From a link");
        guest = newSheet(freeName(living(store.load()), name), pick({ ...rules.start, ...linked }, figureNames));
        openId = guest.id;
      }
      return pick(
        linked,
        Object.keys(rules.specs).filter((name) => !figureNames.includes(name)),
      );
    },
  };
  section.addEventListener(OPEN_SHEET, (event) => {
    desk.open(/** @type {CustomEvent} */ (event).detail);
    desk.onChange();
  });
  return desk;
};
