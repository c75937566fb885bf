"""The schema that all stored sheets and character files share."""

from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from assistant.engine.base_model import FrozenModel
from assistant.engine.pack_schema import MAX_NUMBER

MAX_NAME_LENGTH = 60
GUEST_PREFIX = "#guest:"
"""The id prefix of a player who has no sheet yet. The name follows, in the case as typed."""

Number = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Count = Annotated[int, Field(ge=0, le=MAX_NUMBER)]


def get_name_from_id(sheet_id: str) -> str:
    """Return the name to show for `sheet_id` when there is no sheet to read it from."""
    return (
        sheet_id.removeprefix(GUEST_PREFIX)
        if sheet_id.startswith(GUEST_PREFIX)
        else sheet_id.title()
    )


class TrackModel(FrozenModel):
    """A track with `size` boxes, of which `marked` are marked."""

    marked: Count = 0
    size: Count

    @model_validator(mode="after")
    def _validate_marked_count(self) -> Self:
        if self.marked > self.size:
            raise ValueError(f"{self.marked} boxes are marked on a track of {self.size}")
        return self


class SheetModel(FrozenModel):
    """The fields that the sheets of every game have."""

    name: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME_LENGTH)
    ]
    stats: dict[str, Number] = {}
    tracks: dict[str, TrackModel] = {}
    away: bool = False
    fate: Literal["dead", "surrender"] | None = None
    """How the GM took them out of the fight. It applies only while they are not standing."""
    real_dice: bool = False
    reads_aloud: bool = False
    """Speak every change to this sheet, including those that are normally only displayed."""
    patience_s: Count | None = None
    """The silence timeout within one request of this player, in seconds."""
    standing: dict[str, str] = {}
    """Default answers, by question key."""
    notes: tuple[str, ...] | None = None
    """Free text from a character file."""
    carried: tuple[str, ...] | None = None
    """The names of the character's items, in a game that has no gear list of its own."""
