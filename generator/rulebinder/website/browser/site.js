/** Runs on every page, and starts the features that the page's elements name in `data-feature`. */

import { all, onAction, one } from "./dom.js";
import { startLinks } from "./links.js";
import { _ } from "./logic/language.js";
import { adaptTheme } from "./material.js";
import { notify } from "./notices.js";
import { startRolling } from "./rolls/taps.js";
import { startCards } from "./search/cards.js";
import { startSearch } from "./search/dialog.js";

/** @typedef {(element: HTMLElement, enhance: (scope: ParentNode) => void) => unknown} Start */

/** A feature's module is fetched only by a page that has the feature. @type {Record<string, () => Promise<Start>>} */
const features = {
  backup: async () => (await import("./sheets/backup.js")).startBackup,
  calculator: async () => (await import("./forms/start.js")).startCalculator,
  filter: async () => (await import("./filter.js")).startFilter,
  keeping: async () => (await import("./offline/keeping.js")).startKeeping,
  list: async () => (await import("./lists/list.js")).startList,
  return: async () => (await import("./lists/return.js")).startReturn,
  pins: async () => (await import("./screen/pins.js")).startPins,
  relatives: async () => (await import("./relatives.js")).startRelatives,
  screen: async () => (await import("./screen/screen.js")).startScreen,
  procedure: async () => (await import("./procedure.js")).startProcedure,
};

/** @type {(error: unknown) => never} */
const reportMissingScript = (error) => {
  notify("script", _("Part of this page could not be loaded."), { [_("Reload")]: () => location.reload() });
  throw error;
};

/** @param {ParentNode} scope */
const enhance = (scope) =>
  all("[data-feature]", scope).forEach(async (element) => {
    const start = await features[element.dataset.feature]().catch(reportMissingScript);
    await start(element, enhance);
    delete element.dataset.feature;
  });

enhance(document);
adaptTheme();
startSearch();
startCards();
startLinks();
startRolling(reportMissingScript);
onAction(document.body, { print: () => print() });

const downloads = all("a[download]");
if (downloads.length > 0) import("./offline/downloading.js").then(({ guardDownloads }) => guardDownloads(downloads));

// When Back brings a page out of its cache, WebKit resets each field that has `autocomplete="off"`.
addEventListener("pagehide", () => {
  for (const input of all("input")) Object.assign(input, { defaultValue: input.value, defaultChecked: input.checked });
  for (const option of all("option")) option.defaultSelected = option.selected;
});

// Only Safari has this property. It is false while the site is not installed.
if ("standalone" in navigator && navigator.standalone === false) {
  import("./offline/installing.js").then(({ adviseInstalling }) => adviseInstalling());
}

// The answer at the foot of a form then stays above a phone's keyboard.
one("meta[name=viewport]").content += ",interactive-widget=resizes-content";
