"""The forms that the page offers for Root."""

from functools import partial

from assistant.engine.forms.definitions import (
    CREATION_FORM_ID,
    FormDefinition,
    define_builder,
    define_form,
    wrap_in_list,
)
from assistant.engine.forms.draft import FormValues
from assistant.engine.forms.fields import (
    CHARACTER_FIELD,
    OptionSource,
    build_character_field,
    build_choice_field,
    build_choices_field,
    build_number_field,
    build_options,
    build_text_field,
    get_sheet_names,
)
from assistant.engine.forms.schemas import FormField, FormOption
from assistant.engine.sheet import NPC
from assistant.engine.state import Json
from assistant.games.root import builder, gear
from assistant.games.root.characters import creation_steps, drives
from assistant.games.root.gm import npcs
from assistant.games.root.gm.woodland import get_clearings
from assistant.games.root.pack_schema import RANGES, RootPack
from assistant.games.root.pack_sections.characters import NOTORIETY, PRESTIGE
from assistant.games.root.sheet import RootContext

ACQUISITION_LABELS = {"buy_gear": "Buy", "gain_gear": "Get for free"}


def build_game_forms(context: RootContext) -> list[FormDefinition]:
    """Return the builders, and the forms for sheets, gear, NPCs and the map."""
    sheets = context.list_sheets()
    sheet_ids = [sheet.id for sheet in sheets]
    unfinished_ids = [sheet.id for sheet in sheets if creation_steps.get_open_steps(sheet)]
    return [
        define_builder(CREATION_FORM_ID, "Make a vagabond", builder.fill_creation_form),
        define_builder("finish", "Finish a vagabond", builder.fill_completion_form, unfinished_ids),
        define_builder("advance", "Spend an advance", builder.fill_advancement_form, sheet_ids),
        *_build_sheet_forms(context),
        *_build_gear_forms(context),
        *_build_npc_forms(context),
        *_build_map_forms(context),
    ]


def _build_faction_field(pack: RootPack, name: str = "faction") -> FormField:
    return build_choice_field(name, "Faction", pack.factions)


def _build_sheet_forms(context: RootContext) -> list[FormDefinition]:
    pack, character = context.pack, build_character_field(context)
    characters = build_choices_field(CHARACTER_FIELD, "Characters", character.options)
    amount = build_number_field("amount", "Amount", 1)
    drive_options = [
        FormOption(id=key, label=drive.name, character=sheet.id)
        for sheet in context.list_sheets()
        for key, drive in drives.get_drives(sheet).items()
    ]
    return [
        define_form(
            "reputation",
            "Reputation",
            characters,
            build_choice_field("kind", "Kind", {PRESTIGE: "Prestige", NOTORIETY: "Notoriety"}),
            _build_faction_field(pack, "factions"),
            amount,
            action={"mark_reputation": "Mark", "clear_reputation": "Clear"},
            to_arguments=wrap_in_list("factions"),
        ),
        define_form(
            "value",
            "Value",
            characters,
            amount,
            action={"gain_value": "Gain", "spend_value": "Spend", "lose_value": "Lose"},
        ),
        define_form("fulfil_nature", "Fulfil a nature", character),
        define_form(
            "fulfil_drive",
            "Fulfil a drive",
            character,
            build_choice_field("drives", "Drive", drive_options),
            to_arguments=wrap_in_list("drives"),
        ),
        define_form(
            "connect",
            "Make a connection",
            character,
            build_choice_field("kind", "Connection", pack.connections),
            build_choice_field("other", "With", character.options),
        ),
    ]


def _build_quality_options(pack: RootPack) -> list[FormOption]:
    groups: list[tuple[str, str, OptionSource]] = [
        ("ranges", "Ranges", {str(key): key.capitalize() for key in RANGES}),
        ("skills", "Weapon skills", pack.get_skill_moves()),
        ("tags", "Tags", pack.tags),
    ]
    return [
        FormOption(id=f"{field_name}:{option.id}", label=option.label, group=group)
        for field_name, group, source in groups
        for option in build_options(source)
    ]


