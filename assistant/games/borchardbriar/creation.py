"""Character creation, by dialogue or from a character file."""

from collections.abc import Mapping, Sequence

from assistant.common.diagnostics import Diagnostic
from assistant.engine.actions.roster import add_character, find_character
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError, InvalidSheetError
from assistant.engine.formatting import format_name, format_number
from assistant.engine.pack_schema import PackEntry
from assistant.engine.prompts import ask_entry, ask_text
from assistant.engine.questions import NAME_QUESTION_KEY
from assistant.engine.sheet import NPC
from assistant.engine.state import Json
from assistant.games.borchardbriar.accord import compute_starting_accord
from assistant.games.borchardbriar.advancement import parse_ratings
from assistant.games.borchardbriar.dice import DIE_STEPS, build_die_options, step_die
from assistant.games.borchardbriar.hideout import grant_recruit_benefits
from assistant.games.borchardbriar.pack_schema import BorchardbriarPack
from assistant.games.borchardbriar.sheet import WOUNDS, BorchardbriarContext, BorchardbriarSheet
from assistant.games.borchardbriar.sheet_schema import parse_character_data

ACTIONS = ActionRegistry()


def complete_character(
    pack: BorchardbriarPack, character_data: Mapping[str, Json]
) -> dict[str, Json]:
    """Validate `character_data`, and return it as a stored sheet with every default filled in.

    Data that has `accord_start` is already a stored sheet, and gets no starting skills, Edges or
    equipment.
    """
    data = parse_character_data(character_data)
    if "accord_start" not in data:
        core_skills = {key: DIE_STEPS[0] for key, skill in pack.skills.items() if skill.core}
        data["skills"] = core_skills | data["skills"]
        data["edges"] = list(dict.fromkeys([*pack.starting_edges, *data["edges"]]))
        data = {**_build_default_kit(pack, data.get("partisan"), data.get("equipment")), **data}
    data["stats"] = dict.fromkeys(pack.stats, DIE_STEPS[0]) | data["stats"]
    data.setdefault("accord_start", compute_starting_accord(pack, data["stats"]["spirit"]))
    ceiling = max(0, data["accord_start"] - len(data["tinges"]))
    data.setdefault("accord", ceiling)
    if data["accord"] > ceiling:
        raise InvalidSheetError(
            [Diagnostic(("accord",), f"this can be at most {format_number(ceiling)}.")]
        )
    extra_bennies = sum(pack.edges[key].bennies for key in data["edges"] if key in pack.edges)
    data.setdefault("bennies", pack.base.bennies + extra_bennies)
    data.setdefault("rank", pack.base.ranks[0])
    data["tracks"] = _build_empty_tracks(pack) | data["tracks"]
    return _build_default_kit(pack) | data


def _build_empty_tracks(pack: BorchardbriarPack) -> dict[str, Json]:
    return {key: {"marked": 0, "size": rule.size} for key, rule in pack.tracks.items()}


def _build_default_kit(
    pack: BorchardbriarPack, partisan_id: str | None = None, equipment_id: str | None = None
) -> dict[str, Json]:
    """Return the sheet fields that the two packages give, taking the first of every choice."""
    kit: dict[str, Json] = {"weapons": [], "items": [], "ammunition": {}}
    partisan = pack.partisan_packages[partisan_id] if partisan_id else None
    if partisan:
        kit["weapons"] = [choices[0] for choices in partisan.weapons]
        kit |= {"items": list(partisan.items), "ammunition": dict(partisan.ammunition)}
        kit |= {"worn": partisan.armor, "shield": partisan.shield}
    if equipment_id:
        equipment = pack.equipment_packages[equipment_id]
        kit["items"] += [*equipment.items, *equipment.one_of[:1]]
        kit["gear_die"] = step_die(equipment.gear_die, partisan.gear_step if partisan else 0)
    return {key: value for key, value in kit.items() if value is not None}


def _ask_kit(
    context: BorchardbriarContext, partisan_id: str | None, equipment_id: str | None
) -> dict[str, Json]:
    """Return the sheet fields of two packages, asking for a missing id and for every choice."""
    pack = context.pack
    partisan_id = partisan_id or ask_entry(
        context, "partisan", pack.partisan_packages, text="Partisan package?"
    )
    equipment_id = equipment_id or ask_entry(
        context, "equipment", pack.equipment_packages, text="Equipment package?"
    )
    partisan, equipment = pack.partisan_packages[partisan_id], pack.equipment_packages[equipment_id]
    kit = _build_default_kit(pack, partisan_id, equipment_id)
    kit.update(partisan=partisan_id, equipment=equipment_id)
    for index, choices in enumerate(partisan.weapons):
        if len(choices) > 1:
            weapons = {key: pack.weapons[key] for key in choices}
            kit["weapons"][index] = ask_entry(context, "weapon", weapons)
    if equipment.one_of:
        items = {item: PackEntry(name=item) for item in equipment.one_of}
        kit["items"][-1] = ask_entry(context, "item", items)
    if partisan.entourage_die:
        kit["items"].append(f"an entourage of {context.dice.roll_die(partisan.entourage_die)}")
    return kit


