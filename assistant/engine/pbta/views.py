"""The PbtA sections of a character view."""

from assistant.engine.formatting import format_number
from assistant.engine.pack_schema import select_entries
from assistant.engine.pbta import (
    bonuses,
    circumstances,
    harm,
    holds,
)
from assistant.engine.pbta.context import get_pbta_rules
from assistant.engine.pbta.sheet import PbtaSheet
from assistant.engine.views import Character, Row, Section


def extend_character_view(view: Character, sheet: PbtaSheet) -> Character:
    """Add the playbook, moves and temporary state of `sheet` to `view`, and return it."""
    playbook = sheet.pack.playbooks.get(sheet.playbook or "")
    moves = select_entries(sheet.pack.moves, sheet.moves).values()
    sections = [
        Section(title="Moves", rows=[Row(label=move.name) for move in moves]),
        Section(title="Just now", rows=_build_temporary_rows(sheet)),
    ]
    view.title = playbook.name if playbook else ""
    view.sections += [section for section in sections if section.rows]
    return view


def get_overflow_label(sheet: PbtaSheet) -> str:
    """Return the label of the overflow in effect on `sheet`, or "" if there is none."""
    overflow = harm.get_overflow(sheet)
    return overflow.label if overflow else ""


def list_conditions(sheet: PbtaSheet) -> list[str]:
    """Return the group size of `sheet`, and an overflow with which it can still act."""
    group = f"Mob of {sheet.group_size}" if sheet.group_size else ""
    overflow = "" if harm.is_out(sheet) else get_overflow_label(sheet)
    return list(filter(None, (group, overflow)))


def count_holds(sheet: PbtaSheet) -> dict[str, int]:
    """Return the hold of `sheet`, labelled with the move that gave it."""
    return {
        f"{sheet.context.game.get_trigger_name(move)} hold": hold.count
        for move, hold in holds.get_holds(sheet).items()
        if move in get_pbta_rules(sheet).rules
    }


def _build_temporary_rows(sheet: PbtaSheet) -> list[Row]:
    """Return rows for hold, bonuses, circumstances and an overflowed track."""
    pack = sheet.pack
    rows = [
        Row(
            label="Hold",
            text=f"{format_number(hold.count)}, from {sheet.context.game.get_trigger_name(move)}",
        )
        for move, hold in holds.get_holds(sheet).items()
        if move in get_pbta_rules(sheet).rules
    ]
    rows += [
        Row(label="Bonus", text=f"{bonuses.format_bonus(sheet.context, bonus)}, from {bonus.name}")
        for bonus in bonuses.get_bonuses(sheet)
    ]
    rows += [
        Row(label=circumstance.label, text=circumstance.text)
        for circumstance in circumstances.get_circumstances(sheet)
    ]
    if harm.get_overflow(sheet):
        rows.append(
            Row(label="Out", text=f"from {pack.get_track_name(sheet.overflowed_track or '')}")
        )
    return rows
