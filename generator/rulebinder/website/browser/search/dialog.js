/** The search dialog, and the button and key that open it. */

import { make, root } from "../dom.js";
import { followInPlace } from "../links.js";
import { _, ngettext } from "../logic/language.js";
import { addToHeader } from "../material.js";
import { closingOnBack } from "./back.js";
import { describeEntry } from "./entries.js";

const MOST_HITS = 40;
const TYPED_IN = "input:not([type=radio], [type=checkbox]), textarea, select, [contenteditable]";

/** @typedef {import("./finder.js").Hit} Hit */

const field = make("input", {
  role: "combobox",
  ariaLabel: _("Search"),
  ariaAutoComplete: "list",
  ariaExpanded: false,
  placeholder: _("Search"),
  maxLength: 100,
  enterKeyHint: "go",
  autocapitalize: "off",
  spellcheck: false,
});
const closer = make("button", { type: "button" }, _("Close"));
const status = make("p", { role: "status" });
const list = make("div", { id: "rb--hits", role: "listbox", ariaLabel: _("Results"), hidden: true });
const dialog = make("dialog", { className: "rb-search", ariaLabel: _("Search") });
const historyEntry = closingOnBack(dialog);

/** @type {Promise<import("./finder.js").Finder> | undefined} */
let finder;
let isIncomplete = false;
let chosen = 0;

export const startSearch = () => {
  field.setAttribute("aria-controls", list.id);
  dialog.append(make("div", {}, field, closer), status, list);
  document.body.append(dialog);

  field.addEventListener("input", update);
  field.addEventListener("keydown", onKeyInField);
  dialog.addEventListener("click", onClick);
  document.addEventListener("keydown", openOnSlash);

  const caption = make("span", {}, _("Search"), make("kbd", {}, "/"));
  const properties = { className: "rb-find", ariaLabel: _("Search"), ariaKeyShortcuts: "/", onclick: open };
  addToHeader(make("button", properties, caption));
};

const open = () => {
  if (!dialog.open) {
    dialog.showModal();
    historyEntry.add();
    if (isIncomplete) finder = undefined; // the network may be back
  }
  field.select();
  update();
};

/** @param {any} event */
const openOnSlash = (event) => {
  // The field keeps the focus for a moment after the dialog has closed.
  const isTyping = event.target === field ? dialog.open : event.target.matches(TYPED_IN);
  if (event.key !== "/" || event.ctrlKey || event.metaKey || isTyping) return;
  event.preventDefault();
  event.stopPropagation(); // the theme listens for it too
  open();
};

/** @param {any} event */
const onClick = (event) => {
  const hit = event.target.closest("a");
  const isOnBackdrop = event.target === dialog;
  if (hit && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    historyEntry.giveUp();
    dialog.close();
    followInPlace(hit);
  } else if (isOnBackdrop || event.target === closer) {
    dialog.close();
  }
};

/** @param {KeyboardEvent} event */
const onKeyInField = async (event) => {
  if (event.isComposing || !["ArrowDown", "ArrowUp", "Enter"].includes(event.key)) return;
  event.preventDefault();
  await finder?.catch(() => {}); // a quick typist is ahead of the first results
  const count = list.children.length;
  if (count === 0) return;
  if (event.key === "ArrowDown") choose((chosen + 1) % count);
  else if (event.key === "ArrowUp") choose((chosen + count - 1) % count);
  else list.children[chosen].click();
};

const update = async () => {
  if (!finder) {
    status.textContent = _("Loading…");
    finder = import("./finder.js").then(({ loadFinder }) => loadFinder());
  }
  try {
    const { find, missing } = await finder;
    showHits(find(field.value));
    if (missing.length > 0)
      status.append(" ", _("({titles} could not be searched without the network)", { titles: missing.join(", ") }));
    isIncomplete = missing.length > 0;
  } catch {
    finder = undefined;
    status.textContent = _("Search could not be loaded. Check your connection and reload.");
  }
};

/** @param {Hit[]} hits */
const showHits = (hits) => {
  list.replaceChildren(...hits.slice(0, MOST_HITS).map(option));
  list.hidden = hits.length === 0;
  field.ariaExpanded = !list.hidden;
  status.textContent = field.value.trim()
    ? counted(hits.length)
    : _("Type a name, an abbreviation or words of a rule.");
  choose(0);
};

/** @param {number} count */
const counted = (count) => {
  if (count === 0) return _("No results");
  if (count > MOST_HITS) return _("The first {count} of {total} results", { count: MOST_HITS, total: count });
  return ngettext("{count} result", "{count} results", count);
};

/** @type {(hit: Hit, place: number) => HTMLElement} */
const option = ({ entry, game, alias }, place) => {
  const properties = { href: root + entry.url, id: `rb--hit-${place}`, role: "option", tabIndex: -1 };
  return make("a", properties, ...describeEntry(entry, game, alias));
};

/** @param {number} place */
const choose = (place) => {
  chosen = place;
  const hit = list.children[place];
  for (const each of list.children) each.ariaSelected = each === hit;
  field.setAttribute("aria-activedescendant", hit?.id ?? "");
  hit?.scrollIntoView({ block: "nearest" });
};
