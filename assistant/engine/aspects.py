"""Statements about a glossary entry that are derived from pack data, for the rules reference."""

from collections.abc import Iterable, Mapping
from enum import StrEnum

from assistant.engine.formatting import format_list, format_number
from assistant.engine.pack_schema import Pack, PackEntry, select_entries


class Aspect(StrEnum):
    """What a fact tells about its entry."""

    SUMMARY = "summary"
    USE = "use"
    ROLL = "roll"
    RANGE = "range"
    COST = "cost"
    REQUIREMENT = "requirement"
    STRONG = "strong"
    WEAK = "weak"
    MISS = "miss"
    OPTIONS = "options"
    RISKS = "risks"
    DURATION = "duration"
    PRICE = "price"
    LOAD = "load"
    BOXES = "boxes"
    HARM = "harm"
    TAGS = "tags"
    STATS = "stats"
    MOVES = "moves"
    FEATS = "feats"
    SKILLS = "skills"
    NATURES = "natures"
    DRIVES = "drives"
    CONNECTIONS = "connections"
    EQUIPMENT = "equipment"
    PLAYBOOKS = "playbooks"
    ITEMS = "items"
    CARD = "card"
    BACKLASH = "backlash"


AspectTexts = dict[Aspect, str]
"""A short statement for each aspect, in reading order. An empty one is ignored."""


def format_names(
    entries: Mapping[str, PackEntry], entry_ids: Iterable[str], conjunction: str = "and"
) -> str:
    """Return the names of the `entries` with `entry_ids` as a list in a sentence."""
    names = (entry.name for entry in select_entries(entries, entry_ids).values())
    return format_list(names, conjunction)


def format_amounts(pack: Pack, amounts: Mapping[str, int | str]) -> str:
    """Return `amounts`, which are by track id, as "two injury and one wear"."""
    return format_list(
        f"{format_number(amount) if isinstance(amount, int) else amount} "
        + pack.get_track_name(track_id)
        for track_id, amount in amounts.items()
    )


def fill_template(template: str, value: str) -> str:
    """Return `template` with `value` in its braces, or "" if `value` is empty."""
    return value and template.format(value)
