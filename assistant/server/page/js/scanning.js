// Single-switch scanning. A highlight steps through the page's groups, then through the selected
// group's controls. The switch is Space, Enter, or a click or touch anywhere.
// `data-switch-group` marks a group and holds its spoken label. Inside `data-switch-repeat`,
// scanning stays in that element after a selection.

import { announce } from "./announcer.js";
import { openKeyboard } from "./keyboard.js";
import { setOption, store, subscribe } from "./store.js";

const CONTROL_SELECTOR = "a[href], button, input, select, summary";
const MAX_ITEMS_PER_CYCLE = 9;
const HOLD_TO_START_MS = 2000;

let cycle = { items: [], index: -1 };
let stepTimer = null;
let holdTimer = null;
let enterTarget = null; // The control on which Enter is being held.

const isOperable = (element) => !element.disabled && element.checkVisibility();
const isGroup = (element) => element.hasAttribute("data-switch-group");

/** Return the scan items under `parent`: single controls, and groups of two or more items. */
function collectItems(parent) {
  return [...parent.children].flatMap((element) => {
    if (element.matches(CONTROL_SELECTOR))
      return isOperable(element) ? [{ elements: [element] }] : [];
    const childItems = collectItems(element);
    if (!isGroup(element) || childItems.length < 2) return childItems;
    return [{ elements: [element], group: element }];
  });
}

/** Split a long list of `items` into about sqrt(n) chunks, which limits the steps to any item. */
function chunkItems(items) {
  if (items.length <= MAX_ITEMS_PER_CYCLE) return items;
  const chunkSize = Math.ceil(Math.sqrt(items.length));
  return Array.from({ length: Math.ceil(items.length / chunkSize) }, (_, chunkIndex) => {
    const members = items.slice(chunkIndex * chunkSize, (chunkIndex + 1) * chunkSize);
    return members.length > 1
      ? { elements: members.flatMap((item) => item.elements), members }
      : members[0];
  });
}

/** Start scanning `items`, by default those of the open dialog or else of the whole page. */
function startCycle(items) {
  cycle = {
    items: chunkItems(
      items ?? collectItems(document.querySelector("dialog[open]") ?? document.body),
    ),
    index: -1,
  };
  advanceHighlight();
}

function advanceHighlight() {
  clearHighlight();
  const item = cycle.items[++cycle.index];
  if (!item && cycle.items.length) return startCycle();
  if (item && !item.elements.some(isOperable)) return advanceHighlight();
  stepTimer = setTimeout(item ? advanceHighlight : startCycle, store.options.scanSeconds * 1000);
  if (item) highlightItem(item);
}

function highlightItem({ elements, group, members }) {
  for (const element of elements) element.setAttribute("data-switch-highlight", "");
  elements[0].scrollIntoView({ block: "nearest" });
  if (group) announce(group.dataset.switchGroup);
  else if (members) announce(`From ${elements[0].dataset.switchGroup ?? elements[0].textContent}`);
  else elements[0].focus();
}

function clearHighlight() {
  clearTimeout(stepTimer);
  for (const element of document.querySelectorAll("[data-switch-highlight]"))
    element.removeAttribute("data-switch-highlight");
}

function activateItem() {
  const item = cycle.items[cycle.index];
  if (!item) return;
  if (item.members) return startCycle(item.members);
  if (item.group) return startCycle(collectItems(item.group));
  const [control] = item.elements;
  if (control.matches("select, input:not([type=radio], [type=checkbox])")) openKeyboard(control);
  else control.click();
  if (!store.options.scanning) return;
  // After a multi-select option or a die face, the next selection is usually in the same group.
  const repeatGroup = control.closest("[data-switch-repeat]");
  startCycle(repeatGroup ? collectItems(repeatGroup) : undefined);
}

const isSwitchKey = (event) => event.key === " " || event.key === "Enter";

function consumeEvent(event) {
  event.preventDefault();
  event.stopPropagation();
}

function handleKeyDown(event) {
  if (!store.options.scanning) {
    if (isSwitchKey(event) && !event.repeat && !event.target.matches("input")) startHoldTimer();
    if (event.key === "Enter") deferEnter(event);
  } else if (event.key === "Escape") {
    setOption("scanning", false);
  } else if (isSwitchKey(event)) {
    consumeEvent(event);
    if (!event.repeat) activateItem();
  }
}

/** Make Enter act once and on release, as Space does, so that holding it only starts scanning. */
function deferEnter(event) {
  if (event.repeat) return event.preventDefault();
  const hasModifier = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (hasModifier || !event.target.matches("a[href], button, summary")) return;
  event.preventDefault();
  enterTarget = event.target;
}

function handlePointer(event) {
  if (!event.isTrusted || event.target.closest(".stop-scanning")) return;
  if (store.options.scanning) {
    consumeEvent(event);
    if (event.type === "pointerdown") activateItem();
  } else if (event.type === "pointerdown" && event.target.closest("header")) {
    startHoldTimer();
  }
}

/** Enable scanning if the switch stays held, so that a switch user can start it unaided. */
function startHoldTimer() {
  clearTimeout(holdTimer);
  holdTimer = setTimeout(() => setOption("scanning", true), HOLD_TO_START_MS);
}

function handleRelease(event) {
  clearTimeout(holdTimer);
  if (store.options.scanning && isSwitchKey(event)) consumeEvent(event);
  else if (event.key === "Enter" && event.target === enterTarget) enterTarget.click();
  if (event.key === "Enter") enterTarget = null;
}

/** Install the input listeners, and start or stop scanning as `store.options.scanning` changes. */
export function installScanning() {
  addEventListener("keydown", handleKeyDown, true);
  for (const type of ["pointerdown", "mousedown", "click"])
    addEventListener(type, handlePointer, true);
  for (const type of ["keyup", "pointerup", "pointercancel", "blur"])
    addEventListener(type, handleRelease, type !== "blur");
  let isScanning = false;
  subscribe(() => {
    if (isScanning === store.options.scanning) return;
    isScanning = store.options.scanning;
    announce(isScanning ? "Scanning. Escape stops it." : "Scanning stopped.");
    if (isScanning) startCycle();
    else clearHighlight();
  });
}
