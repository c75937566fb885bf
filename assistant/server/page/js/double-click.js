// Makes a double-click on a button count as one click, since its second half would activate
// whichever button the first half rendered there.

// Counters and dice keypads are meant to be pressed repeatedly.
const REPEATABLE_SELECTOR = ".step, .keypad, dialog";

function ignoreRepeatedClick(event) {
  const button = event.target.closest("button");
  if (event.detail < 2 || !button || button.closest(REPEATABLE_SELECTOR)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Install the listener that discards each click after the first of a rapid series. */
export const installDoubleClickGuard = () => addEventListener("click", ignoreRepeatedClick, true);
