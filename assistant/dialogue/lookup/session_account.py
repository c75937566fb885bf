"""The account of one session, built from recorded public facts alone."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from assistant.dialogue.lookup.sheet_answers import describe_facts
from assistant.dialogue.lookup.timeline import PastTurn, list_changed_facts
from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.dialogue.visibility import Note, get_visible_reply
from assistant.engine.facts import Fact, FactKind
from assistant.engine.formatting import format_list
from assistant.engine.sheet import NPC, PC
from assistant.engine.state import ROSTER_KEY, TABLE_KEY
from assistant.storage.models import Roll

MAX_ROLLS = 3
MAX_EVENTS = 6
MAX_NOTES = 3
MAX_CHANGES_PER_CHARACTER = 3

_OUTCOME_TEXTS = {"miss": "a miss", "weak": "a weak hit", "strong": "a strong hit"}
_ANY_SEAT_ID = "#public"
"""A seat that sent no turn and owns no note, and so sees only what is public."""


def select_notes(turns: Sequence[PastTurn], snapshot: CampaignSnapshot) -> dict[str, Note]:
    """Return the latest events and dictated notes of `turns` that are public now, by id."""
    notes = {key: snapshot.state.get(key) for turn in turns for key in turn.note_ids}
    selection: dict[str, Note] = {}
    for kind, limit in (("event", MAX_EVENTS), ("note", MAX_NOTES)):
        items = [(k, n) for k, n in notes.items() if n and n["kind"] == kind and not n["secret"]]
        selection.update(items[-limit:])
    return selection


def narrate_session(
    turns: Sequence[PastTurn], snapshot: CampaignSnapshot, notes: Mapping[str, Note]
) -> list[str]:
    """Return the events of one session's `turns`, then what they left changed."""
    lines = list(narrate_turns(turns, snapshot, notes))
    if changes := describe_net_changes(turns, snapshot):
        opening = "As it ended," if turns[0].sessions_ago else "Now"
        lines += [f"{opening} {changes[0]}", *changes[1:]]
    return lines


def narrate_turns(
    turns: Sequence[PastTurn], snapshot: CampaignSnapshot, notes: Mapping[str, Note]
) -> Iterator[str]:
    """Yield the places, people, notable rolls and `notes` of `turns`, which are oldest first."""
    rolls, place, met_names = _select_rolls(turns), None, set[str]()
    for turn in turns:
        lines = []
        if names := [name for name in _list_named_npcs(turn, snapshot) if name not in met_names]:
            lines.append(f"They met {format_list(names)}")
            met_names.update(names)
        if roll := rolls.get(turn.record.id):
            outcome = {**_OUTCOME_TEXTS, "rolled": roll.total}.get(roll.outcome, roll.outcome)
            lines.append(f"{roll.who} rolled {roll.name}: {outcome}")
        lines += [notes[note_id]["text"] for note_id in turn.note_ids if note_id in notes]
        has_moved = any(change.path == (TABLE_KEY, "place") for change in turn.changes)
        if turn.place and turn.place != place and (lines or has_moved):
            yield f"Then on to {turn.place}" if place else f"The band was in {turn.place}"
            place = turn.place
        yield from lines


def _list_named_npcs(turn: PastTurn, snapshot: CampaignSnapshot) -> list[str]:
    """Return the NPCs whom the public reply of `turn` names. The others may be the GM's secret."""
    reply = get_visible_reply(turn.record, _ANY_SEAT_ID, snapshot.state)
    text = f"{reply.heard} {reply.text}" if reply else ""
    roster = turn.after.get(ROSTER_KEY, {})
    names = [turn.after[key]["name"] for key in roster if roster[key] == NPC and key in turn.after]
    return [name for name in names if re.search(rf"\b{re.escape(name)}\b", text, re.IGNORECASE)]


def _select_rolls(turns: Sequence[PastTurn]) -> dict[int, Roll]:
    """Return the public rolls that changed a sheet or had the most extreme dice, by turn id."""
    rolls = [
        (turn, roll)
        for turn in turns
        if (roll := turn.record.public_reply and turn.record.public_reply.roll) and roll.who
    ]
    # Help and corrections report a roll again, and only its last version stands.
    final_rolls = [
        (turn, roll)
        for (turn, roll), (_, later) in pairwise(rolls)
        if roll.dice != later.dice and (roll.who, roll.move) != (later.who, later.move)
    ] + rolls[-1:]

    def compute_weight(turn: PastTurn, roll: Roll) -> float:
        expected_sum = sum(side + 1 for side in roll.sides) / 2
        deviation = abs(sum(roll.dice) - expected_sum) / expected_sum if expected_sum else 0
        return deviation + any(change.path[0] in turn.after[ROSTER_KEY] for change in turn.changes)

    final_rolls.sort(key=lambda pair: compute_weight(*pair))
    return {turn.record.id: roll for turn, roll in final_rolls[-MAX_ROLLS:]}


def describe_net_changes(turns: Sequence[PastTurn], snapshot: CampaignSnapshot) -> list[str]:
    """Return the numbers and possessions of player characters that `turns` left changed."""
    facts_by_name: dict[str, list[Fact]] = {}
    for sheet_id in snapshot.get_sheet_ids(PC):
        states = [turn.before for turn in turns if sheet_id in turn.before]
        pairs = list_changed_facts(snapshot, sheet_id, states[0], turns[-1].after) if states else []
        facts = [
            new
            for _, new in pairs
            if new and new.is_present and not new.qualifiers and new.kind is not FactKind.ATTRIBUTE
        ]
        facts_by_name[snapshot.get_name(sheet_id)] = facts[:MAX_CHANGES_PER_CHARACTER]
    return describe_facts(facts_by_name)
