/** A term's card. A mouse or the keyboard's focus shows it; so does a first tap, and a second follows the link. */

import { make, page, root } from "./dom.js";
import { describeEntry, loadIndex } from "./entries.js";

const HOVER_DELAY = 250;
const CARD_MARGIN = 8;

export const startCards = () => {
  const card = make("div", { id: "rb--card", role: "dialog" });
  /** The term whose card is shown, or on its way. @type {HTMLAnchorElement | undefined} */
  let term;
  let timer = 0;
  let isTouch = false;

  /** @param {HTMLAnchorElement} link */
  const placeBy = (link) => {
    const { top, bottom, left } = link.getBoundingClientRect();
    const above = top - 8 * CARD_MARGIN; // the header takes some of it
    const below = innerHeight - bottom - CARD_MARGIN;
    card.style = "";
    const isBelow = card.offsetHeight <= below || below > above;
    card.style.maxHeight = `${isBelow ? below : above}px`;
    card.style.top = `${scrollY + (isBelow ? bottom : top - card.offsetHeight)}px`;
    card.style.left = `${Math.max(CARD_MARGIN, Math.min(left, document.body.clientWidth - card.offsetWidth - CARD_MARGIN))}px`;
  };

  /** With no link, it puts the card away. @type {(link?: HTMLAnchorElement, isTap?: boolean) => Promise<void>} */
  const show = async (link, isTap) => {
    clearTimeout(timer);
    if (link === term) return;
    term?.removeAttribute("aria-describedby");
    card.remove();
    term = link;
    if (!link) return;
    const url = link.pathname.slice(root.pathname.length).replace("index.html", "") + link.hash;
    /** @type {import("./entries.js").Entry[]} */
    const entries = await loadIndex(page.dataset.game).catch(() => []);
    const entry = entries.find((each) => each.url === url);
    if (link !== term) return;
    if (!entry) return isTap ? link.click() : undefined;
    card.ariaLabel = entry.names[0];
    card.replaceChildren(
      ...describeEntry(entry),
      ...(entry.notes ?? []).map((note) => make("small", {}, note)),
      make("a", { href: link.href }, `Go to ${entry.names[0]}`),
    );
    document.body.append(card);
    link.setAttribute("aria-describedby", card.id);
    placeBy(link);
  };

  /** The term that the event is on, or whose card it is in. @type {(event: any) => HTMLAnchorElement | undefined} */
  const termOf = ({ target }) => (card.contains(target) ? term : (target.closest("a.rb-term") ?? undefined));
  /** @type {(type: string, listener: (event: any) => unknown) => void} */
  const on = (type, listener) => document.body.addEventListener(type, listener);

  on("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"));
  on("pointerover", (event) => {
    if (event.pointerType !== "mouse") return;
    clearTimeout(timer);
    timer = setTimeout(show, HOVER_DELAY, termOf(event));
  });
  on("focusin", (event) => event.target.matches(":focus-visible") && show(termOf(event)));
  on("keydown", (event) => {
    isTouch = false;
    if (event.key === "Escape") show();
  });
  on("click", (event) => {
    const link = termOf(event);
    const isFirstTap = isTouch && link && link !== term;
    if (isFirstTap) event.preventDefault();
    if (isFirstTap || !link || event.target.closest("a")) show(isFirstTap ? link : undefined, true);
  });
};
