/** A term's card. A mouse or the keyboard's focus shows it; so does a first tap, and a second follows the link. */

import { make, page, root } from "../dom.js";
import { _ } from "../logic/language.js";
import { describeEntry, loadEntries } from "./entries.js";

const HOVER_MILLISECONDS = 250;
// In pixels.
const MARGIN = 8;
const HEADER_HEIGHT = 64;
/** As a share of the card's height. @type {Record<string, number | undefined>} */
const SCROLL_BY_KEY = { ArrowUp: -0.2, ArrowDown: 0.2, PageUp: -0.7, PageDown: 0.7 };

const card = make("div", { id: "rb--card", role: "dialog" });
/** The term whose card is shown, or on its way. @type {HTMLAnchorElement | undefined} */
let term;
let hoverTimer = 0;
let isTouch = false;

export const startCards = () => {
  const { body } = document;
  body.addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"));
  body.addEventListener("pointerover", onHover);
  body.addEventListener("focusin", onFocus);
  body.addEventListener("keydown", onKey);
  body.addEventListener("click", onClick);
};

/**
 * The term that the event is on, or whose card it is in.
 * @type {(event: any) => HTMLAnchorElement | undefined}
 */
const termOf = ({ target }) => {
  if (card.contains(target)) return term;
  return target.closest("a.rb-term") ?? undefined;
};

/** @param {PointerEvent} event */
const onHover = (event) => {
  if (event.pointerType !== "mouse") return;
  const link = termOf(event);
  clearTimeout(hoverTimer);
  hoverTimer = setTimeout(() => (link ? show(link) : hide()), HOVER_MILLISECONDS);
};

/** @param {any} event */
const onFocus = (event) => {
  if (!event.target.matches(":focus-visible")) return;
  const link = termOf(event);
  if (link) show(link);
  else hide();
};

/** @param {KeyboardEvent} event */
const onKey = (event) => {
  isTouch = false;
  if (event.key === "Escape") hide();
  // The focus stays on the term, so the keys would scroll the page.
  const share = SCROLL_BY_KEY[event.key];
  if (share && event.target === term && card.scrollHeight > card.clientHeight) {
    event.preventDefault();
    card.scrollBy(0, share * card.clientHeight);
  }
};

/** @param {any} event */
const onClick = (event) => {
  const link = termOf(event);
  if (isTouch && link && link !== term) {
    event.preventDefault();
    show(link, () => link.click());
  } else if (!link || event.target.closest("a")) {
    hide();
  }
};

const hide = () => {
  clearTimeout(hoverTimer);
  term?.removeAttribute("aria-describedby");
  term = undefined;
  card.remove();
};

/**
 * @param {HTMLAnchorElement} link
 * @param {() => void} [onNoCard] Called if the entry cannot be had.
 */
const show = async (link, onNoCard) => {
  clearTimeout(hoverTimer);
  if (link === term) return;
  hide();
  term = link;
  const entry = await entryOf(link);
  if (link !== term) return; // the reader has moved on
  if (!entry) {
    onNoCard?.();
    return;
  }
  card.ariaLabel = entry.names[0];
  card.replaceChildren(
    ...describeEntry(entry),
    ...(entry.notes ?? []).map((note) => make("small", {}, note)),
    make("a", { href: link.href }, _("Go to {title}", { title: entry.names[0] })),
  );
  document.body.append(card);
  link.setAttribute("aria-describedby", card.id);
  placeBeside(link);
};

/** @param {HTMLAnchorElement} link */
const entryOf = async (link) => {
  const url = link.pathname.slice(root.pathname.length).replace("index.html", "") + link.hash;
  const entries = await loadEntries(page.dataset.game).catch(() => []);
  return entries.find((entry) => entry.url === url);
};

/** Below the term if it fits there, else on the side with more room. @param {HTMLAnchorElement} link */
const placeBeside = (link) => {
  card.removeAttribute("style");
  const { top, bottom, left } = link.getBoundingClientRect();
  const roomAbove = top - HEADER_HEIGHT;
  const roomBelow = innerHeight - bottom - MARGIN;
  if (card.offsetHeight <= roomBelow || roomBelow > roomAbove) {
    card.style.maxHeight = `${roomBelow}px`;
    card.style.top = `${scrollY + bottom}px`;
  } else {
    card.style.maxHeight = `${roomAbove}px`;
    card.style.top = `${scrollY + top - card.offsetHeight}px`;
  }
  const furthestRight = document.body.clientWidth - card.offsetWidth - MARGIN;
  card.style.left = `${Math.max(MARGIN, Math.min(left, furthestRight))}px`;
};
