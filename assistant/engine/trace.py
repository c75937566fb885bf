"""The execution trace of a command, which decides whether it can resume after a pack edit.

A suspended command resumes by replay, with its effects skipped. That is correct only if the edited
pack replays to the same effects and questions, and the rules in progress are unchanged.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from pydantic import BaseModel

from assistant.engine.dice import RollResult
from assistant.engine.events import Event, Message
from assistant.engine.pack_schema import PackEntry
from assistant.engine.state import NOTE_PREFIX, Json, StateChange, StatePath, get_value

_LOOKUP_FIELDS = frozenset(
    {
        "aliases",
        "next_question_aliases",
        "filler_words",
        "brief",
        "phrases",
        "cue",
        "twins",
        "fallbacks",
    }
)
"""Fields that affect only how a rule or an option is referred to."""
_LAPSE_FIELDS = frozenset({"is_optional", "default_answer"})
"""Fields that affect only what happens to an unanswered question."""
_REFERENCE_FIELDS = frozenset({"text", "page"})
"""The reminder text and the page number of a `PackEntry`."""


@dataclass
class ExecutionTrace:
    """Covers a run from the start of its command, including the replayed part."""

    writes: list[tuple[StatePath, Json]] = field(default_factory=list)
    entries: list[object] = field(default_factory=list)
    """The rules in use, questions, rolls and spoken text, in order."""

    def add_write(self, path: StatePath, value: Json) -> None:
        """Record a write of `value` at `path`."""
        # A note's id is generated for each step, so it differs in a replay.
        self.writes.append(((NOTE_PREFIX,) if path[0].startswith(NOTE_PREFIX) else path, value))

    def add_event(self, event: Event) -> None:
        """Display-only text is left out, since it may quote reminder text."""
        if isinstance(event, RollResult):
            self.add(event)
        elif isinstance(event, Message) and event.is_spoken:
            self.add(event.text)

    def add(self, *entries: object) -> None:
        """Record `entries`: rules, questions, rolls or text."""
        self.entries += entries

    def compute_digest(self) -> str:
        """Return a hash of the writes and entries."""
        canonical = json.dumps(_to_canonical([self.writes, self.entries]), default=str)
        return hashlib.sha256(canonical.encode()).hexdigest()[:16]

    def includes_changes(self, changes: Iterable[StateChange]) -> bool:
        """Return True if each of `changes`, apart from notes, matches one of the writes."""
        return all(
            any(_is_same_write(change, path, value) for path, value in self.writes)
            for change in changes
            if not change.path[0].startswith(NOTE_PREFIX)
        )


def _is_same_write(change: StateChange, path: StatePath, value: Json) -> bool:
    """A fact is recorded at the first key that it creates, which may be a prefix of `path`."""
    depth = len(change.path)
    recorded = get_value(change.after, path[depth:])
    return path[:depth] == change.path and bool(_to_canonical(recorded) == _to_canonical(value))


def _to_canonical(value: object) -> Json:
    """Drop the fields that cannot affect a result, and those at their default value.

    Omitting defaults keeps a digest valid when a model gains an optional field.
    """
    if isinstance(value, BaseModel):
        fields = type(value).model_fields
        ignored = (
            _LOOKUP_FIELDS
            | _LAPSE_FIELDS
            | (_REFERENCE_FIELDS if isinstance(value, PackEntry) else set())
        )
        value = {
            name: item
            for name, item in value
            if name not in ignored and not (name in fields and item == fields[name].default)
        }
    if isinstance(value, Mapping):
        # A stored bonus or item holds a copy of its rule's aliases.
        keys = sorted(value.keys() - {"aliases"}, key=str)
        return {str(key): _to_canonical(value[key]) for key in keys}
    if isinstance(value, list | tuple):
        return [_to_canonical(item) for item in value]
    return value
