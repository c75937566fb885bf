"""The forms of a game whose sheets consist of stats and pools."""

from assistant.engine.actions.forms import ask_new_name
from assistant.engine.actions.roster import allocate_sheet_id
from assistant.engine.commands import Command
from assistant.engine.context import ActionContext
from assistant.engine.forms.definitions import FormDefinition, define_form
from assistant.engine.forms.draft import FormDraft
from assistant.engine.forms.fields import (
    build_character_field,
    build_choice_field,
    build_number_field,
)
from assistant.engine.freeform.pack_schema import FreeformPack


def ask_new_character(draft: FormDraft[FreeformPack], min_stat: int) -> str:
    """Ask for a name, stats and pools, create the character, and return its id."""
    pack, name = draft.context.pack, ask_new_name(draft)
    stat_fields = [
        build_number_field(key, stat.name, min_stat, text=stat.text)
        for key, stat in pack.stats.items()
    ]
    pool_fields = [
        build_number_field(key, pool.name, text=pool.text)
        for key, pool in pack.pools.items()
        if pool.capped
    ]
    values = draft.ask_step("Stats", *stat_fields)
    values |= draft.ask_step("Pools", *pool_fields, text="The maximum of each. They start full.")
    sheet_id = allocate_sheet_id(draft.context, name)
    draft.apply_command(Command(action="create_character", args={"name": name, **values}), "name")
    return sheet_id


def build_pool_form(context: ActionContext[FreeformPack]) -> FormDefinition:
    """Return the form that sets a pool."""
    names = {key: pool.name for key, pool in context.pack.pools.items()}
    pool, value = build_choice_field("pool", "Pool", names), build_number_field("value", "Value")
    return define_form("set_pool", "Set a pool", build_character_field(context), pool, value)
