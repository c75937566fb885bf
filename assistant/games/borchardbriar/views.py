"""Views of Borchardbriar sheets, the Cell and the table, for the page and for speech."""

from collections.abc import Iterable, Mapping

from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.formatting import format_number, format_quantity
from assistant.engine.freeform.house_rules import get_house_rules
from assistant.engine.game import build_notes_section
from assistant.engine.view_builders import build_rows, build_sections, drop_empty_values
from assistant.engine.views import Boxes, Character, Row, Section
from assistant.games.borchardbriar import derived_stats
from assistant.games.borchardbriar.advancement import list_kith_traits
from assistant.games.borchardbriar.cell import Cell
from assistant.games.borchardbriar.damage import compute_natural_weapon
from assistant.games.borchardbriar.dramatic_tasks import format_task_progress
from assistant.games.borchardbriar.hideout_defenses import (
    compute_defense_die,
    compute_defense_points,
)
from assistant.games.borchardbriar.initiative import get_turn_order
from assistant.games.borchardbriar.magic import list_power_pools
from assistant.games.borchardbriar.pack_schema import BorchardbriarPack
from assistant.games.borchardbriar.rulings import get_ruling
from assistant.games.borchardbriar.sheet import (
    FATIGUE,
    WOUNDS,
    BorchardbriarContext,
    BorchardbriarSheet,
    format_counter,
)
from assistant.games.borchardbriar.table_state import GmState, TableState

ACTIONS = ActionRegistry()


def _build_nonempty_rows(texts: Mapping[str, object]) -> list[Row]:
    return build_rows(drop_empty_values(texts))


def _join_values(values: Iterable[object]) -> str:
    return ", ".join(map(str, values))


def build_character_view(sheet: BorchardbriarSheet) -> Character:
    """Return the view of `sheet`. It never asks a question."""
    pack, kith = sheet.pack, sheet.kith
    tracks = {key: Boxes(**boxes) for key, boxes in sheet.track_boxes.to_dict().items()}
    track_rows = [Row(label=pack.tracks[key].name, track=boxes) for key, boxes in tracks.items()]
    sections = {
        "State": track_rows + _build_nonempty_rows(_describe_state(sheet)),
        "Attributes": _build_trait_rows(sheet, pack.stats),
        "Skills": _build_trait_rows(sheet, pack.skills),
        "Defenses": _build_nonempty_rows(_describe_derived_stats(sheet)),
        "Nature": _build_nonempty_rows(_describe_nature(sheet)),
        "Edges": [_build_edge_row(pack, edge_id) for edge_id in sheet.edges],
        "Tinges": _build_nonempty_rows(
            {tinge.name: _format_tinge(sheet, key) for key, tinge in sheet.tinges.items()}
        ),
        "Powers": _build_nonempty_rows(_describe_powers(sheet)),
        "Gear": _build_nonempty_rows(_describe_gear(sheet)),
    }
    notes = build_notes_section(sheet)
    sections[notes.title] = notes.rows
    rank = sheet.rank or ("Wild Card" if sheet.is_wild_card else "Extra")
    return Character(
        name=sheet.name,
        title=f"{rank} {pack.kith[kith].name}" if kith else rank,
        stats=sheet.stats.to_dict(),
        tracks=tracks,
        sections=[Section(title=title, rows=rows) for title, rows in sections.items() if rows],
    )


def list_condition_names(sheet: BorchardbriarSheet) -> list[str]:
    """Return the names of the conditions that `sheet` has."""
    return [rule.name for key, rule in sheet.pack.conditions.items() if sheet.conditions[key]]


def count_resources(sheet: BorchardbriarSheet) -> dict[str, int]:
    """Return the Bennies, Accord, Food and Power Points, each if `sheet` can have them."""
    resources = {}
    if sheet.is_wild_card or sheet.bennies:
        resources["Bennies"] = sheet.bennies
    if sheet.has_accord:
        resources["Accord"] = sheet.accord
    if sheet.is_pc:
        resources["Food"] = sheet.food
    if pools := list_power_pools(sheet):
        resources["Power Points"] = sum(pool.get_points(sheet) for pool in pools)
    return resources


def _describe_state(sheet: BorchardbriarSheet) -> dict[str, object]:
    return {
        "Accord": sheet.has_accord and f"{sheet.accord} of {sheet.accord_ceiling}",
        "Bennies": str(sheet.bennies),
        "Food": sheet.is_pc and str(sheet.food),
        "Conditions": _join_values(list_condition_names(sheet)),
        "Injuries": _join_values(sheet.injuries),
        "Banked dice": _join_values(sheet.banked_dice or ()),
        "Shots drunk": sheet.shots_drunk,
        "Edges to pick": sheet.edges_owed,
    }


