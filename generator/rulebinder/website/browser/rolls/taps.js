/** Listens for whatever rolls at a tap. The code that rolls is fetched only then. */

/** @param {(error: unknown) => never} onMissingScript */
export const startRolling = (onMissingScript) => {
  /** @type {(form: HTMLFormElement, isByHand: boolean) => unknown} */
  const rollOnTable = (form, isByHand) =>
    import("../tables/roller.js").then((roller) => roller.rollOnTable(form, isByHand)).catch(onMissingScript);

  document.body.addEventListener("click", (/** @type {any} */ event) => {
    const tapped = event.target.closest("[data-dice], [data-roll], [data-rolls-on]");
    if (tapped?.dataset.dice) import("./tray.js").then(({ rollDice }) => rollDice(tapped)).catch(onMissingScript);
    else if (tapped?.dataset.roll) {
      import("../tables/inline.js").then(({ rollInText }) => rollInText(tapped)).catch(onMissingScript);
    } else if (tapped) rollOnTable(tapped.form, false);
  });

  document.body.addEventListener("keydown", (/** @type {any} */ event) => {
    if (!event.target.dataset.roll || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    event.target.click();
  });

  document.body.addEventListener("submit", (/** @type {any} */ event) => {
    if (!event.target.dataset.roller) return;
    event.preventDefault();
    rollOnTable(event.target, true);
  });
};
