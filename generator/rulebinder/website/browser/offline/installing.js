/** Safari deletes what a site has stored after seven days of use without a visit, unless the site is installed. */

import { root } from "../dom.js";
import { _ } from "../logic/language.js";
import { notify } from "../notices.js";

const ADVICE = [
  _("Safari deletes your sheets and pins after a week without a visit."),
  _("To keep them, press Share, then Add to Home Screen."),
  _("The installed site starts empty, so save your data to a file here and restore it there."),
].join(" ");
const STORED = `rulebinder:${root.pathname}:`;
const ADVISED = `rulebinder-advised:${root.pathname}`;

/** Gives the advice until it is closed, and only to a reader who has something to lose. */
export const adviseInstalling = () => {
  try {
    const hasData = Object.keys(localStorage).some((key) => key.startsWith(STORED));
    if (hasData && !localStorage.getItem(ADVISED)) notify("install", ADVICE, {}, rememberAdvice);
  } catch {
    // Storage is switched off, so it holds nothing.
  }
};

const rememberAdvice = () => {
  try {
    localStorage.setItem(ADVISED, "yes");
  } catch {
    // Storage is full, so the advice comes again.
  }
};
