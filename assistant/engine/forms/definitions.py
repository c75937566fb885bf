"""Form definitions: the view of a form, with the procedure that turns its values into commands."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from assistant.engine.commands import Command
from assistant.engine.forms.draft import FormCommand, FormDraft, FormValues
from assistant.engine.forms.fields import CHARACTER_FIELD, build_choice_field
from assistant.engine.forms.schemas import Form, FormField
from assistant.engine.state import Json

CREATION_FORM_ID = "create"
"""The id of the builder that makes a player character, in every game."""
ACTION_FIELD = "action"


@dataclass(frozen=True)
class FormDefinition:
    """A form that a game offers."""

    view: Form
    fill: Callable[[FormDraft[Any, Any]], None]
    """The procedure. It must be deterministic, and read the state only through its draft."""
    character_ids: Sequence[str] | None = None
    """The only characters whose seats are offered it. None does not limit it."""


def define_builder(
    form_id: str,
    title: str,
    fill: Callable[[FormDraft[Any, Any]], None],
    character_ids: Sequence[str] | None = None,
) -> FormDefinition:
    """Return a form of several steps, which `fill` asks."""
    return FormDefinition(Form(id=form_id, title=title, builder=True), fill, character_ids)


def define_form(
    form_id: str,
    title: str,
    *fields: FormField,
    action: str | Mapping[str, str] | None = None,
    to_arguments: Callable[[FormValues], dict[str, Json]] = dict,
    answers: Mapping[str, Json] | None = None,
    is_gm_only: bool = False,
) -> FormDefinition:
    """Return a form of one step that runs one command.

    `action` is an action id, by default `form_id`, or else the labels of several by id, which
    adds a field that selects one. `CHARACTER_FIELD` gives the command's characters, and
    `to_arguments` maps the other values to its arguments. A rejection is reported at the field
    "name" if there is one, and otherwise at the last.
    """
    if isinstance(action, Mapping):
        fields = (fields[0], build_choice_field(ACTION_FIELD, "Action", action), *fields[1:])
    names = [field.name for field in fields]
    error_field = "name" if "name" in names else next(reversed(names), None)

    def fill(draft: FormDraft) -> None:
        values = draft.ask_step(title, *fields)
        who = values.pop(CHARACTER_FIELD, [])
        command = Command(
            action=values.pop(ACTION_FIELD, action or form_id),
            character_ids=(who,) if isinstance(who, str) else tuple(who),
            args=to_arguments(values),
        )
        draft.commands.append(
            FormCommand(command=command, field=error_field, answers=dict(answers or {}))
        )

    view = Form(id=form_id, title=title, gm_only=is_gm_only, fields=list(fields))
    return FormDefinition(view, fill)


def wrap_in_list(name: str) -> Callable[[FormValues], dict[str, Json]]:
    """Return a `to_arguments` for an action whose parameter `name` is a list, given one value."""
    return lambda values: values | {name: [values[name]]}
