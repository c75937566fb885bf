"""The typed commands of buttons and forms, and their translation to the commands of a turn.

The set is closed: a client cannot name an action or its arguments. Each result is authorized like
a spoken command. The docstrings of the classes are published in OpenAPI.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt, StringConstraints

from assistant.dialogue.forms import run_form
from assistant.dialogue.ids import DialogueAction, GameAction
from assistant.dialogue.pending_questions import PendingQuestion
from assistant.dialogue.questioning import QUESTION_CLOSED_MESSAGE
from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.dialogue.state import DialogueState
from assistant.engine.commands import Command
from assistant.engine.errors import CommandRejectedError
from assistant.engine.pack_schema import MAX_NUMBER
from assistant.engine.questions import Question
from assistant.engine.state import ROSTER_KEY, Json
from assistant.nlu.utterance import MAX_TURN_CHARACTERS

MAX_LIST_LENGTH = 100

Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_TURN_CHARACTERS)]
Numbers = Annotated[
    list[Annotated[int, Field(ge=1, le=MAX_NUMBER)]], Field(max_length=MAX_LIST_LENGTH)
]
FormValues = dict[Text, Text | StrictInt | Annotated[list[Text], Field(max_length=MAX_LIST_LENGTH)]]


@dataclass(frozen=True)
class InputContext:
    """The state against which a typed command is translated."""

    snapshot: CampaignSnapshot
    dialogue_state: DialogueState
    seat_character_id: str | None
    """None for the GM."""

    def require_question(self, question_id: int) -> PendingQuestion:
        """Return the question `question_id`. Reject it unless the sender's state lists it."""
        questions = self.snapshot.get_visible_questions(self.seat_character_id)
        pending = next((pending for pending in questions if pending.id == question_id), None)
        if pending is None:
            raise CommandRejectedError(QUESTION_CLOSED_MESSAGE)
        return pending

    def require_name(self, sheet_id: str) -> str:
        """Return the name of `sheet_id`. Reject an id that the sender's state does not list."""
        is_listed = sheet_id in self.snapshot.state.get(ROSTER_KEY, {})
        if not is_listed or (self.seat_character_id and not self.snapshot.is_pc(sheet_id)):
            raise CommandRejectedError("That character is no longer at the table.")
        return self.snapshot.get_name(sheet_id)


@dataclass(frozen=True)
class Translation:
    """The commands of a turn, and the summary that the log shows in place of spoken words."""

    summary: str
    commands: Sequence[Command]


class TypedCommand(BaseModel, ABC):
    """The base class of the commands in `AnyTypedCommand`."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)

    @abstractmethod
    def translate(self, context: InputContext) -> Translation:
        """Return the commands to run. Raise `CommandRejectedError` if an id is stale."""


class AnswerCommand(TypedCommand):
    """Answers an open question. Give the one field that fits its `kind`."""

    type: Literal["answer"]
    question: int
    options: Numbers | None = Field(None, description="Option numbers, counted from one.")
    number: int | None = None
    dice: Numbers | None = Field(None, description="The faces. An empty list has Sayroll roll.")
    text: Text | None = None

    def translate(self, context: InputContext) -> Translation:
        """Return the answer, with option numbers replaced by ids."""
        summary, value = self._resolve_value(context.require_question(self.question).question)
        arguments = {"question": self.question, "value": value}
        return Translation(summary, [Command(action=DialogueAction.ANSWER, args=arguments)])

    def _resolve_value(self, question: Question) -> tuple[str, Json]:
        if self.options is not None and question.options:
            if max(self.options, default=0) > len(question.options):
                raise CommandRejectedError("That is not one of the options.")
            options = [question.options[number - 1] for number in self.options]
            summary = ", ".join(option.label for option in options)
            if question.kind == "choice":
                return summary or "None", [option.id for option in options]
            if question.kind == "text" and options:
                return summary, summary
        if question.kind == "number" and self.number is not None:
            return str(self.number), self.number
        if question.kind == "dice" and self.dice is not None:
            return ", ".join(map(str, self.dice)) or "Roll for me", {"faces": self.dice}
        if question.kind == "text" and self.text:
            return self.text, self.text
        expected_field = "options" if question.kind == "choice" else question.kind
        raise CommandRejectedError(f"That question is answered with the field {expected_field}.")


class DropCommand(TypedCommand):
    """Closes an open question without an answer."""

    type: Literal["drop"]
    question: int

    def translate(self, context: InputContext) -> Translation:
        """Return the command that drops `question`."""
        context.require_question(self.question)
        command = Command(action=DialogueAction.DROP, args={"question": self.question})
        return Translation("Drop the question", [command])


class HistoryCommand(TypedCommand):
    """Undoes the sender's latest turn, or redoes the latest that was undone."""

    type: Literal["undo", "redo"]

    def translate(self, context: InputContext) -> Translation:
        """Return the action that `type` names."""
        return Translation(self.type.capitalize(), [Command(action=DialogueAction(self.type))])


