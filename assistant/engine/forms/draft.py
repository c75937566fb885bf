"""One run of a form's procedure: the steps that it asks, and the commands that it produces."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Generic

from assistant.engine.base_model import FrozenModel
from assistant.engine.commands import Command
from assistant.engine.context import ActionContext, Sheet, SheetT
from assistant.engine.errors import CommandRejectedError
from assistant.engine.forms import fields
from assistant.engine.forms.schemas import FieldValue, FormField, FormOption, FormStep
from assistant.engine.pack_schema import PackT
from assistant.engine.questions import GM, Question
from assistant.engine.state import CampaignState, Json

FormValues = dict[str, Any]
"""The validated values of the fields that are not blank, by field name."""

DryRun = Callable[
    [CampaignState, Command, Mapping[str, Json]], tuple[CampaignState, Question | None]
]
"""Runs a command with prior answers. Returns the new state and the next unanswered question."""


class FormCommand(FrozenModel):
    """A command that a form produced."""

    command: Command
    field: str | None = None
    """The field at which its rejection is reported."""
    answers: dict[str, Json] = {}
    """The answers to its questions, as `prior_answers`."""


class FormDraft(Generic[PackT, SheetT]):
    """The interface through which a form's procedure asks for values and issues commands.

    The procedure runs from the top for every preview and for the submission. It stops with
    `CommandRejectedError` at the first value that is missing or refused. Nothing is stored.
    """

    def __init__(
        self,
        context: ActionContext[PackT, SheetT],
        values: Mapping[str, FieldValue],
        seat_character_id: str | None,
        dry_run: DryRun,
        descriptions: Callable[[], Mapping[str, str]],
        is_preview: bool,
    ) -> None:
        self.context = context
        """A view of the state as the applied commands have left it."""
        self.seat_character_id = seat_character_id
        self.steps: list[FormStep] = []
        self.commands: list[FormCommand] = []
        self._is_preview = is_preview
        self._values = values
        self._dry_run = dry_run
        self._get_descriptions = descriptions

    def ask_step(self, title: str, *step_fields: FormField, text: str = "") -> FormValues:
        """Add a step, and return the values of its fields. A step without fields is omitted."""
        if step_fields:
            self.steps.append(FormStep(title=title, text=text, fields=list(step_fields)))
        values = {field.name: self._values.get(field.name) for field in step_fields}
        for field in step_fields:
            fields.validate_value(field, values[field.name])
        return {name: value for name, value in values.items() if not fields.is_empty(value)}

    def ask_choice(
        self, name: str, title: str, options: fields.OptionSource, text: str = ""
    ) -> str:
        """Add a step that has only the choice `name`, and return the id of the selected option."""
        field = fields.build_choice_field(name, title, options)
        return str(self.ask_step(title, field, text=text)[name])

    def ask_character(self, get_disabled_reason: Callable[[SheetT], str] = lambda sheet: "") -> str:
        """Return the id of the seat's character, or else ask for a player character."""
        if self.seat_character_id:
            return self.seat_character_id
        options = [
            FormOption(id=sheet.id, label=sheet.name, disabled_reason=get_disabled_reason(sheet))
            for sheet in self.context.list_sheets()
        ]
        return self.ask_choice(fields.CHARACTER_FIELD, "Character", options)

    def disable_rejected_options(
        self, options: fields.OptionSource, build_command: Callable[[str], Command]
    ) -> list[FormOption]:
        """Return `options`, each disabled if the rules reject the command for its id.

        A submission skips these dry runs, since `apply_command` rejects the selected option.
        """
        checked_options = fields.build_options(options)
        for option in checked_options if self._is_preview else ():
            try:
                self._dry_run(self.context.state, build_command(option.id), {})
            except CommandRejectedError as error:
                option.disabled_reason = str(error)
        return checked_options

    def apply_command(self, command: Command, field: str) -> None:
        """Add `command`, and apply it to `context`. Each question that it asks becomes a step.

        A request for dice, or a question for the GM, is left to the conversation.
        """
        answers: dict[str, Json] = {}
        answer_keys: list[str] = []
        error_field = field
        while True:
            with report_at_field(error_field):
                state, question = self._dry_run(self.context.state, command, answers)
            if question is None or question.kind == "dice" or question.respondent_id == GM:
                break
            answer_keys.append(question.key)
            answer_key = f"{question.key}#{answer_keys.count(question.key)}"
            error_field = f"{field}.{answer_key}"
            answers[answer_key] = self._ask_question(error_field, question)
        self.commands.append(FormCommand(command=command, field=field, answers=answers))
        self.context = ActionContext(self.context.game, state)

    def _ask_question(self, name: str, question: Question) -> Json:
        field = FormField(name=name, label=question.text, kind="text")
        if question.kind != "text":
            is_single = question.minimum == question.maximum == 1
            update = {
                "kind": "choices" if question.kind == "choice" and not is_single else question.kind,
                "required": question.minimum > 0 or question.kind == "number",
                "options": list(self._convert_options(question)),
                "minimum": question.minimum,
                "maximum": question.maximum,
                "allows_repeats": question.allows_repeats,
            }
            field = field.model_copy(update=update)
        value = self.ask_step(question.text, field).get(name, [])
        answer = [value] if field.kind == "choice" else value
        with report_at_field(name):
            question.validate_answer(answer)
        return answer

    def _convert_options(self, question: Question) -> Iterable[FormOption]:
        descriptions = self._get_descriptions()
        for option in question.options:
            yield FormOption(
                id=option.id,
                label=option.label,
                text=descriptions.get(option.label, ""),
                disabled_reason=option.disabled_reason,
            )


@contextmanager
def report_at_field(name: str | None) -> Iterator[None]:
    """Attribute a `CommandRejectedError` in the block to the field `name`."""
    try:
        yield
    except CommandRejectedError as error:
        error.field = name
        raise


def build_command(action: str, sheet: Sheet | str, **arguments: Json) -> Command:
    """Return the command that runs `action` with `arguments` for `sheet`, a handle or an id."""
    sheet_id = sheet if isinstance(sheet, str) else sheet.id
    return Command(action=action, args=arguments, character_ids=(sheet_id,))
