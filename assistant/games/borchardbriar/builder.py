"""The builders that make a character and improve one."""

from collections.abc import Iterable, Sequence

from assistant.engine.actions.forms import ask_new_name
from assistant.engine.actions.roster import allocate_sheet_id
from assistant.engine.commands import Command
from assistant.engine.formatting import format_sentence
from assistant.engine.forms.draft import FormDraft, FormValues, build_command
from assistant.engine.forms.fields import build_choice_field, build_choices_field
from assistant.engine.forms.schemas import FormOption
from assistant.engine.pack_schema import PackEntry
from assistant.games.borchardbriar.dice import DIE_STEPS, step_die
from assistant.games.borchardbriar.pack_schema import (
    BorchardbriarPack,
    EquipmentPackage,
    PartisanPackage,
    to_entry_id,
)
from assistant.games.borchardbriar.sheet import BorchardbriarSheet

BorchardbriarDraft = FormDraft[BorchardbriarPack, BorchardbriarSheet]

DIE_LABELS = {str(sides): f"d{sides}" for sides in DIE_STEPS}


def get_power_names(pack: BorchardbriarPack) -> dict[str, str]:
    """Return the name of each power by id."""
    return {to_entry_id(name): name for name in pack.powers}


def _describe_entry(key: str, entry: PackEntry, parts: Iterable[str]) -> FormOption:
    text = format_sentence(", ".join(filter(None, parts)))
    return FormOption(id=key, label=entry.name, text=text)


def _format_weapon_choice(pack: BorchardbriarPack, weapon_ids: Sequence[str]) -> str:
    names = [pack.weapons[key].name for key in weapon_ids]
    return " or ".join(names if len(names) <= 2 else [names[0], "another weapon"])


def _list_arms(pack: BorchardbriarPack, package: PartisanPackage) -> list[str]:
    return [
        *(_format_weapon_choice(pack, weapon_ids) for weapon_ids in package.weapons),
        *(pack.wearables[key].name for key in (package.armor, package.shield) if key),
        *package.items,
        f"an entourage of d{package.entourage_die}" if package.entourage_die else "",
        f"Gear die {package.gear_step:+} step" if package.gear_step else "",
    ]


def _list_equipment(package: EquipmentPackage) -> list[str]:
    return [f"Gear d{package.gear_die}", *package.items, " or ".join(package.one_of)]


def _format_ratings(dice_by_trait: FormValues) -> list[str]:
    return [f"{trait}:{die}" for trait, die in dice_by_trait.items()]


def fill_creation_form(draft: BorchardbriarDraft) -> None:
    """Ask for a Kith, attributes and packages, and then for skills, Edges and powers."""
    pack, name = draft.context.pack, ask_new_name(draft)
    kith_options = [_describe_entry(key, kith, kith.traits) for key, kith in pack.kith.items()]
    kith = draft.ask_choice("kith", "Kith", kith_options)
    attribute_fields = [
        build_choice_field(key, stat.name, DIE_LABELS, text=stat.text)
        for key, stat in pack.stats.items()
    ]
    ratings = _format_ratings(draft.ask_step("Attributes", *attribute_fields))
    partisan_options = [
        _describe_entry(key, package, _list_arms(pack, package))
        for key, package in pack.partisan_packages.items()
    ]
    partisan = draft.ask_choice("partisan", "Partisan package", partisan_options)
    equipment_options = [
        _describe_entry(key, package, _list_equipment(package))
        for key, package in pack.equipment_packages.items()
    ]
    equipment = draft.ask_choice("equipment", "Equipment package", equipment_options)
    sheet_id = allocate_sheet_id(draft.context, name)
    arguments = {"name": name, "kith": kith, "ratings": ratings}
    arguments |= {"partisan": partisan, "equipment": equipment}
    draft.apply_command(Command(action="create", args=arguments), "equipment")
    _ask_skills(draft, sheet_id)
    _ask_starting_edges(draft, sheet_id, is_arcane=True)
    _ask_starting_powers(draft, sheet_id)
    _ask_starting_edges(draft, sheet_id, is_arcane=False)


