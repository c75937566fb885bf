// The turns that the server has not replied to. They are in localStorage, so they outlive the tab,
// and every tab of the same seat shares them.

import { store, updateStore } from "./store.js";

// An old turn, such as an undo, may no longer mean what it did, so it waits for the player.
const MAX_AUTOMATIC_SEND_AGE_MS = 30 * 60 * 1000;

const getStorageKey = () => `sayroll.outbox.${location.pathname}.${store.campaignId}`;
const readOutbox = () => JSON.parse(localStorage.getItem(getStorageKey())) ?? [];

function writeOutbox(outbox) {
  if (outbox.length) localStorage.setItem(getStorageKey(), JSON.stringify(outbox));
  else localStorage.removeItem(getStorageKey());
  updateStore({ outbox });
}

/** Copy the open campaign's stored outbox to the store. */
export function loadOutbox() {
  updateStore({ outbox: readOutbox() });
}

/** Store `message` with a new request id and return its entry. The log shows `label` for it. */
export function addToOutbox(message, label) {
  const entry = {
    message: { ...message, request_id: crypto.randomUUID() },
    label,
    queuedAt: Date.now(),
  };
  writeOutbox([...readOutbox(), entry]);
  return entry;
}

/** Remove the entry of `requestId`, if there is one. */
export function removeFromOutbox(requestId) {
  writeOutbox(readOutbox().filter(({ message }) => message.request_id !== requestId));
}

/** Return true if `entry` is too old to be sent without confirmation. */
export const isStale = (entry) => Date.now() - entry.queuedAt > MAX_AUTOMATIC_SEND_AGE_MS;

addEventListener("storage", ({ key }) => key === getStorageKey() && loadOutbox());
