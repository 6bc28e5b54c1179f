/** Lets Back close a dialog, by giving it an entry in the history for as long as it is open. */

/** @param {HTMLDialogElement} dialog */
export const closingOnBack = (dialog) => {
  let hasEntry = false;
  /** Going back takes a moment, in which the dialog may be opened again. */
  let isGoingBack = false;

  const add = () => {
    if (hasEntry || isGoingBack) return;
    history.pushState(history.state, "");
    hasEntry = true;
  };

  dialog.addEventListener("close", () => {
    if (dialog.open || !hasEntry) return;
    hasEntry = false;
    isGoingBack = true;
    history.back();
  });

  addEventListener("popstate", () => {
    if (isGoingBack) {
      isGoingBack = false;
      if (dialog.open) add();
    } else if (hasEntry) {
      hasEntry = false;
      dialog.close();
    }
  });

  return {
    /** Call it when the dialog opens. */
    add,
    /** Call it before closing the dialog, if another address is to take its entry. */
    giveUp() {
      hasEntry = false;
    },
  };
};
