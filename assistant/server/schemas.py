"""The bodies of HTTP requests and responses. Their docstrings are published in OpenAPI."""

from dataclasses import replace
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, StringConstraints

from assistant.dialogue.structured_input import AnyTypedCommand, FormValues
from assistant.nlu.utterance import MAX_TURN_CHARACTERS, Utterance
from assistant.server.seat_tokens import Caller
from assistant.storage.models import Reply

MAX_NAME_CHARACTERS = 200
MAX_DICE_COUNT = 100
MAX_DIE_FACE = 1000


def _validate_turn_length(text: str) -> str:
    if len(text) > MAX_TURN_CHARACTERS:
        raise ValueError(f"is over the limit of {MAX_TURN_CHARACTERS:,} characters a turn")
    return text


def _create_model_config(*examples: JsonValue) -> ConfigDict:
    # Extra fields are forbidden so that a misspelt "overheard" or "dice" is not ignored.
    return ConfigDict(extra="forbid", json_schema_extra={"examples": list(examples)})


Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME_CHARACTERS)
]
TurnText = Annotated[
    str,
    Field(min_length=0, json_schema_extra={"maxLength": MAX_TURN_CHARACTERS}),
    AfterValidator(_validate_turn_length),
]
DieFace = Annotated[int, Field(strict=True, ge=1, le=MAX_DIE_FACE)]


class _TurnFields(BaseModel):
    speaker: Name | None = Field(
        None, description="A character's name or \"GM\". For a player's seat, the seat decides it."
    )
    dice: list[DieFace] | None = Field(
        None, max_length=MAX_DICE_COUNT, description="Real faces for this turn's roll."
    )
    request_id: Name | None = Field(
        None, description="A repeat returns the first reply and changes nothing."
    )

    def to_utterance(self, caller: Caller) -> Utterance:
        """Return this turn as an utterance by `caller`, whose seat overrides `speaker`."""
        return Utterance(
            "",
            speaker=caller.name or self.speaker,
            seat=caller.seat,
            dice=tuple(self.dice or ()),
            request_id=self.request_id,
        )


class TurnRequest(_TurnFields):
    """One typed turn."""

    model_config = _create_model_config(
        {"text": "I dive out the window", "speaker": "Nettle", "dice": [5, 4]},
        {"text": "Hob kicks the cellar door in", "overheard": True},
    )

    text: TurnText
    overheard: bool = Field(
        default=False, description="Treat the text as the table's microphone would."
    )

    def to_utterance(self, caller: Caller) -> Utterance:
        """Add `text` and `overheard`."""
        utterance = super().to_utterance(caller)
        return replace(utterance, text=self.text, is_addressed=not self.overheard)


class CommandRequest(_TurnFields):
    """One turn from a button or a form."""

    model_config = _create_model_config(
        {"command": {"type": "set_track", "character": "hob", "track": "injury", "value": 2}},
        {"command": {"type": "undo"}, "request_id": "a41"},
    )

    command: AnyTypedCommand


class FormValuesRequest(BaseModel):
    """The values of a form so far."""

    model_config = _create_model_config({"values": {"name": "Fern", "playbook": "ranger"}})

    values: FormValues = {}


class CreateCampaignRequest(BaseModel):
    """The game and the name of a new campaign."""

    model_config = _create_model_config({"game": "root", "name": "Thursday nights", "sample": True})

    game: Name = "root"
    name: Name
    sample: bool = Field(default=False, description="Start with the game's sample characters.")
    request_id: Name | None = Field(None, description="A repeat returns the first campaign.")


class NameRequest(BaseModel):
    """The name of a campaign or a seat."""

    model_config = _create_model_config({"name": "Nettle"})

    name: Name


class AudioTurnResponse(BaseModel):
    """The replies to the turns in a recording."""

    replies: list[Reply] = Field(description="Empty if the recording holds no speech.")


class SeatInvitation(BaseModel):
    """A link that authenticates as one seat."""

    name: str
    link: str = Field(description="The seat's page. Whoever has it can play as this character.")
    qr: str = Field(description="The link as a QR code, in a data: address.")


class CallerInfo(BaseModel):
    """The caller's identity, and the settings that a client needs."""

    table: str | None = Field(description="The campaign of a player's seat. Null for the GM.")
    seat: str | None
    lan: bool
    wake_word: str
    longest_turn: int = MAX_TURN_CHARACTERS


class HealthStatus(BaseModel):
    """The result of a health check."""

    status: str = "ok"


class ErrorResponse(BaseModel):
    """The reason that a request was refused."""

    model_config = _create_model_config(
        {"detail": "The text is over the limit of 2,000 characters a turn."}
    )

    detail: str = Field(description="The cause, and where there is one the fix.")
