// The Edit view: the game's builders and forms. Each submission is one typed command.

import { h } from "../dom.js";
import { isGm, store, subscribe, updateStore } from "../store.js";
import { openBuilder, renderBuilder } from "./builder.js";
import { getViewUrl } from "./campaigns.js";
import { createSubmitHandler, renderButton } from "./components.js";
import { getDraft, resetDraft, setValue, showRefusal, submitForm } from "./form-drafts.js";
import { parseValues, renderFormField } from "./form-fields.js";

const CREATION_FORM_ID = "create";
const CHARACTER_FIELD = "who";
const GROUP_TITLES = { false: "Characters", true: "The GM's" };

const findForm = (id) => store.state.forms.find((form) => form.id === id);

/** Return true if the game has a character builder that this client may use. */
export const canCreateCharacter = () => Boolean(findForm(CREATION_FORM_ID));

/** Show the Edit view with the character builder open. */
export async function openCharacterBuilder() {
  await openBuilder(CREATION_FORM_ID);
  location.hash = getViewUrl(store.campaignId, "forms");
}

/** Open the character builder when the page first loads on a seat that has no character. */
export function installEmptySeatRedirect() {
  let hasLoaded = false;
  subscribe(({ state }) => {
    if (!state || hasLoaded) return;
    hasLoaded = true;
    if (!isGm() && canCreateCharacter() && store.view === "play") openCharacterBuilder();
  });
}

/** Return the open builder, or else every form, with the GM's in their own group. */
export function renderFormsView() {
  const openForm = findForm(store.openForm);
  if (openForm?.builder) return renderBuilder(openForm);
  const builders = store.state.forms.filter(({ builder }) => builder);
  const forms = store.state.forms.filter(({ builder }) => !builder);
  const renderGroup = ([gmOnly, members]) =>
    h(
      "div.stack",
      { key: gmOnly, "data-switch-group": GROUP_TITLES[gmOnly] },
      h("h3.eyebrow", GROUP_TITLES[gmOnly]),
      h("div.forms", members.map(renderCollapsibleForm)),
    );
  return [
    h("h2", "Make and edit"),
    builders.length > 0 &&
      h(
        "div.row",
        builders.map(({ id, title }) => renderButton("primary", () => openBuilder(id), title)),
      ),
    [...Map.groupBy(forms, (form) => form.gm_only)].map(renderGroup),
  ];
}

function renderCollapsibleForm(form) {
  const isOpen = store.openForm === form.id;
  const onclick = () => updateStore({ openForm: isOpen ? null : form.id });
  return h(
    "div.collapsible-form",
    {
      key: form.id,
      class: isOpen && "card",
      tabindex: -1,
      "data-switch-group": form.title,
      "data-switch-repeat": true,
    },
    h("button", { "aria-expanded": isOpen, onclick }, form.title),
    isOpen && renderForm(form),
  );
}

/** Return `fields` without the options that belong to another character than the chosen one. */
function filterOptions(fields, values) {
  const characterId = parseValues(fields, values)[CHARACTER_FIELD];
  return fields.map((field) => ({
    ...field,
    options: field.options.filter(({ character }) => [null, characterId].includes(character)),
  }));
}

function renderForm(form) {
  const { values, refusal, generation } = getDraft(form.id);
  const fields = filterOptions(form.fields, values);
  const onsubmit = createSubmitHandler(async () => {
    const newRefusal = await submitForm(form, parseValues(fields, values));
    if (newRefusal) showRefusal(form.id, newRefusal);
    else resetDraft(form.id);
  });
  const renderField = (field) =>
    renderFormField(field, {
      value: values[field.name],
      error: refusal?.field === field.name && refusal.text,
      onchange: (value) => setValue(form.id, field.name, value),
    });
  const isFieldError = fields.some(({ name }) => name === refusal?.field);
  return h(
    "form.stack",
    { onsubmit, "aria-label": form.title },
    fields.length > 0 && h("div.form-fields", { key: `fields ${generation}` }, fields.map(renderField)),
    refusal && !isFieldError && h("p.field-error", refusal.text),
    h("div.row", h("button.primary", "Do it")),
  );
}
