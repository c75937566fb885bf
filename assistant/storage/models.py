"""The records of a campaign file. `Reply`, its parts and `Campaign` are also API schemas."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field, JsonValue

from assistant.engine.base_model import FrozenModel
from assistant.engine.dice import DiceRoll, Modifier
from assistant.engine.state import StateChange


class Campaign(BaseModel):
    """A campaign's id, its display name and the id of its game."""

    id: str
    name: str
    game: str


class CampaignSummary(Campaign):
    """A campaign as it is listed. A file that cannot be read has an empty `game`."""

    played_at: datetime | None = Field(default=None, description="The time of the last turn.")
    characters: list[str] = Field(default=[], description="The player characters' names.")


class Candidate(BaseModel):
    """A move that the words may describe, with the classifier's score."""

    id: str
    name: str
    score: float
    why: str = Field(default="", description="The words that spoke for this move.")


class Roll(BaseModel):
    """The dice, modifiers and outcome of one roll."""

    move: str = Field(description="The id of the move that was rolled.")
    name: str = ""
    who: str | None = None
    dice: list[int] = Field(description="Empty when a player gave only the total.")
    sides: list[int] = Field(default=[], description="The size of each die.")
    modifier: int
    modifiers: list[Modifier] = []
    total: int
    outcome: str
    called_out: bool = Field(default=False, description="A player rolled real dice.")


class Question(BaseModel):
    """A question that awaits an answer."""

    text: str
    options: list[str] = Field(description="Say an option, or its number counted from one.")
    id: int = 0
    who: str | None = Field(
        default=None, description='Who should answer: a character\'s name or "GM".'
    )
    kind: Literal["choice", "number", "dice", "text"] = "choice"
    fewest: int = 1
    most: int = 1
    barred: list[int] = Field(
        default=[], description="The numbers of options that cannot be picked now."
    )
    sides: list[int] = Field(default=[], description="For real dice, the size of each.")
    parked: bool = Field(
        default=False, description="The talk has moved on; it can still be answered."
    )
    optional: bool = Field(
        default=False, description="It needs no answer, and lapses when play moves on."
    )


class Change(BaseModel):
    """One value of a sheet or of the table, before and after a turn."""

    who: str
    field: str = Field(description='A dotted path, such as "tracks.injury.marked".')
    label: str = Field(default="", description="The display name of a number on a sheet.")
    before: JsonValue
    after: JsonValue
    why: str


class Refusal(BaseModel):
    """The reason why a turn changed nothing."""

    text: str
    field: str | None = Field(default=None, description="The form field that is at fault.")


class Reply(BaseModel):
    """The response to one turn, as one audience sees it."""

    heard: str = Field(
        default="", description="The words that were taken as addressed to the assistant."
    )
    text: str = Field(default="", description="For the ear. Empty means silence.")
    detail: str = Field(default="", description="For the eye: what the spoken reply leaves out.")
    candidates: list[Candidate] = []
    roll: Roll | None = None
    question: Question | None = None
    changes: list[Change] = []
    refusal: Refusal | None = Field(default=None, description="Set if the rules refused the turn.")
    turn: int | None = Field(default=None, description="The journal entry, if this was recorded.")
    private: bool = Field(default=False, description="For the asking seat only, not for the room.")


TurnKind = Literal["dialogue", "action", "undo", "redo"]
"""A "dialogue" turn changed nothing that undo would revert."""


class TurnRecord(FrozenModel):
    """One turn of the journal, with its reply for each audience."""

    id: int
    timestamp: str
    """ISO 8601, in UTC."""
    kind: TurnKind
    speaker: str | None = None
    seat_id: str | None = None
    """None for the GM."""
    request_id: str | None = None
    reply: Reply
    """As the speaker sees it."""
    gm_reply: Reply | None = None
    """As the GM sees a seat's turn. None hides it."""
    public_reply: Reply | None = None
    """As other seats see it. None hides it."""
    quoted_notes: dict[str, str] = {}
    """The text of each public note that the replies quote, by note id."""
    is_no_match: bool = False
    """The reply only reports that the utterance was not understood."""
    dice_rolls: tuple[DiceRoll, ...] = ()
    returned_rolls: tuple[DiceRoll, ...] = ()
    """Earlier rolls that this turn saved for reuse, to correct their move."""
    reversed_turn_ids: tuple[int, ...] = ()
    """The turns that this undo or redo reverted."""
    is_undone: bool = False

    def get_reply(self, seat_id: str | None) -> Reply | None:
        """Return the stored reply for `seat_id` (None for the GM), or None if it is hidden."""
        if seat_id == self.seat_id:
            return self.reply
        return self.public_reply if seat_id else self.gm_reply


@dataclass(frozen=True)
class TurnWithChanges:
    """A turn with the state changes that it made, in order."""

    record: TurnRecord
    changes: Sequence[StateChange]
