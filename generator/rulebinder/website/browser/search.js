/** The search dialog. It ranks with the packages' own code, and then looks through the entries' text. */

import { button, make, one, page, root } from "./dom.js";
import { describeEntry, loadIndex } from "./entries.js";

const MOST_HITS = 40;

/** @typedef {{ entry: import("./entries.js").Entry, game?: string, isHere?: boolean, name?: number }} Hit */

/** Gives the function that finds hits: the current game's first, and those by name before those by text. */
const loadFinder = async () => {
  const [{ folded, namesOf, ranked }, { games, pages }] = await Promise.all([
    import(`${root}assets/rulebinder/games/_runtime/ranking.js`),
    loadIndex("index"),
  ]);
  /** @type {Hit[][]} */
  const lists = await Promise.all(
    games.map(async (/** @type {string[]} */ [id, game]) =>
      (await loadIndex(id)).map((/** @type {any} */ entry) => ({ entry, game, isHere: id === page?.dataset.game })),
    ),
  );
  /** @type {Hit[]} */
  const known = [...lists.flat(), ...pages.map((/** @type {any} */ entry) => ({ entry }))];
  const names = known.map(({ entry }) => namesOf(entry.names, entry.within ?? ""));
  /** @type {(...parts: unknown[]) => string} */
  const spaced = (...parts) =>
    ` ${folded(parts.join())
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()}`;
  const texts = known.map(({ entry }) => spaced(entry.names, entry.facts, entry.text));

  /** @type {(hits: Hit[]) => Hit[]} */
  const hereFirst = (hits) => hits.sort((a, b) => +!a.isHere - +!b.isHere);
  return (/** @type {string} */ query) => {
    /** @type {import("../../runtimes/js/ranking.js").Match[]} */
    const matches = ranked(query, names);
    const named = new Set(matches.map(({ place }) => place));
    const words = spaced(query).match(/ \S+/g);
    const byText = known.filter((_, place) => !named.has(place) && words?.every((word) => texts[place].includes(word)));
    return [...hereFirst(matches.map(({ place, name }) => ({ ...known[place], name }))), ...hereFirst(byText)];
  };
};

export const startSearch = () => {
  const field = make("input", {
    role: "combobox",
    ariaLabel: "Search",
    ariaAutoComplete: "list",
    ariaExpanded: false,
    placeholder: "Search",
    maxLength: 100,
    enterKeyHint: "go",
    autocapitalize: "off",
    spellcheck: false,
  });
  const list = make("div", { id: "rb--hits", role: "listbox", ariaLabel: "Results", hidden: true });
  const count = make("p", { role: "status" });
  const dialog = make(
    "dialog",
    { className: "rb-search", ariaLabel: "Search" },
    make("div", {}, field, button("", "", "Close")),
    count,
    list,
  );
  field.setAttribute("aria-controls", list.id);
  document.body.append(dialog);

  /** @type {ReturnType<typeof loadFinder> | undefined} */
  let finder;
  let chosen = 0;

  /** @param {number} place */
  const choose = (place) => {
    chosen = place;
    [...list.children].forEach((hit, each) => (hit.ariaSelected = each === place));
    field.setAttribute("aria-activedescendant", list.children[place]?.id ?? "");
    list.children[place]?.scrollIntoView({ block: "nearest" });
  };

  /** @type {(hit: Hit, place: number) => HTMLElement} */
  const option = ({ entry, game, name }, place) =>
    make(
      "a",
      { href: root + entry.url, id: `rb--hit-${place}`, role: "option", tabIndex: -1 },
      ...describeEntry(entry, game, name ? entry.names[name] : ""),
    );

  const update = async () => {
    if (!finder) count.textContent = "Loading…";
    try {
      const hits = (await (finder ??= loadFinder()))(field.value);
      list.replaceChildren(...hits.slice(0, MOST_HITS).map(option));
      list.hidden = !hits.length;
      field.ariaExpanded = !list.hidden;
      const found = hits.length > MOST_HITS ? `The first ${MOST_HITS} of ${hits.length}` : hits.length || "No";
      count.textContent = field.value.trim()
        ? `${found} result${hits.length === 1 ? "" : "s"}`
        : "Type a name, an abbreviation or words of a rule.";
      choose(0);
    } catch {
      finder = undefined;
      count.textContent = "Search could not be loaded. Check your connection and reload.";
    }
  };

  const show = () => {
    dialog.showModal();
    field.select();
    update();
  };

  field.oninput = update;
  field.onkeydown = async (/** @type {KeyboardEvent} */ event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || !(step || event.key === "Enter")) return;
    event.preventDefault();
    await finder?.catch(() => {});
    const { length } = list.children;
    if (step) choose((chosen + step + length) % length);
    else list.children[chosen]?.click();
  };
  dialog.onclick = (/** @type {any} */ { target }) =>
    (target === dialog || target.closest("a,button")) && dialog.close();
  document.addEventListener("keydown", (/** @type {any} */ event) => {
    const isTyping = event.target.matches("input:not([type=radio],[type=checkbox]),textarea,select,[contenteditable]");
    if (event.key !== "/" || event.ctrlKey || event.metaKey || isTyping) return;
    event.preventDefault();
    event.stopPropagation(); // the theme listens for it too
    show();
  });
  one(".md-header__inner").append(
    make(
      "button",
      { className: "rb-find", ariaLabel: "Search", ariaKeyShortcuts: "/", onclick: show },
      make("span", {}, "Search", make("kbd", {}, "/")),
    ),
  );
};
