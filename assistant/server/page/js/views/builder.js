// A form of several steps. The server derives the steps from the values so far, and nothing is
// saved until the review at the end is confirmed.

import { callApi, getCampaignPath } from "../api.js";
import { h } from "../dom.js";
import { store, updateStore } from "../store.js";
import { getViewUrl } from "./campaigns.js";
import { createSubmitHandler, renderButton, renderHiddenText } from "./components.js";
import {
  getDraft,
  resetDraft,
  setValue,
  showRefusal,
  submitForm,
  updateDraft,
} from "./form-drafts.js";
import { formatProgress, formatValue, parseValues, renderFormField } from "./form-fields.js";

const listFields = (steps) => steps.flatMap(({ fields }) => fields);
const findStepIndex = (steps, fieldName) =>
  steps.findIndex(({ fields }) => fields.some(({ name }) => name === fieldName));

/** Fetch the steps of the builder `id`. Return them with the first refusal, if there is one. */
function fetchSteps(id) {
  const { steps, values } = getDraft(id);
  return callApi("POST", `${getCampaignPath()}/forms/${encodeURIComponent(id)}/steps`, {
    values: { ...values, ...parseValues(listFields(steps ?? []), values) },
  });
}

/** Open the builder `id`, at the step where it was left. */
export async function openBuilder(id) {
  const { steps } = await fetchSteps(id);
  updateDraft(id, { steps });
  updateStore({ openForm: id });
  goToStep(id, Math.min(getDraft(id).stepIndex, Math.max(steps.length - 1, 0)));
}

function goToStep(id, stepIndex, changes = {}) {
  updateDraft(id, { ...changes, stepIndex, refusal: null });
  document.querySelector(".builder h3")?.focus({ preventScroll: true });
  document.querySelector(".builder")?.scrollIntoView();
}

/** Go to the next step, unless this one or an earlier one is refused. */
async function goForward(id) {
  const { stepIndex } = getDraft(id);
  const { steps, refusal } = await fetchSteps(id);
  if (getDraft(id).stepIndex !== stepIndex) return;
  const refusedIndex = refusal ? findStepIndex(steps, refusal.field) : steps.length;
  if (refusedIndex > stepIndex) return goToStep(id, stepIndex + 1, { steps });
  showRefusal(id, refusal, {
    steps,
    stepIndex: refusedIndex < 0 ? Math.min(stepIndex, steps.length) : refusedIndex,
  });
}

async function saveForm(form) {
  const { steps, values } = getDraft(form.id);
  const refusal = await submitForm(form, parseValues(listFields(steps), values));
  if (refusal) {
    const refusedIndex = findStepIndex(steps, refusal.field);
    return showRefusal(form.id, refusal, refusedIndex < 0 ? {} : { stepIndex: refusedIndex });
  }
  updateStore({ openForm: null });
  resetDraft(form.id);
  location.hash = getViewUrl(store.campaignId, "sheets");
}

/** Return the current step of the builder `form`, or its review after the last step. */
export function renderBuilder(form) {
  const { id, title } = form;
  const { steps, stepIndex, values, refusal } = getDraft(id);
  const step = steps[stepIndex];
  const isFieldError = step?.fields.some(({ name }) => name === refusal?.field);
  const progress = step?.fields.length === 1 && formatStepProgress(step.fields[0], values);
  return h(
    "form.builder",
    {
      key: id,
      "aria-label": title,
      onsubmit: createSubmitHandler(() => (step ? goForward(id) : saveForm(form))),
    },
    h(
      "div.row.spread",
      h("h2.eyebrow", title, step && ` · step ${stepIndex + 1}`),
      renderButton("quiet small", () => updateStore({ openForm: null }), "Close"),
    ),
    h(
      "div.stack",
      { key: `step ${stepIndex}` },
      h("h3", { tabindex: -1 }, step?.title ?? "Review"),
      step?.text && h("p.muted", step.text),
      refusal && !isFieldError && h("p.field-error", refusal.text),
      step ? renderStep(id, step) : renderReview(id),
    ),
    h(
      "div.builder-actions",
      { "data-switch-group": "Back or next" },
      stepIndex > 0 && renderButton("", () => goToStep(id, stepIndex - 1), "Back"),
      h("p", { role: "status" }, progress),
      h("button.primary", step ? "Next" : "Save"),
    ),
  );
}

const formatStepProgress = (field, values) =>
  formatProgress(field, parseValues([field], values)[field.name]);

function renderStep(id, { title, fields }) {
  const { values, refusal } = getDraft(id);
  const renderStepField = (field) =>
    renderFormField(field, {
      value: values[field.name],
      error: refusal?.field === field.name && refusal.text,
      onchange: (value) => setValue(id, field.name, value),
      isWholeStep: fields.length === 1 && field.label === title,
    });
  return h("div.form-fields", fields.map(renderStepField));
}

function renderReview(id) {
  const { steps, values } = getDraft(id);
  const renderStepSummary = ({ title, fields }, index) => {
    const parsedValues = parseValues(fields, values);
    const lines = fields
      .map((field) => [field.label, formatValue(field, parsedValues[field.name])])
      .filter(([, text]) => text)
      .map(([label, text]) => h("p", label !== title && h("span.muted", `${label} `), text));
    return h(
      "li",
      h("div", h("h4", title), lines.length ? lines : h("p.muted", "Left for later")),
      renderButton("small", () => goToStep(id, index), "Change", renderHiddenText(` ${title}`)),
    );
  };
  return h("ol.review.card", steps.map(renderStepSummary));
}