def _ask_skills(draft: BorchardbriarDraft, sheet_id: str) -> None:
    skill_fields = [
        build_choice_field(key, skill.name, DIE_LABELS, is_required=False, text=skill.text)
        for key, skill in draft.context.pack.skills.items()
    ]
    core_names = [skill.name for skill in draft.context.pack.skills.values() if skill.core]
    text = f"These start at d{DIE_STEPS[0]} if left blank: {', '.join(core_names)}."
    if dice := draft.ask_step("Skills", *skill_fields, text=text):
        command = build_command("set_traits", sheet_id, ratings=_format_ratings(dice))
        draft.apply_command(command, next(iter(dice)))


def _list_edge_options(draft: BorchardbriarDraft, sheet_id: str) -> list[FormOption]:
    """Return the Edges that `sheet_id` lacks, with those that it qualifies for first."""
    owned_ids = draft.context.get_sheet(sheet_id).edges
    edges = {key: edge for key, edge in draft.context.pack.edges.items() if key not in owned_ids}
    options = draft.disable_rejected_options(
        edges, lambda edge: build_command("take_edge", sheet_id, edge=edge)
    )
    for option in options:
        option.group = "Requirements not met" if option.disabled_reason else "Available"
    return sorted(options, key=lambda option: bool(option.disabled_reason))


def _ask_starting_edges(draft: BorchardbriarDraft, sheet_id: str, is_arcane: bool) -> None:
    """Ask for at most one Arcane Background if `is_arcane`, and otherwise for other Edges."""
    name, title = ("arcane", "Arcane Background") if is_arcane else ("edges", "Edges")
    options = [
        option
        for option in _list_edge_options(draft, sheet_id)
        if bool(draft.context.pack.edges[option.id].arcane) == is_arcane
    ]
    field = build_choices_field(name, title, options, 0, 1 if is_arcane else None)
    for edge in draft.ask_step(title, field, text="This step is optional.").get(name, ()):
        draft.apply_command(build_command("take_edge", sheet_id, edge=edge), name)


def _ask_starting_powers(draft: BorchardbriarDraft, sheet_id: str) -> None:
    sheet = draft.context.get_sheet(sheet_id)
    if sheet.arcane_background is None or sheet.powers:
        return
    names, maximum = get_power_names(sheet.pack), sheet.arcane_background.powers
    field = build_choices_field("powers", "Powers", names, 0, maximum)
    if powers := draft.ask_step("Powers", field).get("powers"):
        draft.apply_command(build_command("learn_powers", sheet_id, powers=powers), "powers")


def _build_trait_option(sheet: BorchardbriarSheet, trait: str) -> FormOption:
    pack, die = sheet.pack, sheet.get_rating(trait)
    name, is_highest = pack.get_stat_name(trait), die >= DIE_STEPS[-1]
    change = f"From d{die} to d{step_die(die, 1)}." if die else f"New, at d{DIE_STEPS[0]}."
    return FormOption(
        id=trait,
        label=name,
        text="" if is_highest else change,
        group="Attributes" if trait in pack.stats else "Skills",
        disabled_reason=f"{name} is at the highest die." if is_highest else "",
    )


def fill_advancement_form(draft: BorchardbriarDraft) -> None:
    """Ask for a trait to raise by one die step, or for an Edge."""
    sheet = draft.context.get_sheet(draft.ask_character())
    kinds = {
        "trait": PackEntry(name="A trait", text="Raise an attribute or a skill by one die step."),
        "edge": PackEntry(name="An Edge", text="Take an Edge whose requirements are met."),
    }
    if draft.ask_choice("kind", "Kind", kinds) == "trait":
        options = [_build_trait_option(sheet, trait) for trait in sheet.pack.traits]
        trait = draft.ask_choice("trait", "Trait", options)
        draft.apply_command(build_command("adjust_stat", sheet, stat=trait), "trait")
        return
    edge = draft.ask_choice("edge", "Edge", _list_edge_options(draft, sheet.id))
    draft.apply_command(build_command("take_edge", sheet, edge=edge), "edge")
    _ask_starting_powers(draft, sheet.id)
