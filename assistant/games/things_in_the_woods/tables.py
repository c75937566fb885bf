"""The d12 tables that the rules name but do not print. Each entry is a house rule."""

from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.freeform.house_rules import get_house_rule, save_house_rule
from assistant.games.things_in_the_woods.belongings import add_supply
from assistant.games.things_in_the_woods.odds import DIE_SIDES
from assistant.games.things_in_the_woods.sheet import WoodsContext
from assistant.games.things_in_the_woods.table_state import TableState

ACTIONS = ActionRegistry()


def roll_on_table(context: WoodsContext, table_id: str) -> str:
    """Roll on `table_id`, and return the entry. An undefined one is a label like "Weather 7"."""
    label = f"{context.pack.tables[table_id].name} {context.dice.roll_die(DIE_SIDES)}"
    return str(get_house_rule(context, label) or label)


def prompt_for_entry(context: WoodsContext, table_id: str, results: list[str]) -> None:
    """Prompt the GM to define the first of `results` that is still a label of `table_id`."""
    labels = [result for result in results if result.startswith(context.pack.tables[table_id].name)]
    if labels:
        context.emit_gm_prompt(f'Name it with "{labels[0]} is"')


@ACTIONS.register("roll_weather", access=Access.GM)
def roll_weather(context: WoodsContext) -> None:
    """Roll the weather, which lasts until the phase ends."""
    weather = roll_on_table(context, "weather")
    TableState(context).weather = weather
    context.emit_speech(f"{weather} until the phase ends")
    prompt_for_entry(context, "weather", [weather])


@ACTIONS.register("fill_table", access=Access.GM)
def define_table_entry(
    context: WoodsContext,
    table: str,
    face: int,
    entry: str,
    last: int | None = None,
    keeps_case: bool = False,
) -> None:
    """Define `entry` for `face`, or for `face` to `last`, and rename results already rolled.

    `entry` is stored in lower case, unless `keeps_case`.
    """
    if not 1 <= face <= (last or face) <= DIE_SIDES:
        raise CommandRejectedError("A table's entries run from one to twelve.")
    state, table_name = TableState(context), context.pack.tables[table].name
    entry = entry if keeps_case else entry.lower()
    if last:
        context.emit_speech(f"House rule: {table_name} {face} to {last}, {entry}")
    for row_number in range(face, (last or face) + 1):
        label = f"{table_name} {row_number}"
        save_house_rule(context, label, entry, is_spoken=not last)
        if state.weather == label:
            state.weather = entry
        for sheet in context.list_sheets():
            if quantity := sheet.supplies[label]:
                sheet.supplies[label] = None
                add_supply(sheet, entry, quantity)
