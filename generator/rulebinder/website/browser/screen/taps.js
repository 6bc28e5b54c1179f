/** Double taps. The first may move what lies under the finger, so the second must not land on what takes its place. */

const DOUBLE_TAP_MILLISECONDS = 450;
const DOUBLE_TAP_PIXELS = 30;

/**
 * Keeps a quick second tap at the same spot from the page. Keys are never held back.
 * @param {MouseEvent} first
 * @param {() => void} [instead] What that tap does, if anything.
 */
export const catchSecondTap = (first, instead) => {
  if (isByKeyboard(first)) return;
  let last = first;
  /** @param {MouseEvent} next */
  const onClick = (next) => {
    const isQuick = next.timeStamp - last.timeStamp < DOUBLE_TAP_MILLISECONDS;
    const isNear = Math.hypot(next.clientX - last.clientX, next.clientY - last.clientY) < DOUBLE_TAP_PIXELS;
    if (!isQuick || !isNear || isByKeyboard(next)) {
      removeEventListener("click", onClick, true);
      return;
    }
    next.preventDefault();
    next.stopImmediatePropagation();
    last = next;
    instead?.();
  };
  addEventListener("click", onClick, true);
};

/** @param {MouseEvent} click */
export const isByKeyboard = (click) => click.detail === 0;
