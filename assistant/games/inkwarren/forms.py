"""The forms that the page offers for Inkwarren."""

from assistant.engine.forms.definitions import FormDefinition, define_form
from assistant.engine.forms.draft import FormDraft, FormValues, build_command
from assistant.engine.forms.fields import (
    build_character_field,
    build_choice_field,
    build_number_field,
    build_text_field,
)
from assistant.engine.state import Json
from assistant.games.inkwarren.sheet import InkwarrenContext

DETAIL_LABELS = {"tradition": "Tradition", "song": "Song", "coat": "Coat"}
DAMAGE_LABELS = {"physical": "Physical", "mental": "Mental", "spiritual": "Spiritual"}
EXPLOIT_LABELS = {"attack": "Attack", "exploit": "Exploit"}


def ask_details(draft: FormDraft, sheet_id: str) -> None:
    """Ask for the optional details of the new woodlander `sheet_id`."""
    fields = [
        build_text_field(key, label, is_required=False) for key, label in DETAIL_LABELS.items()
    ]
    for detail, name in draft.ask_step("Details", *fields).items():
        draft.apply_command(build_command("describe", sheet_id, detail=detail, name=name), detail)


def _build_exploit_arguments(values: FormValues) -> dict[str, Json]:
    is_attack = values.pop("kind") == "attack"
    return values | {"attack": is_attack, "keeps_case": True}


def build_game_forms(context: InkwarrenContext) -> list[FormDefinition]:
    """Return the game's own forms: the players', then the GM's."""
    pack, character = context.pack, build_character_field(context)
    name = build_text_field("name", "Name")
    return [
        define_form(
            "take_damage",
            "Take damage",
            character,
            build_choice_field("kind", "Kind", DAMAGE_LABELS),
            build_number_field("amount", "Damage", 1),
        ),
        define_form(
            "improvise_magick",
            "Improvise magick",
            character,
            build_text_field("intent", "Intent"),
            build_choice_field("strength", "Strength", pack.effects),
            build_text_field("sacrifice", "Sacrifice"),
            build_choice_field("major", "Major Arcana", pack.arcana),
            build_choice_field("minor", "Minor Arcana", pack.arcana),
            action="attempt",
            to_arguments=lambda values: values | {"trigger": "improvise-magick"},
        ),
        define_form(
            "describe",
            "Describe a woodlander",
            character,
            build_choice_field("detail", "Detail", DETAIL_LABELS),
            name,
        ),
        define_form(
            "learn_exploit",
            "Add an exploit",
            character,
            build_choice_field("kind", "Kind", EXPLOIT_LABELS),
            name,
            build_number_field("bloom", "Bloom cost", is_required=False),
            to_arguments=_build_exploit_arguments,
        ),
        define_form(
            "add_foe",
            "Add a foe",
            name,
            build_number_field("endurance", "Endurance", 1),
            build_number_field("armor", "Armor", is_required=False),
            is_gm_only=True,
        ),
        define_form(
            "set_house_rule",
            "Set the total to Prevail",
            build_number_field("value", "Value", 1),
            to_arguments=lambda values: values | {"label": "Total to Prevail"},
            is_gm_only=True,
        ),
    ]