def _partition_traits(pack: BorchardbriarPack, trait_dice: Mapping[str, int]) -> dict[str, Json]:
    return {
        "stats": {trait: die for trait, die in trait_dice.items() if trait in pack.stats},
        "skills": {trait: die for trait, die in trait_dice.items() if trait in pack.skills},
    }


@ACTIONS.register("create", access=Access.PLAYER)
def create_character(
    context: BorchardbriarContext,
    name: str | None = None,
    kith: str | None = None,
    ratings: Sequence[str] = (),
    partisan: str | None = None,
    equipment: str | None = None,
) -> None:
    """Create a player character and add it to the Cell, asking for whatever is missing."""
    name = name or format_name(ask_text(context, NAME_QUESTION_KEY, "What name?"))
    if find_character(context, name):
        raise CommandRejectedError(f"{name} is already at the table.")
    kith = kith or ask_entry(context, "kith", context.pack.kith, text=f"What Kith is {name}?")
    trait_dice = parse_ratings(ratings)
    for key, stat in context.pack.stats.items():
        if not trait_dice.get(key):
            trait_dice[key] = int(context.ask_choice(key, f"{stat.name} die?", build_die_options()))
    data = {"name": name, "kith": kith, **_partition_traits(context.pack, trait_dice)}
    sheet = add_character(
        context, complete_character(context.pack, data | _ask_kit(context, partisan, equipment))
    )
    context.emit_speech(
        f"{name} is ready: Accord {format_number(sheet.accord)}, Gear d{sheet.gear_die}"
    )
    grant_recruit_benefits(sheet)
    context.emit_speech(f'Next, skills: "{name} has Stealth d8"')


@ACTIONS.register("take_packages", access=Access.PLAYER)
def take_packages(
    context: BorchardbriarContext, partisan: str | None = None, equipment: str | None = None
) -> None:
    """Replace the actor's gear with that of the packages `partisan` and `equipment`."""
    sheet = context.actor
    kit = {"worn": None, "shield": None} | _ask_kit(context, partisan, equipment)
    for key, value in kit.items():
        sheet.set(key, value=value)
    context.emit_speech(f"{sheet.name}, Gear d{kit['gear_die']}")


@ACTIONS.register("add_npc", access=Access.GM)
def add_npc(
    context: BorchardbriarContext,
    name: str,
    wild_card: bool = False,
    ratings: Sequence[str] = (),
    more: Sequence[str] = (),
    **fixed: int,
) -> None:
    """Add an NPC with the traits in `ratings` and `more`, and the derived stats in `fixed`.

    Anything that is omitted is asked for when a roll first needs it.
    """
    create_npc(context, name, wild_card, parse_ratings([*ratings, *more]), fixed)
    context.emit_speech(f"{name} is added")


def create_npc(
    context: BorchardbriarContext,
    name: str,
    is_wild_card: bool,
    trait_dice: Mapping[str, int],
    fixed: Mapping[str, int],
) -> BorchardbriarSheet:
    """Add an NPC with `trait_dice` and the derived stats in `fixed`, and return its sheet."""
    pack = context.pack
    tracks = _build_empty_tracks(pack)
    fields = {"name": name, "wild_card": is_wild_card, "fixed": fixed, "tracks": tracks}
    data = parse_character_data(fields | _partition_traits(pack, trait_dice))
    data |= _build_default_kit(pack)
    if is_wild_card:
        data["edges"] = list(pack.starting_edges)
    else:
        data["tracks"][WOUNDS]["size"] = 0
    if is_wild_card and "spirit" in data["stats"]:
        data["accord"] = data["accord_start"] = compute_starting_accord(
            pack, data["stats"]["spirit"]
        )
    sheet = add_character(context, data, NPC)
    sheet.bennies = sheet.starting_bennies
    return sheet


@ACTIONS.register("set_kith", access=Access.PLAYER)
def set_kith(context: BorchardbriarContext, kith: str) -> None:
    """Set the actor's Kith to `kith`."""
    sheet = context.actor
    BorchardbriarSheet.kith.set(
        sheet, kith, message=f"{sheet.name}'s Kith is {context.pack.kith[kith].name}"
    )
