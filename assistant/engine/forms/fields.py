"""Constructors of form fields, and the validation of their values."""

from collections.abc import Iterable, Mapping

from assistant.engine.context import ActionContext, Sheet
from assistant.engine.errors import CommandRejectedError
from assistant.engine.forms.schemas import FieldValue, FormField, FormOption
from assistant.engine.pack_schema import MAX_NUMBER, PackEntry

CHARACTER_FIELD = "who"
"""The name of the field that selects a command's characters. A seat is offered only its own."""

OptionSource = Mapping[str, PackEntry | str] | Iterable[FormOption]
"""Finished options, or else pack entries or labels by id."""


def build_options(source: OptionSource) -> list[FormOption]:
    """Return `source` as options. That of a pack entry has the entry's text."""
    if not isinstance(source, Mapping):
        return list(source)
    return [
        FormOption(id=key, label=entry)
        if isinstance(entry, str)
        else FormOption(id=key, label=entry.name, text=entry.text)
        for key, entry in source.items()
    ]


def get_sheet_names(sheets: Iterable[Sheet]) -> dict[str, str]:
    """Return the name of each of `sheets` by id."""
    return {sheet.id: sheet.name for sheet in sheets}


def build_choice_field(
    name: str, label: str, options: OptionSource, is_required: bool = True, text: str = ""
) -> FormField:
    """Return a field whose value is the id of one of `options`."""
    return FormField(
        name=name,
        label=label,
        kind="choice",
        text=text,
        required=is_required,
        options=build_options(options),
    )


def build_choices_field(
    name: str, label: str, options: OptionSource, minimum: int = 1, maximum: int | None = None
) -> FormField:
    """Return a field whose value lists the ids of `minimum` to `maximum` of `options`."""
    return FormField(
        name=name,
        label=label,
        kind="choices",
        required=minimum > 0,
        options=build_options(options),
        minimum=minimum,
        maximum=maximum,
    )


def build_number_field(
    name: str, label: str, minimum: int = 0, is_required: bool = True, text: str = ""
) -> FormField:
    """Return a field whose value is an integer from `minimum` to `MAX_NUMBER`."""
    return FormField(
        name=name,
        label=label,
        kind="number",
        text=text,
        required=is_required,
        minimum=minimum,
        maximum=MAX_NUMBER,
    )


def build_text_field(name: str, label: str, is_required: bool = True) -> FormField:
    """Return a free-text field."""
    return FormField(name=name, label=label, kind="text", required=is_required)


def build_character_field(context: ActionContext) -> FormField:
    """Return `CHARACTER_FIELD` as a choice among the player characters."""
    return build_choice_field(CHARACTER_FIELD, "Character", get_sheet_names(context.list_sheets()))


def restrict_to_character(field: FormField, character_id: str) -> FormField:
    """Return `field` without the options that select or belong to another than `character_id`."""
    options = [
        option
        for option in field.options
        if (option.id if field.name == CHARACTER_FIELD else option.character)
        in (None, character_id)
    ]
    return field.model_copy(update={"options": options})


def is_empty(value: FieldValue | None) -> bool:
    """Return True if `value` leaves its field blank. Zero does not."""
    return value in (None, "", [])


def validate_value(field: FormField, value: FieldValue | None) -> None:
    """Raise `CommandRejectedError`, with the name of `field`, unless it accepts `value`."""
    if reason := _find_error(field, value):
        raise CommandRejectedError(reason, field.name)


def _find_error(field: FormField, value: FieldValue | None) -> str:
    if is_empty(value) and not field.required:
        return ""
    match field.kind, value:
        case "text", str(text) if text:
            return ""
        case "text", _:
            return "Fill this in."
        case "number", int(number) if field.minimum <= number <= (field.maximum or number):
            return ""
        case "number", _:
            return f"Enter a whole number from {field.minimum} to {field.maximum}."
        case "choice", str(option_id) if option_id:
            return _find_option_error(field, [option_id])
        case "choices", list(option_ids) if _is_count_valid(field, len(option_ids)):
            return _find_option_error(field, option_ids)
    return f"Choose {_format_count(field) if field.kind == 'choices' else 'one'}."


def _is_count_valid(field: FormField, count: int) -> bool:
    return field.minimum <= count <= (field.maximum or count)


def _format_count(field: FormField) -> str:
    if field.maximum is None:
        return f"at least {field.minimum}"
    return " to ".join(map(str, dict.fromkeys((field.minimum, field.maximum))))


def _find_option_error(field: FormField, option_ids: list[str]) -> str:
    options = {option.id: option for option in field.options}
    for option_id in option_ids:
        if option_id not in options:
            return "That is not one of the options."
        if options[option_id].disabled_reason:
            return options[option_id].disabled_reason
    if not field.allows_repeats and len(set(option_ids)) < len(option_ids):
        return "Each option can be chosen only once."
    total_price = sum(options[option_id].price or 0 for option_id in option_ids)
    if field.budget and total_price > field.budget.amount:
        return f"That costs {total_price} {field.budget.currency}, of {field.budget.amount}."
    return ""
