"""The Borchardbriar rules that a player can ask about."""

from collections.abc import Collection, Mapping

from assistant.engine.aspects import Aspect, AspectTexts, fill_template, format_names
from assistant.engine.formatting import format_list, format_number, format_signed, format_title
from assistant.engine.pack_schema import PackEntry
from assistant.games.borchardbriar.pack_schema import (
    ArcaneBackground,
    BorchardbriarPack,
    Edge,
    HideoutEdge,
    Move,
    Requirement,
    Tinge,
)


def build_glossary(pack: BorchardbriarPack) -> Mapping[str, Mapping[str, PackEntry]]:
    """Return the entries of `pack` that have reminder text, by kind and then id."""
    entries_by_kind: dict[str, Mapping[str, PackEntry]] = {
        "Rule": {**pack.terms, **pack.tracks, **pack.conditions},
        "Edge": pack.edges,
        "Skill": pack.skills,
        "Move": pack.moves,
        "Tinge": pack.tinges,
        "Hideout Edge": pack.hideout_edges,
        "Kith": {key: _describe_entry(kith, kith.traits) for key, kith in pack.kith.items()},
        "Package": _describe_packages(pack),
        "District": pack.districts,
    }
    return {
        kind: {key: entry for key, entry in entries.items() if entry.text}
        for kind, entries in entries_by_kind.items()
    }


def _describe_packages(pack: BorchardbriarPack) -> dict[str, PackEntry]:
    entries = {}
    for key, partisan in pack.partisan_packages.items():
        weapons = [
            "a weapon of your choice" if alternatives else pack.weapons[weapon_id].name
            for weapon_id, *alternatives in partisan.weapons
        ]
        worn_ids = filter(None, (partisan.armor, partisan.shield))
        worn_items = [pack.wearables[item_id].name for item_id in worn_ids]
        direction = "up" if partisan.gear_step > 0 else "down"
        gear_steps = [f"Gear {direction} a step"] * abs(partisan.gear_step)
        contents = [*weapons, *worn_items, *partisan.items, *gear_steps]
        entries[key] = _describe_entry(partisan, contents)
    for key, equipment in pack.equipment_packages.items():
        entries[key] = _describe_entry(equipment, [f"Gear d{equipment.gear_die}", *equipment.items])
    return entries


def _describe_entry(entry: PackEntry, contents: Collection[str]) -> PackEntry:
    return PackEntry(name=entry.name, aliases=entry.aliases, text=", ".join(contents))


def describe_entry(pack: BorchardbriarPack, entry: PackEntry) -> AspectTexts:
    """Return the facts that `pack` gives about a move, a Tinge or an Edge."""
    match entry:
        case Move(rolls=str(trait_id)):
            modifier = f" at {format_signed(entry.modifier)}" if entry.modifier else ""
            return {Aspect.ROLL: f"Roll {format_title(trait_id)}{modifier}"}
        case Tinge():
            return {Aspect.CARD: f"Its card is a {entry.card}"}
        case HideoutEdge():
            return {Aspect.COST: f"It costs {format_number(pack.cell.edge_cost)} Food"}
        case Edge(arcane=ArcaneBackground() as arcane):
            return {
                Aspect.ROLL: f"Its arcane skill is {format_names(pack.skills, [arcane.rolls])}",
                Aspect.BACKLASH: f"On top of the usual Backlash: {arcane.backlash}",
            }
        case Edge():
            alternatives = (_describe_requirement(pack, needs) for needs in entry.requires)
            return {Aspect.REQUIREMENT: fill_template("It requires {}", "; or ".join(alternatives))}
    return {}


def _describe_requirement(pack: BorchardbriarPack, requirement: Requirement) -> str:
    conditions = [
        requirement.rank or "",
        *(f"{format_title(trait_id)} d{die}" for trait_id, die in requirement.traits.items()),
        *map(format_title, requirement.edges),
        fill_template("the {} Kith", format_names(pack.kith, [requirement.kith or ""])),
    ]
    return format_list(filter(None, conditions))
