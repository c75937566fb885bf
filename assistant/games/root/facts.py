"""The facts of a vagabond's sheet that the rows of its view do not express."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.engine.facts import (
    Fact,
    FactKind,
    create_condition_facts,
    create_entry_facts,
    create_item_facts,
    create_pool_fact,
    create_track_fact,
    format_count,
)
from assistant.engine.formatting import format_list, format_number, format_signed
from assistant.engine.pack_schema import select_entries
from assistant.engine.view_builders import get_names
from assistant.games.root import gear
from assistant.games.root.characters import connections, drives, item_design, reputation
from assistant.games.root.pack_schema import RootPack
from assistant.games.root.pack_sections.characters import NOTORIETY, PRESTIGE
from assistant.games.root.sheet import RootSheet
from assistant.games.root.sheet_schema import Item

CURRENCY, BURDENED = "Value", "burdened"
REPLACED_LABELS = (
    *("feats", "weapon skills", "advances", "gear", "load"),
    *("reputation", "drives", "connections"),
)
"""The rows and sections of the view that `iter_facts` replaces."""

_LEVEL_WEIGHT = 100
"""It exceeds any count of boxes, so that standings rank by level first."""


def iter_facts(sheet: RootSheet) -> Iterator[Fact]:
    """Yield the training, motives, money, gear and Reputation of the vagabond `sheet`."""
    pack = sheet.pack
    for field_name, group in (("feats", "feats"), ("skills", "weapon skills")):
        moves = select_entries(pack.moves, sheet.get_trait_map(field_name).to_dict())
        yield from create_entry_facts(get_names(moves), group, "training")
    for key, drive in drives.get_drives(sheet).items():
        (fact,) = create_entry_facts([drive.name], "drives", "motives")
        target = sheet.drives[key]
        values = (drive.names,) if drive.names else ()
        yield replace(fact, values=values, phrase=f"{drive.name} ({target})") if target else fact
    for connection in connections.get_connections(sheet):
        kind = connections.get_kind_name(pack, connection.kind)
        phrase = f"{kind} to {connections.get_target_name(sheet, connection)}"
        yield Fact(kind=FactKind.CONDITION, name=kind, groups=("connections",), phrase=phrase)
    yield create_pool_fact("advances", sheet.advances)
    yield create_pool_fact(CURRENCY, sheet.value)
    for item in gear.get_intact_items(sheet).values():
        yield from _iter_item_facts(pack, item)
    yield _create_load_fact(sheet)
    yield from create_condition_facts([BURDENED] * item_design.is_burdened(sheet))
    for faction in pack.factions:
        yield from _iter_reputation_facts(sheet, faction)


def list_item_groups(pack: RootPack, item: Item) -> tuple[str, ...]:
    """Return the kind, the ranges and the tags of `item`."""
    if item.weapon_kind:
        kinds = [f"{item.weapon_kind} weapons", "weapons"]
    else:
        kinds = ["armour" if item.kind == "armour" else "other gear"]
    ranges = [f"{weapon_range} range" for weapon_range in item.ranges]
    return *kinds, *ranges, *get_names(select_entries(pack.tags, item.tags))


def list_item_skills(pack: RootPack, item: Item) -> tuple[str, ...]:
    """Return the names of the weapon skills that `item` allows."""
    return tuple(get_names(select_entries(pack.moves, item.skills)))


def _iter_item_facts(pack: RootPack, item: Item) -> Iterator[Fact]:
    (fact,) = create_item_facts([item.name], *list_item_groups(pack, item))
    fact = replace(
        fact,
        values=(*fact.values, *item.aliases),
        qualifiers=list_item_skills(pack, item),
        phrase=f"{item.name} (put away)" if item.stowed else item.name,
    )
    labels = fact.labels
    if item.wear.size:
        boxes = (pack.wear_name, item.wear.marked, item.wear.size)
        wear = create_track_fact(*boxes, suffix=f" on the {item.name.lower()}")
        yield replace(wear, qualifiers=labels)
        fact = replace(
            fact,
            detailed_phrase=f"{fact.phrase}, with {create_track_fact(*boxes).phrase}",
            remaining_phrase=wear.remaining_phrase,
            maximum_phrase=wear.maximum_phrase,
        )
    yield fact
    phrase = f"{item.name}: {item_design.format_item_details(pack, item)}"
    yield Fact(kind=FactKind.ATTRIBUTE, name="tags", qualifiers=labels, phrase=phrase)
    phrase = f"{item.name} is worth {format_number(item.value)} {CURRENCY}"
    names = (fact.name, *fact.values)
    yield Fact(kind=FactKind.ATTRIBUTE, name=CURRENCY, qualifiers=names, phrase=phrase)


def _create_load_fact(sheet: RootSheet) -> Fact:
    load = item_design.compute_carried_load(sheet)
    unburdened_load, max_load = item_design.compute_load_limits(sheet)
    limit_text = format_number(unburdened_load)
    return replace(
        create_pool_fact("Load", load),
        detailed_phrase=f"{format_count(load)} Load, and can carry {limit_text} unburdened",
        remaining_phrase=f"room for {format_count(max(0, unburdened_load - load))} more Load "
        "without being burdened",
        maximum_phrase=f"a limit of {format_number(max_load)} Load, burdened above {limit_text}",
    )


def _iter_reputation_facts(sheet: RootSheet, faction: str) -> Iterator[Fact]:
    rules, name = sheet.pack.reputation, sheet.pack.factions[faction].name
    standing, suffix = reputation.get_standing(sheet, faction), f" with the {name}"
    box_facts = []
    for kind, thresholds, step in ((PRESTIGE, rules.prestige, 1), (NOTORIETY, rules.notoriety, -1)):
        boxes, next_level = standing.get_boxes(kind), standing.level + step
        remaining_count = format_number(thresholds[standing.level] - boxes)
        remaining_phrase = (
            f"{remaining_count} {kind} to go until {format_signed(next_level)}{suffix}"
            if next_level in thresholds
            else f"reached the limit of {format_signed(standing.level)}{suffix}"
        )
        fact = create_pool_fact(kind, boxes, suffix=suffix)
        box_facts.append(
            replace(fact, qualifiers=(name, "reputation"), remaining_phrase=remaining_phrase)
        )
    marks = format_list(f"{format_count(f.amount)} {f.name}" for f in box_facts if f.amount)
    yield Fact(
        kind=FactKind.STANDING,
        name=name,
        groups=("reputation",),
        phrase=f"Reputation {format_signed(standing.level)}{suffix}" + f" ({marks})" * bool(marks),
        remaining_phrase=box_facts[0].remaining_phrase,
        # A marked box makes the standing notable even when prestige and notoriety are equal.
        amount=standing.level * _LEVEL_WEIGHT + 2 * (standing.prestige - standing.notoriety)
        or int(bool(marks)),
    )
    yield from box_facts
