"""The forms that the page offers for Things in the Woods."""

from assistant.engine.forms.definitions import FormDefinition, define_form
from assistant.engine.forms.draft import FormDraft, FormValues, build_command
from assistant.engine.forms.fields import (
    build_character_field,
    build_choice_field,
    build_number_field,
    build_text_field,
)
from assistant.games.things_in_the_woods.sheet import WoodsContext

ITEM_LABELS = {"gear": "Gear", "tool": "Tool", "armor": "Armor", "weapon": "Weapon"}


def ask_details(draft: FormDraft, sheet_id: str) -> None:
    """Ask for the optional trait, semblance and Bond of the new character `sheet_id`."""
    names = draft.ask_step(
        "Details",
        build_text_field("trait", "Trait", is_required=False),
        build_text_field("semblance", "Semblance", is_required=False),
        build_text_field("bond", "Bond with", is_required=False),
        text="More traits and Bonds can be added later, under Edit.",
    )
    rating_fields = {
        "semblance": build_number_field("rating", f"Rating of {names.get('semblance')}"),
        "bond": build_number_field("points", f"Bond with {names.get('bond')}"),
    }
    numbers = draft.ask_step(
        "Ratings", *(field for key, field in rating_fields.items() if key in names)
    )
    if trait := names.get("trait"):
        draft.apply_command(build_command("add_trait", sheet_id, name=trait), "trait")
    if semblance := names.get("semblance"):
        command = build_command("set_semblance", sheet_id, name=semblance, rating=numbers["rating"])
        draft.apply_command(command, "rating")
    if bond := names.get("bond"):
        command = build_command("set_bond", sheet_id, bond=bond, value=numbers["points"])
        draft.apply_command(command, "points")


def _keep_case(values: FormValues) -> FormValues:
    return values | {"keeps_case": True}


def build_game_forms(context: WoodsContext) -> list[FormDefinition]:
    """Return the game's own forms: the players', then the GM's."""
    character, name = build_character_field(context), build_text_field("name", "Name")
    return [
        define_form("add_trait", "Add a trait", character, name),
        define_form(
            "set_semblance",
            "Set a semblance",
            character,
            name,
            build_number_field("rating", "Rating"),
        ),
        define_form(
            "set_bond",
            "Set a Bond",
            character,
            build_text_field("bond", "Bond with"),
            build_number_field("value", "Value"),
        ),
        define_form(
            "add_item",
            "Add gear",
            character,
            build_choice_field("kind", "Kind", ITEM_LABELS),
            name,
            to_arguments=_keep_case,
        ),
        define_form(
            "set_route",
            "Add a route",
            build_text_field("place", "To"),
            build_number_field("length", "Length", 1),
            build_number_field("wear", "Wear"),
            is_gm_only=True,
        ),
        define_form(
            "fill_table",
            "Fill in a table",
            build_choice_field("table", "Table", context.pack.tables),
            build_text_field("entry", "Entry"),
            build_number_field("face", "Roll", 1),
            to_arguments=_keep_case,
            is_gm_only=True,
        ),
    ]