def _build_trait_rows(sheet: BorchardbriarSheet, traits: Iterable[str]) -> list[Row]:
    return _build_nonempty_rows(
        {
            sheet.pack.get_stat_name(trait): f"d{sheet.resolve_die(trait)}"
            for trait in traits
            if sheet.get_rating(trait)
        }
    )


def _describe_derived_stats(sheet: BorchardbriarSheet) -> dict[str, object]:
    """A value that depends on an unset house rule is shown as a sum, as a view cannot ask."""
    context, fixed_stats = sheet.context, sheet.fixed_stats.to_dict()
    shield_id, armor_id = sheet.shield, sheet.worn_armor
    rows: dict[str, object] = {}
    if (
        "parry" not in fixed_stats
        and shield_id
        and get_ruling(context, f"Parry:{shield_id}") is None
    ):
        rows["Parry"] = f"{derived_stats.compute_base_parry(sheet)} plus shield"
    elif sheet.is_pc or "parry" in fixed_stats or sheet.get_rating("fighting"):
        rows["Parry"] = derived_stats.compute_parry(sheet)
    natural_armor = derived_stats.compute_natural_armor(sheet)
    uses_worn_armor = armor_id and not {"armor", "toughness"} & fixed_stats.keys()
    if uses_worn_armor and get_ruling(context, f"Armor:{armor_id}") is None:
        toughness = derived_stats.compute_base_toughness(sheet) + derived_stats.compute_size(sheet)
        rows["Toughness"] = f"{toughness + natural_armor} plus armor"
    elif sheet.is_pc or "toughness" in fixed_stats or sheet.get_rating("vigor"):
        rows["Toughness"] = derived_stats.compute_toughness(sheet)
    return rows | {"Armor": fixed_stats.get("armor"), "Natural Armor": natural_armor}


def _describe_nature(sheet: BorchardbriarSheet) -> dict[str, object]:
    features = sheet.features.values()
    base_pace = get_ruling(sheet.context, "pace")
    pace_bonus = sum(feature.pace for feature in features)
    flight = sum(feature.flight for feature in features)
    reach = sum(feature.reach for feature in features)
    size = derived_stats.compute_size(sheet)
    beast_within = [*map(sheet.pack.get_edge_name, sheet.beast_edges), *sheet.beast_abilities]
    companion_tinge = sheet.companion_tinge
    return {
        "Kith traits": _join_values(list_kith_traits(sheet)),
        "Beast Within": _join_values(beast_within),
        "Pace": base_pace + pace_bonus if base_pace else pace_bonus and f"usual plus {pace_bonus}",
        "Flight": flight
        and (base_pace + pace_bonus + flight if base_pace else f"Pace plus {flight}"),
        "Movement": _join_values(feature.movement for feature in features if feature.movement),
        "Reach": reach and f"plus {reach}",
        "Size": size and f"plus {size}",
        "Companion": companion_tinge and f"has {sheet.pack.tinges[companion_tinge].name}",
        "Advances": sheet.advances,
    }


def _build_edge_row(pack: BorchardbriarPack, edge_id: str) -> Row:
    edge = pack.edges.get(edge_id)
    return Row(label=pack.get_edge_name(edge_id), text=edge.text.rstrip(".") if edge else "")


def _format_tinge(sheet: BorchardbriarSheet, tinge_id: str) -> str:
    tinge, kith = sheet.pack.tinges[tinge_id], sheet.kith
    is_heavy_armor = tinge.armor and kith and sheet.pack.kith[kith].shelled
    text = f"Heavy Armor {format_number(tinge.armor)}" if is_heavy_armor else tinge.text.rstrip(".")
    return f"({sheet.tinge_states[tinge_id]}) {text}"


def _describe_powers(sheet: BorchardbriarSheet) -> dict[str, object]:
    pools = list_power_pools(sheet)
    powers = {
        f"{pool.name} powers": _join_values(map(sheet.pack.get_power_name, pool.powers))
        for pool in pools
    }
    points = _join_values(f"{pool.name} {pool.get_points(sheet)} of {pool.size}" for pool in pools)
    return {**powers, "Power Points": points, "Charges": sheet.charges}


def list_weapon_names(sheet: BorchardbriarSheet) -> list[str]:
    """Return the names of the carried and natural weapons of `sheet`."""
    pack = sheet.pack
    weapon_names = [pack.weapons[weapon_id].name for weapon_id in sheet.weapons]
    for weapon_id, weapon in pack.weapons.items():
        if weapon.natural and (natural_weapon := compute_natural_weapon(sheet, weapon_id)):
            weapon_names.append(f"{weapon.name} (Strength plus d{natural_weapon.die})")
    return weapon_names


