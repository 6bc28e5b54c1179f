/** The buttons that save all that this site has stored to a file, and restore it. */

import { make, onAction, one } from "../dom.js";
import { _, ngettext } from "../logic/language.js";
import { askToPersist, everythingStored, storeAll } from "../storage.js";

const KEEP_ADDRESS_MS = 60_000;

/** @param {File} file */
const restore = async (file) => {
  const { MOST_BYTES, Refusal, restoration } = await import("../logic/backup.js");
  try {
    if (file.size > MOST_BYTES)
      throw new Refusal(_("That file is larger than the limit of {size} MB.", { size: MOST_BYTES / 1e6 }));
    const { writes, sheets } = restoration(await file.text(), everythingStored(), new Date());
    storeAll(writes);
    askToPersist();
    return {
      isDone: true,
      message: ngettext(
        "Restored {count} sheet, with pins and remembered values.",
        "Restored {count} sheets, with pins and remembered values.",
        sheets,
      ),
    };
  } catch (error) {
    const reason = error instanceof Refusal ? error.message : _("This browser's storage is full or switched off.");
    return { isDone: false, message: [reason, _("Nothing was changed.")].join(" ") };
  }
};

/** @param {HTMLElement} box */
export const startBackup = (box) => {
  const chooser = one("[type=file]", box);
  const status = one("[role=status]", box);
  onAction(box, {
    async "save-backup"() {
      const { backupText } = await import("../logic/backup.js");
      const now = new Date();
      const file = new Blob([backupText(everythingStored(), now)], { type: "application/json" });
      const href = URL.createObjectURL(file);
      make("a", { href, download: `rulebinder-backup-${now.toISOString().slice(0, 10)}.json` }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
    },
    "restore-backup": () => chooser.click(),
  });
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files;
    if (!file) return;
    const { isDone, message } = await restore(file);
    status.textContent = message;
    status.className = isDone ? "" : "rb-error";
    chooser.value = "";
  });
};
