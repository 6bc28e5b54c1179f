/** Keeps the second tap of a double tap from acting, on the same button or on whatever has moved under the finger. */

const DOUBLE_TAP_MS = 600;
const FINGER_PX = 20;

/** Gives the function that an action calls, while it handles a click, to be spared a second one. @param {HTMLElement} scope */
export const oncePerTap = (scope) => {
  /** @type {MouseEvent | undefined} */
  let latest;
  /** @type {{x: number, y: number, at: number} | undefined} */
  let guarded;

  scope.addEventListener(
    "click",
    (event) => {
      const isSoon = guarded && event.timeStamp - guarded.at < DOUBLE_TAP_MS;
      const isNear = guarded && Math.hypot(event.clientX - guarded.x, event.clientY - guarded.y) < FINGER_PX;
      // A click with no `detail` comes from a key or a script, and has no place.
      if (event.detail && isSoon && isNear) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        [latest, guarded] = [event, undefined];
      }
    },
    true,
  );
  scope.addEventListener("input", () => (guarded = undefined), true);

  return () => {
    if (latest?.detail) guarded = { x: latest.clientX, y: latest.clientY, at: latest.timeStamp };
  };
};
