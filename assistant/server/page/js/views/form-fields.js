// The inputs of forms and builders. `FormField` in engine/forms/schemas.py describes a field.

import { h } from "../dom.js";
import { renderIcon } from "./components.js";

const INTEGER_PATTERN = /^\s*[+-]?\d+\s*$/;

const isSelectable = (option) => !option.disabled_reason;
const getSelectedIds = (value) => [value ?? []].flat().filter(Boolean);

/** Return the total price of the options of `field` that `value` selects. */
const sumPrices = ({ options }, value) =>
  getSelectedIds(value).reduce(
    (total, id) => total + (options.find((option) => option.id === id)?.price ?? 0),
    0,
  );

/** Return `value` as the API takes it for `field`, without options that it no longer offers. */
export function parseValue({ kind, options, required }, value) {
  if (kind === "number") return INTEGER_PATTERN.test(value) ? Number(value) : value;
  if (kind === "text") return value;
  const offeredIds = options.filter(isSelectable).map(({ id }) => id);
  const isForced = required && options.length === 1;
  const ids = isForced ? offeredIds : getSelectedIds(value).filter((id) => offeredIds.includes(id));
  return kind === "choice" ? ids[0] : ids;
}

/** Return the parsed `values` of `fields`, by name. */
export const parseValues = (fields, values) =>
  Object.fromEntries(fields.map((field) => [field.name, parseValue(field, values[field.name])]));

/** Return what `value` leaves of the budget or the count of `field`, or "" if it has neither. */
export function formatProgress(field, value) {
  const { kind, budget, minimum, maximum } = field;
  if (budget)
    return `${budget.amount - sumPrices(field, value)} of ${budget.amount} ${budget.currency} left`;
  if (kind !== "choices" || !(maximum > 1)) return "";
  const limit = minimum === maximum ? maximum : `up to ${maximum}`;
  return `${getSelectedIds(value).length} of ${limit} chosen`;
}

/** Return `value` of `field` as text, with labels in place of ids. */
export function formatValue({ options }, value) {
  if (!options.length) return String(value ?? "");
  const getLabel = (id) => options.find((option) => option.id === id).label;
  return getSelectedIds(value).map(getLabel).join(", ");
}

/**
 * Return the input of `field`. `control` has its `value`, its `error` if any, `onchange(value)`,
 * and `isWholeStep`, which shows a choice as described options and hides the label.
 */
export function renderFormField(field, control) {
  const error = control.error && h("p.field-error", { id: "field-error" }, control.error);
  const isList = field.kind === "choices" || (field.kind === "choice" && control.isWholeStep);
  return isList ? renderOptionList(field, control, error) : renderInput(field, control, error);
}

function renderInput(field, { value, onchange, isWholeStep }, error) {
  const { name, kind, label, text, required } = field;
  const textId = text && `about-${name}`;
  const attributes = {
    name,
    oninput: ({ target }) => onchange(target.value),
    "aria-required": required,
    "aria-invalid": Boolean(error),
    "aria-describedby": [error && "field-error", textId].filter(Boolean).join(" ") || null,
  };
  const numericAttributes = kind === "number" && {
    "data-numeric": true,
    // A phone's numeric keyboard has no minus sign.
    inputmode: field.minimum < 0 ? null : "numeric",
  };
  const input =
    kind === "choice"
      ? h("select", attributes, renderSelectOptions(field, parseValue(field, value)))
      : h("input", { ...attributes, ...numericAttributes, value, autocomplete: "off" });
  return h(
    "div.form-field",
    { key: name },
    h(
      "label.field",
      h(
        "span",
        { class: isWholeStep && "visually-hidden" },
        label,
        !required && h("span.optional-mark", " (optional)"),
      ),
      input,
    ),
    error,
    text && h("p.muted", { id: textId }, text),
  );
}

function renderSelectOptions({ options, required }, selectedId) {
  const renderOption = ({ id, label, price }) =>
    h(
      "option",
      { key: id, value: id, selected: id === selectedId },
      price === null ? label : `${label} (${price})`,
    );
  const renderGroup = ([label, members]) =>
    label ? h("optgroup", { label }, members.map(renderOption)) : members.map(renderOption);
  return [
    !(required && options.length === 1) && h("option", { value: "" }, required ? "Choose…" : "–"),
    [...Map.groupBy(options, ({ group }) => group)].map(renderGroup),
  ];
}

function renderOptionList(field, control, error) {
  const isCompact = field.options.every(({ text, disabled_reason }) => !text && !disabled_reason);
  const renderGroup = ([title, options]) =>
    h(
      "div.stack",
      { key: title, "data-switch-group": title || field.label, "data-switch-repeat": true },
      title && h("h4", title),
      h(
        "div.choice-grid",
        { class: isCompact && "compact" },
        options.map((option) => renderOptionCard(field, option, control)),
      ),
    );
  return h(
    "fieldset.form-field.stack",
    { key: field.name, "aria-describedby": error ? "field-error" : null },
    h("legend", { class: control.isWholeStep && "visually-hidden" }, field.label),
    error,
    [...Map.groupBy(field.options, ({ group }) => group)].map(renderGroup),
  );
}

/** Return why `option` cannot be added to `selectedIds` of `field`, or "" if it can. */
function getDisabledReason(field, option, selectedIds) {
  const { budget, maximum } = field;
  const shortfall = budget ? sumPrices(field, [...selectedIds, option.id]) - budget.amount : 0;
  if (option.disabled_reason) return option.disabled_reason;
  if (shortfall > 0) return `Needs ${shortfall} more ${budget.currency}.`;
  return maximum > 1 && selectedIds.length >= maximum ? "Clear another choice first." : "";
}

function renderOptionCard(field, option, { value, onchange }) {
  const { id, label, text, price } = option;
  const selectedIds = getSelectedIds(parseValue(field, value));
  const count = selectedIds.filter((selectedId) => selectedId === id).length;
  const reason = getDisabledReason(field, option, selectedIds);
  const isSingle = field.kind === "choice" || (field.minimum === 1 && field.maximum === 1);
  const keptIds = field.maximum === 1 || isSingle ? [] : selectedIds;
  const addOption = () => onchange(field.kind === "choice" ? id : [...keptIds, id]);
  const removeOption = () => onchange(selectedIds.toSpliced(selectedIds.lastIndexOf(id), 1));
  const content = h(
    "span.choice-body",
    h("strong", label),
    " ",
    price !== null && h("span.price", `${price} ${field.budget?.currency ?? ""}`),
    " ",
    text && h("span.text", text),
    " ",
    !count && reason && h("span.reason", reason),
  );
  const state = { key: id, class: count ? "selected" : reason && "unavailable" };
  if (field.allows_repeats) {
    const renderStepButton = (verb, iconName, isEnabled, onclick) =>
      h(
        "button.step",
        {
          type: "button",
          "aria-label": `${verb} ${label}`,
          "aria-disabled": !isEnabled,
          onclick: () => isEnabled && onclick(),
        },
        renderIcon(iconName),
      );
    return h(
      "div.choice",
      state,
      content,
      h(
        "span.quantity",
        renderStepButton("Remove", "minus", count > 0, removeOption),
        h("span", count),
        renderStepButton("Add", "plus", !reason, addOption),
      ),
    );
  }
  const input = h("input", {
    type: isSingle ? "radio" : "checkbox",
    name: field.name,
    value: id,
    checked: count > 0,
    disabled: !count && Boolean(reason),
    onchange: count ? removeOption : addOption,
  });
  return h("label.choice", state, input, content);
}