def _describe_gear(sheet: BorchardbriarSheet) -> dict[str, object]:
    pack = sheet.pack
    projects = [
        f"{name} {project['tokens']} of {project['needed']}"
        for name, project in sheet.projects.to_dict().items()
    ]
    return {
        "Gear die": sheet.gear_die and f"d{sheet.gear_die}",
        "Weapons": _join_values(list_weapon_names(sheet)),
        "Ammunition": _join_values(sheet.ammunition.to_dict().values()),
        "Worn": _join_values(
            pack.wearables[key].name for key in (sheet.worn_armor, sheet.shield) if key
        ),
        "Items": _join_values(sheet.items),
        "Snakebite": sheet.snakebite,
        "Adventure cards": sheet.adventure_cards,
        "Assets": _join_values(sheet.assets),
        "Projects": _join_values(projects),
    }


@ACTIONS.register("read_status", access=Access.QUERY, is_override=True)
def read_status(context: BorchardbriarContext) -> None:
    """Report each actor's harm, conditions, Accord and Bennies."""
    for sheet in context.actors:
        tracks = map(sheet.get_track, (WOUNDS, FATIGUE))
        harm_texts = [track.format_status() for track in tracks if track.marked]
        parts = [*harm_texts, *list_condition_names(sheet)] or ["unhurt"]
        if sheet.has_accord:
            parts.append(f"Accord {format_number(sheet.accord)}")
        if sheet.is_wild_card or sheet.bennies:
            parts.append(format_counter("bennies", sheet.bennies))
        sheet.emit_status(f"{sheet.name}: {_join_values(parts)}")


def _describe_cell(context: BorchardbriarContext) -> dict[str, object]:
    cell = Cell(context)
    return {
        "Rank": str(cell.rank),
        "Rep": str(cell.rep),
        "Resistance": str(cell.resistance),
        "Stockpile": f"{cell.food} Food",
        "Cell Bennies": cell.bennies,
        "Crackdown": cell.crackdown,
        "Spare shots": cell.snakebite,
        "Extras": cell.extras,
    }


def _describe_hideout(context: BorchardbriarContext) -> dict[str, object]:
    cell, pack = Cell(context), context.pack
    edges = _join_values(
        pack.hideout_edges[key].name + (f" times {count}" if count > 1 else "")
        for key, count in cell.edge_counts.to_dict().items()
    )
    defenses = _join_values(pack.defenses[key].name for key in cell.defenses)
    points = format_quantity(compute_defense_points(context), "Power Point")
    return {
        "Hideout Edges": edges or "none",
        "Defenses": f"{defenses or 'none chosen'}, d{compute_defense_die(context)}, {points}",
        "Patron": cell.patron and pack.patrons[cell.patron].name,
        "Contacts": _join_values(cell.contacts) or "none named",
    }


def build_table_sections(context: BorchardbriarContext, is_for_gm: bool) -> list[Section]:
    """Return the sections of the shared state. Capers are included only `is_for_gm`."""
    task = TableState(context).task
    capers = GmState(context).capers if is_for_gm else []
    public_sections: dict[str, Mapping[str, object]] = {
        "Initiative": {sheet.name: card for sheet, card in get_turn_order(context)},
        "Dramatic Task": {"Progress": format_task_progress(task)} if task else {},
        "The Cell": drop_empty_values(_describe_cell(context)),
        "The Hideout": drop_empty_values(_describe_hideout(context)),
    }
    caper_rows = [Row(label=caper["job"], text=f"Trouble: {caper['trouble']}") for caper in capers]
    return [
        *build_sections(public_sections),
        *([Section(title="Capers", rows=caper_rows)] if caper_rows else []),
        *build_sections({"House rules": get_house_rules(context)}),
    ]


def build_reminders(context: BorchardbriarContext) -> list[str]:
    """Return what a recap adds: Edges that are not yet picked, and an unfinished task."""
    edges_owed = [(sheet.name, sheet.edges_owed) for sheet in context.list_sheets()]
    reminders = [
        f"{name} has {format_quantity(count, 'Edge')} to pick"
        for name, count in edges_owed
        if count
    ]
    if task := TableState(context).task:
        reminders.append(f"A Dramatic Task stands at {format_task_progress(task)}")
    return reminders


@ACTIONS.register("read_cell", access=Access.QUERY)
def read_cell(context: BorchardbriarContext, part: str = "cell") -> None:
    """Report `part`: "cell", "hideout", or the label of one of their rows."""
    groups = {"cell": _describe_cell(context), "hideout": _describe_hideout(context)}
    texts = groups.get(part) or {part: str((groups["cell"] | groups["hideout"])[part])}
    context.emit_speech(
        "; ".join(f"{label} {text}" for label, text in drop_empty_values(texts).items())
    )
