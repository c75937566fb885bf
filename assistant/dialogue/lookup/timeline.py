"""Earlier turns and earlier versions of the sheets, read back from the journal."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.engine.facts import Fact
from assistant.engine.state import (
    CORRECTION_REASON,
    NOTE_PREFIX,
    ROSTER_KEY,
    TABLE_KEY,
    CampaignState,
    StateChange,
    get_value,
    is_sheet_id,
    replace_value,
)
from assistant.storage.journal import Journal
from assistant.storage.models import TurnRecord

MAX_TURNS = 600
"""How far back the timeline reaches: several sessions."""
SESSION_END_KIND = "session-end"


@dataclass(frozen=True)
class PastTurn:
    """A turn that changed the campaign and is not undone."""

    record: TurnRecord
    changes: Sequence[StateChange]
    before: CampaignState
    after: CampaignState
    """The sheets and the table state on either side of it. Other entities are the current ones."""
    sessions_ago: int

    @property
    def place(self) -> str | None:
        """Where the band was when it ended."""
        place: str | None = get_value(self.after, (TABLE_KEY, "place"))
        return place

    @property
    def note_ids(self) -> list[str]:
        """The ids of the notes that it created."""
        return [change.path[0] for change in self.changes if _is_new_note(change)]


def _is_new_note(change: StateChange) -> bool:
    is_note = change.path[0].startswith(NOTE_PREFIX) and len(change.path) == 1
    return is_note and change.before is None


def iter_past_turns(journal: Journal, snapshot: CampaignSnapshot) -> Iterator[PastTurn]:
    """Yield the latest turns, newest first, without the changes that a correction reverted."""
    state = {key: value for key, value in snapshot.state.items() if not key.startswith(NOTE_PREFIX)}
    after: CampaignState = state
    sessions_ago, corrections = 0, list[StateChange]()
    for record in journal.get_latest_active_turns(["action"], None, MAX_TURNS):
        changes = _drop_corrected_changes(journal.load_changes(record).changes, corrections)
        new_notes = (change.after for change in changes if _is_new_note(change))
        sessions_ago += any(note["kind"] == SESSION_END_KIND for note in new_notes)
        before = _revert_changes(after, changes)
        yield PastTurn(record, changes, before, after, sessions_ago)
        after = before


def iter_sessions(
    journal: Journal, snapshot: CampaignSnapshot
) -> Iterator[tuple[int, list[PastTurn]]]:
    """Yield each session's `sessions_ago` and its turns in order of play, newest session first."""
    sessions = groupby(iter_past_turns(journal, snapshot), lambda turn: turn.sessions_ago)
    return ((sessions_ago, list(turns)[::-1]) for sessions_ago, turns in sessions)


def _drop_corrected_changes(
    changes: Sequence[StateChange], corrections: list[StateChange]
) -> list[StateChange]:
    """Move the corrections among `changes` to `corrections`, and cancel each with its original."""
    remaining = []
    for change in reversed(changes):
        reversal = (change.path, change.after, change.before)
        matches = (fix for fix in corrections if (fix.path, fix.before, fix.after) == reversal)
        if change.reason == CORRECTION_REASON:
            corrections.append(change)
        elif correction := next(matches, None):
            corrections.remove(correction)
        else:
            remaining.append(change)
    return remaining[::-1]


def _revert_changes(state: CampaignState, changes: Sequence[StateChange]) -> CampaignState:
    for change in reversed(changes):
        if is_sheet_id(change.path[0]) or change.path[0] in (TABLE_KEY, ROSTER_KEY):
            state = replace_value(state, change.path, change.before)
    return state


def list_changed_facts(
    snapshot: CampaignSnapshot, sheet_id: str, before: CampaignState, after: CampaignState
) -> list[tuple[Fact | None, Fact | None]]:
    """Return the old and new versions of the facts of `sheet_id` that differ. None is absent."""
    if not (before.get(sheet_id) and after.get(sheet_id)) or before[sheet_id] == after[sheet_id]:
        return []
    old_facts, new_facts = (
        _index_facts(CampaignSnapshot(snapshot.loaded_game, state).list_facts(sheet_id))
        for state in (before, after)
    )
    pairs = ((old_facts.get(key), new_facts.get(key)) for key in new_facts | old_facts)
    return [(old, new) for old, new in pairs if (old and old.phrase) != (new and new.phrase)]


def _index_facts(facts: Iterable[Fact]) -> dict[tuple[str, ...], Fact]:
    return {(fact.name, *fact.values, *fact.qualifiers): fact for fact in facts}