class SetTrackCommand(TypedCommand):
    """Sets the marked boxes of a track."""

    type: Literal["set_track"]
    character: Text = Field(description="The `id` of a character or an NPC.")
    track: Text = Field(description="A key of the sheet's `tracks`.")
    value: int

    def translate(self, context: InputContext) -> Translation:
        """Return the command that sets `track`."""
        name, game = context.require_name(self.character), context.snapshot.loaded_game.game
        if self.track not in context.snapshot.get_character_view(self.character).tracks:
            raise CommandRejectedError(f"{name} has no such track.")
        command = game.build_track_command(self.track, self.value)
        return Translation(
            f"{name}: {game.pack.get_track_name(self.track)} {self.value}",
            [command.model_copy(update={"character_ids": (self.character,)})],
        )


class MarkTrackCommand(TypedCommand):
    """Deals one harm to a track, by the rules for harm and for a full track."""

    type: Literal["mark_track"]
    character: Text = Field(description="The `id` of a character or an NPC.")
    track: Text = Field(description="A key of the game's tracks.")

    def translate(self, context: InputContext) -> Translation:
        """Return the command that marks `track`."""
        name, pack = context.require_name(self.character), context.snapshot.loaded_game.game.pack
        command = Command(
            action=GameAction.MARK, args={"track": self.track}, character_ids=(self.character,)
        )
        return Translation(f"{name} marks one {pack.get_track_name(self.track)}", [command])


class RollSuggestionCommand(TypedCommand):
    """Rolls one candidate of a suggestion, with the target and the details that were heard."""

    type: Literal["roll_suggestion"]
    character: Text | None = Field(description="The suggestion's `character`.")
    move: Text = Field(description="The `id` of one of its candidates.")

    def translate(self, context: InputContext) -> Translation:
        """Return the stored prediction, restricted to `move`."""
        prediction = context.dialogue_state.suggestions.find_prediction(self.character)
        if (
            prediction is None
            or prediction.actor_id != self.character
            or context.seat_character_id not in (None, self.character)
            or self.move not in prediction.scores
        ):
            raise CommandRejectedError("That suggestion has expired.")
        update = {"scores": {self.move: 1.0}, "is_named_explicitly": True, "twin_trigger": None}
        command = Command(
            action=DialogueAction.ACT,
            args={"proposal": prediction.model_copy(update=update).model_dump()},
            character_ids=(self.character,) if self.character else (),
        )
        name = context.snapshot.loaded_game.game.get_trigger_name(self.move)
        return Translation(f"Roll {name}", [command])


class CorrectMoveCommand(TypedCommand):
    """Replaces the latest move with another, on the same dice."""

    type: Literal["correct_move"]
    move: Text = Field(description="The `id` of a candidate.")

    def translate(self, context: InputContext) -> Translation:
        """Return the correction to `move`."""
        name = context.snapshot.loaded_game.game.get_trigger_name(self.move)
        command = Command(action=DialogueAction.CORRECT_MOVE, args={"move": self.move})
        return Translation(f"{name} instead", [command])


class SubmitFormCommand(TypedCommand):
    """Submits a form of the State as one transaction."""

    type: Literal["form"]
    form: Text = Field(description="The form's `id`.")
    values: FormValues = Field({}, description="By field name. Omit a field to leave it blank.")

    def translate(self, context: InputContext) -> Translation:
        """Return the commands that the form's procedure produces from `values`."""
        result = run_form(context.snapshot, context.seat_character_id, self.form, self.values)
        if result.error:
            raise result.error
        field_names = {field.name for step in result.draft.steps for field in step.fields}
        if unknown_names := self.values.keys() - field_names:
            raise CommandRejectedError(f"That form has no field {min(unknown_names)!r}.")
        arguments = {"commands": [entry.model_dump(mode="json") for entry in result.draft.commands]}
        return Translation(
            result.title, [Command(action=DialogueAction.SUBMIT_FORM, args=arguments)]
        )


AnyTypedCommand = Annotated[
    AnswerCommand
    | DropCommand
    | HistoryCommand
    | SetTrackCommand
    | MarkTrackCommand
    | RollSuggestionCommand
    | SubmitFormCommand
    | CorrectMoveCommand,
    Field(discriminator="type"),
]


def translate_command(
    context: InputContext, typed_command: TypedCommand, speaker_id: str | None
) -> Translation:
    """Return `typed_command` as commands by `speaker_id`, or else as one that rejects the turn."""
    try:
        translation = typed_command.translate(context)
    except CommandRejectedError as error:
        arguments = {"reason": str(error), "field": error.field}
        return Translation("", [Command(action=DialogueAction.REJECT, args=arguments)])
    update = {"default_actor_id": speaker_id}
    commands = [command.model_copy(update=update) for command in translation.commands]
    return Translation(translation.summary, commands)
