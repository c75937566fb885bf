// Components and formatting functions that several views share.

import { h } from "../dom.js";
import { setOption, store, updateStore } from "../store.js";
import { sendCommand } from "../websocket.js";

const ICON_PATHS = {
  microphone:
    "M12 3a3 3 0 0 0-3 3v5a3 3 0 0 0 6 0V6a3 3 0 0 0-3-3zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  muted:
    "M12 3a3 3 0 0 0-3 3v5a3 3 0 0 0 6 0V6a3 3 0 0 0-3-3zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21M4 3l16 18",
  undo: "M8 5 3 10l5 5M3 10h12a5 5 0 0 1 0 10h-3",
  redo: "m16 5 5 5-5 5M21 10H9a5 5 0 0 0 0 10h3",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  stop: "M7 7h10v10H7z",
};

/** Return the decorative SVG icon `name`, a key of ICON_PATHS. */
export const renderIcon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICON_PATHS[name] }));

/** Return `text` in a span that only screen readers present. */
export const renderHiddenText = (text) => h("span.visually-hidden", text);

/** Format `number` with a plus sign if positive, or a Unicode minus sign if negative. */
export const formatSigned = (number) =>
  number > 0 ? `+${number}` : String(number).replace("-", "−");

/** Return `text` with its first character in upper case. */
export const capitalize = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Format `id` for display: "weak-hit" becomes "Weak hit". */
export const formatLabel = (id) => capitalize(id).replaceAll(/[-_]/g, " ");

/** Return a button that calls `onclick` and does not submit its form. */
export const renderButton = (className, onclick, ...content) =>
  h("button", { type: "button", class: className, onclick }, content);

/** Return a button that sends the typed `command`. `label` is its text, and precedes `content`. */
export const renderCommandButton = (className, command, label, ...content) =>
  renderButton(className, () => sendCommand(command, label), label, content);

/** Return the form `control` with its `label`. */
export const renderField = (label, control) => h("label.field", h("span", label), control);

/** Return a submit listener that calls `handler(valuesByName, form)` instead of navigating. */
export const createSubmitHandler = (handler) => (event) => {
  event.preventDefault();
  return handler(Object.fromEntries(new FormData(event.target)), event.target);
};

function scrollPanes(direction) {
  for (const pane of document.querySelectorAll("html, .log, .panel")) {
    pane.scrollBy(0, (direction * pane.clientHeight) / 2);
  }
}

/** Return the error banner and, while scanning, the scroll and stop controls. */
export function renderNotices() {
  const stopScanning = () => setOption("scanning", false);
  return h(
    "div.notices",
    store.errorMessage &&
      h(
        "p.notice.error",
        h("span", store.errorMessage),
        renderButton("small", () => updateStore({ errorMessage: "" }), "Dismiss"),
      ),
    store.options.scanning &&
      h(
        "p.notice",
        { "data-switch-group": "Scroll or stop scanning", "data-switch-repeat": true },
        h("span", "Scanning"),
        renderButton("small", () => scrollPanes(-1), renderHiddenText("Scroll "), "Up"),
        renderButton("small", () => scrollPanes(1), renderHiddenText("Scroll "), "Down"),
        renderButton("small stop-scanning", stopScanning, "Stop", renderHiddenText(" scanning")),
      ),
  );
}
