"""The forms that the page offers for Borchardbriar."""

from assistant.engine.forms.definitions import (
    CREATION_FORM_ID,
    FormDefinition,
    define_builder,
    define_form,
    wrap_in_list,
)
from assistant.engine.forms.draft import FormValues
from assistant.engine.forms.fields import (
    build_character_field,
    build_choice_field,
    build_number_field,
    build_text_field,
)
from assistant.engine.state import Json
from assistant.games.borchardbriar import builder
from assistant.games.borchardbriar.sheet import BorchardbriarContext

NPC_LABELS = {"extra": "Extra", "wild-card": "Wild Card"}


def _build_npc_arguments(values: FormValues) -> dict[str, Json]:
    is_wild_card = values.pop("kind") == "wild-card"
    return values | {"wild_card": is_wild_card}


def build_game_forms(context: BorchardbriarContext) -> list[FormDefinition]:
    """Return the game's own forms: the players', then the GM's."""
    pack, character = context.pack, build_character_field(context)
    character_ids = [option.id for option in character.options]
    return [
        define_builder(CREATION_FORM_ID, "Make a character", builder.fill_creation_form),
        define_builder(
            "advance", "Spend an Advancement", builder.fill_advancement_form, character_ids
        ),
        define_form("gain_advancement", "Gain an Advancement", character, action="advance"),
        define_form(
            "set_traits",
            "Set a trait",
            character,
            build_choice_field("trait", "Trait", pack.traits),
            build_choice_field("die", "Die", builder.DIE_LABELS),
            to_arguments=lambda values: {"ratings": [f"{values['trait']}:{values['die']}"]},
        ),
        define_form(
            "learn_powers",
            "Learn a power",
            character,
            build_choice_field("powers", "Power", builder.get_power_names(pack)),
            to_arguments=wrap_in_list("powers"),
        ),
        define_form(
            "take_damage", "Take damage", character, build_number_field("amount", "Damage", 1)
        ),
        define_form(
            "spend_accord", "Lose Accord", character, build_number_field("amount", "Points", 1)
        ),
        define_form(
            "buy_hideout_edge",
            "Buy a Hideout Edge",
            build_choice_field("edge", "Hideout Edge", pack.hideout_edges),
        ),
        define_form(
            "add_npc",
            "Add an NPC",
            build_text_field("name", "Name"),
            build_choice_field("kind", "Kind", NPC_LABELS),
            build_number_field("parry", "Parry", is_required=False),
            build_number_field("toughness", "Toughness", is_required=False),
            to_arguments=_build_npc_arguments,
            is_gm_only=True,
        ),
    ]
