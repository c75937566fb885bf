"""The campaign state as nested JSON, and the changes that are applied to it.

The state is persistent: a change copies only the path that it touches. A rejected command or a
preview therefore needs no rollback, and undo applies the inverted changes in reverse order.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

Json = Any
StatePath = tuple[str, ...]
CampaignState = Mapping[str, Json]
Audience = Literal["public", "gm", "speaker", "hidden"]
"""Who may see an event. "hidden" is for bookkeeping that no reply shows."""

# The first key of a path is an entity id: a sheet id, or one of these.
TABLE_KEY = "#table"
GM_STATE_KEY = "#gm"
ROSTER_KEY = "#roster"
NOTE_PREFIX = "#note:"
CORRECTION_REASON = "Correction"
"""The reason of a change that reverts a corrected command."""
SAVED_DICE_KEY = "#dice"


@dataclass(frozen=True)
class StatusClause:
    """A report of one field, rendered as "Hob, injury one of five".

    Consecutive clauses with the same `subject` are rendered as one sentence.
    """

    subject: str
    text: str


ChangeReport = str | StatusClause


@dataclass(frozen=True)
class StateChange:
    """A change of the value at `path` from `before` to `after`. None means that it is absent."""

    path: StatePath
    before: Json
    after: Json
    reason: str = ""
    """The reason that the journal shows."""
    audience: Audience = "public"
    message: ChangeReport = ""
    """The text that reports the change in the reply."""
    is_spoken: bool = True
    """False displays that text without speaking it."""

    def invert(self, reason: str) -> "StateChange":
        """Return the change that undoes this one, with the given reason."""
        return replace(self, before=self.after, after=self.before, reason=reason, message="")

    def overlaps(self, other: "StateChange") -> bool:
        """Return True if either path is a prefix of the other."""
        return all(key == other_key for key, other_key in zip(self.path, other.path, strict=False))


def is_sheet_id(entity_id: str) -> bool:
    """Return True if `entity_id` identifies a character sheet."""
    return not entity_id.startswith("#")


def get_value(state: CampaignState, path: StatePath) -> Json:
    """Return the value at `path`, or None if any key is missing."""
    value: Json = state
    for key in path:
        if not isinstance(value, Mapping):
            return None
        value = value.get(key)
    return value


def iter_strings(value: Json) -> Iterator[str]:
    """Yield every string value in `value`, at any depth."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from iter_strings(item)


def replace_value(state: CampaignState, path: StatePath, value: Json) -> CampaignState:
    """Return a copy of `state` with `value` at `path`. None deletes the key."""
    key, *subpath = path
    child = replace_value(state.get(key) or {}, tuple(subpath), value) if subpath else value
    updated = {**state, key: child}
    if child is None:
        del updated[key]
    return updated


def create_change(state: CampaignState, path: StatePath, value: Json) -> StateChange:
    """Return the change that writes `value` at `path`.

    It is recorded at the first key that the write creates, so that undo leaves no empty parent.
    """
    while value is not None and len(path) > 1 and get_value(state, path[:-1]) is None:
        path, value = path[:-1], {path[-1]: value}
    return StateChange(path, get_value(state, path), value)


def apply_changes(state: CampaignState, changes: Iterable[StateChange]) -> CampaignState:
    """Return the state that results from applying `changes` to `state` in order."""
    for change in changes:
        state = replace_value(state, change.path, change.after)
    return state


def can_apply_changes(state: CampaignState, changes: Iterable[StateChange]) -> bool:
    """Return True if `changes` apply to `state` in order without a conflict.

    A change conflicts if its parent path is missing or the value at `change.path` differs from
    `change.before`.
    """
    for change in changes:
        is_orphaned = len(change.path) > 1 and get_value(state, change.path[:-1]) is None
        if is_orphaned or get_value(state, change.path) != change.before:
            return False
        state = replace_value(state, change.path, change.after)
    return True
