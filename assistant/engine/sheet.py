"""Handles on character sheets and their tracks.

A handle caches no values: each access goes to its `StateStore`. It therefore stays valid after any
write, including those made while an action is suspended to wait for a player's answer.
"""

from dataclasses import dataclass

from assistant.engine.fields import StateField, StateMap, StateNode, StateStore
from assistant.engine.formatting import format_number
from assistant.engine.sheet_schema import get_name_from_id
from assistant.engine.state import ROSTER_KEY, StatePath, StatusClause

PC, NPC = "pc", "npc"


class BaseSheet(StateNode):
    """The part of a sheet handle that depends on no pack. Handles with the same id are equal."""

    stats = StateMap(int, "stats", default=0)
    is_away = StateField(bool, "away", default=False)
    fate = StateField(str, "fate")
    default_answers = StateMap(str, "standing")
    """Answers that are used without asking, by `Question.key`, such as "soak"."""
    uses_real_dice = StateField(bool, "real_dice", default=False)

    def __init__(self, store: StateStore, sheet_id: str) -> None:
        super().__init__(store, sheet_id.casefold())
        self.id = sheet_id

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BaseSheet) and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"{type(self).__name__}(id={self.id!r})"

    @property
    def name(self) -> str:
        """The character's name. For a guest (a player with no sheet yet), it comes from the id."""
        return str(self.get("name") or get_name_from_id(self.id))

    @property
    def is_pc(self) -> bool:
        """True for a player character."""
        return bool(self._store.read(ROSTER_KEY, self.id) == PC)

    def get_stat(self, stat_id: str) -> int:
        """Return the value of `stat_id`, or 0 if the sheet lacks it."""
        return self.stats[stat_id]

    def has_track(self, track_id: str) -> bool:
        """Return True if the sheet has the track `track_id`."""
        return self.get("tracks", track_id) is not None


@dataclass(frozen=True)
class Track:
    """A handle on a row of boxes, stored as {"marked", "size"} at `path` on `sheet`.

    Each mutator reports the new status in the reply: in its spoken text if `is_spoken`, or else
    only in its displayed detail.
    """

    sheet: BaseSheet
    path: StatePath
    label: str

    @property
    def marked(self) -> int:
        """The number of marked boxes."""
        return int(self.sheet.get(*self.path, "marked", default=0))

    @property
    def size(self) -> int:
        """The total number of boxes."""
        return int(self.sheet.get(*self.path, "size", default=0))

    @property
    def free_count(self) -> int:
        """The number of unmarked boxes."""
        return self.size - self.marked

    def format_status(self, marked: int | None = None) -> str:
        """Return text such as "injury two of four", for `marked` boxes or the current number."""
        marked_count = self.marked if marked is None else marked
        return f"{self.label} {format_number(marked_count)} of {format_number(self.size)}"

    def set_marked(self, marked: int, is_spoken: bool = True) -> None:
        """Set the number of marked boxes to `marked`, clamped to the size."""
        marked = max(0, min(marked, self.size))
        message = StatusClause(self.sheet.name, self.format_status(marked))
        self.sheet.set(*self.path, "marked", value=marked, message=message, is_spoken=is_spoken)

    def mark(self, amount: int = 1, is_spoken: bool = True) -> int:
        """Mark `amount` boxes, and return the number that did not fit."""
        overflow = max(0, amount - self.free_count)
        self.set_marked(self.marked + amount, is_spoken)
        return overflow

    def clear(self, amount: int | None = None, is_spoken: bool = True) -> None:
        """Clear `amount` boxes, or all if `amount` is None."""
        self.set_marked(0 if amount is None else self.marked - amount, is_spoken)

    def resize(self, size: int, is_spoken: bool = True) -> None:
        """Set the number of boxes to `size`, dropping any marks beyond it."""
        self.set_marked(min(self.marked, size), is_spoken=False)
        message = StatusClause(
            self.sheet.name, f"{self.label} {format_number(self.marked)} of {format_number(size)}"
        )
        self.sheet.set(*self.path, "size", value=size, message=message, is_spoken=is_spoken)
