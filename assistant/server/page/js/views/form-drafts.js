// The unsent values of each form. They live in the store, so that they outlast a refusal and a
// change of view.

import { announce } from "../announcer.js";
import { store, updateStore } from "../store.js";
import { sendCommand } from "../websocket.js";

// `steps` and `stepIndex` belong to builders. A change of `generation` recreates the inputs.
const EMPTY_DRAFT = { values: {}, refusal: null, steps: null, stepIndex: 0, generation: 0 };

/** Return the draft of the form `id`. */
export const getDraft = (id) => store.formDrafts[id] ?? EMPTY_DRAFT;

/** Merge `changes` into the draft of the form `id`. */
export function updateDraft(id, changes) {
  updateStore({ formDrafts: { ...store.formDrafts, [id]: { ...getDraft(id), ...changes } } });
}

/** Set the field `name` of the form `id` to `value`, and clear the refusal. */
export function setValue(id, name, value) {
  updateDraft(id, { values: { ...getDraft(id).values, [name]: value }, refusal: null });
}

/** Empty the draft of the form `id`. */
export function resetDraft(id) {
  updateDraft(id, { ...EMPTY_DRAFT, generation: getDraft(id).generation + 1 });
}

/** Show `refusal` in the form `id`, and focus the field that it is about. */
export function showRefusal(id, refusal, changes = {}) {
  updateDraft(id, { ...changes, refusal });
  announce(refusal.text);
  const error = document.querySelector(".field-error");
  error?.closest(".form-field")?.querySelector(":is(input, select, button):enabled")?.focus();
  error?.scrollIntoView({ block: "center" });
}

/** Submit `form` with `values`. Return the refusal, or null on success. */
export const submitForm = ({ id, title }, values) =>
  sendCommand({ type: "form", form: id, values }, title);