def _build_gear_forms(context: RootContext) -> list[FormDefinition]:
    pack, character = context.pack, build_character_field(context)
    item_options = [
        FormOption(id=key, label=item.name, character=sheet.id)
        for sheet in context.list_sheets()
        for key, item in gear.get_intact_items(sheet).items()
    ]
    item = build_choice_field("item", "Item", item_options)
    return [
        define_form(
            "get_gear",
            "Get gear",
            character,
            build_choice_field("wares", "Item", builder.build_item_options(pack)),
            action=ACQUISITION_LABELS,
            to_arguments=wrap_in_list("wares"),
        ),
        define_form(
            "design_gear",
            "Design gear",
            character,
            build_text_field("name", "Name"),
            build_number_field("wear", f"Boxes of {pack.wear_name}", is_required=False),
            build_choices_field("qualities", "Qualities", _build_quality_options(pack), minimum=0),
            action=ACQUISITION_LABELS,
        ),
        define_form(
            "part_with_gear",
            "Part with gear",
            character,
            item,
            action={"sell_gear": "Sell", "drop_gear": "Discard"},
        ),
        define_form(
            "gear_wear",
            f"{pack.wear_name.capitalize()} on gear",
            character,
            item,
            build_number_field("amount", "Boxes", 1),
            action={"wear_item": "Mark", "clear_wear": "Clear"},
        ),
    ]


def _build_npc_forms(context: RootContext) -> list[FormDefinition]:
    pack, define_gm_form = context.pack, partial(define_form, is_gm_only=True)
    presets = pack.npcs.presets
    plurals = {key: rule.plurals[0].capitalize() for key, rule in presets.items() if rule.plurals}
    npc = build_choice_field(CHARACTER_FIELD, "NPC", get_sheet_names(context.list_sheets(NPC)))
    track_fields = [
        build_number_field(key, f"{pack.tracks[key].name} boxes", is_required=False)
        for key in npcs.get_presets(pack)[pack.npcs.usual].tracks
    ]
    harm_track = pack.fighting.armour_stops

    def build_npc_arguments(values: FormValues) -> dict[str, Json]:
        return values | ({"hurts": harm_track} if "dealt" in values else {})

    return [
        define_gm_form(
            "add_npc",
            "Add an NPC",
            build_choice_field("preset", "Kind", presets),
            build_text_field("name", "Name"),
            *track_fields,
            build_number_field(
                "dealt", f"{pack.tracks[harm_track].name} dealt", 1, is_required=False
            ),
            to_arguments=build_npc_arguments,
        ),
        define_gm_form(
            "add_mob",
            "Add a mob",
            build_choice_field("preset", "Kind", plurals),
            build_number_field("count", "How many", 2),
            action="add_npc",
            to_arguments=lambda values: values | {"mob": True},
        ),
        define_gm_form(
            "npc_drive",
            "Give an NPC a drive",
            npc,
            build_text_field("drive", "Drive"),
            action="describe_npc",
        ),
        define_gm_form(
            "npc_faction",
            "Give an NPC a faction",
            npc,
            _build_faction_field(pack),
            action="describe_npc",
        ),
        define_gm_form(
            "npc_strikes",
            "An NPC attacks",
            npc,
            build_choice_field("victims", "Vagabond", get_sheet_names(context.list_band())),
            to_arguments=wrap_in_list("victims"),
        ),
    ]


def _build_map_forms(context: RootContext) -> list[FormDefinition]:
    define_gm_form = partial(define_form, is_gm_only=True)
    names = {entry.name: entry.name for entry in get_clearings(context)}
    clearing = build_choice_field("clearing", "Clearing", names)
    return [
        define_gm_form("roll_job", "Roll a job"),
        define_gm_form("make_woodland", "Make the Woodland"),
        define_gm_form("roll_details", "Roll a clearing's details", clearing),
        define_gm_form("roll_war_status", "Roll a clearing's war status", clearing),
        define_gm_form(
            "set_control",
            "Change who holds a clearing",
            build_choice_field("clearings", "Clearing", names),
            _build_faction_field(context.pack),
            to_arguments=wrap_in_list("clearings"),
        ),
        define_gm_form("arrive", "The band arrives", build_text_field("place", "Clearing")),
        define_gm_form("pass_time", "Time passes"),
    ]
