"""Actions for rest and the passing of time, in a game that has no rules of its own for them."""

from assistant.engine.actions.sheet_updates import validate_amount
from assistant.engine.commands import Access, ActionRegistry, Command
from assistant.engine.context import ActionContext, SheetT
from assistant.engine.formatting import format_list, format_quantity
from assistant.engine.pack_schema import PackT
from assistant.engine.phrases import extract_terms

ACTIONS = ActionRegistry()

MINUTES_PER_DAY = 24 * 60
MINUTES_BY_UNIT = {
    "minute": 1,
    "hour": 60,
    "night": MINUTES_PER_DAY,
    "day": MINUTES_PER_DAY,
    "week": 7 * MINUTES_PER_DAY,
    "fortnight": 14 * MINUTES_PER_DAY,
    "month": 30 * MINUTES_PER_DAY,
    "moon": 30 * MINUTES_PER_DAY,
    "season": 90 * MINUTES_PER_DAY,
    "year": 365 * MINUTES_PER_DAY,
}


def _find_unit(phrase: str) -> str | None:
    return next((term for term in extract_terms(phrase) if term in MINUTES_BY_UNIT), None)


def compute_minutes(amount: int, unit: str) -> int | None:
    """Return the minutes in `amount` of the phrase `unit`, or None if it names no unit."""
    validate_amount(amount)
    unit_name = _find_unit(unit)
    return amount * MINUTES_BY_UNIT[unit_name] if unit_name else None


def get_resting_sheets(context: ActionContext[PackT, SheetT]) -> list[SheetT]:
    """Return the actors, or the whole band if the command has no actor."""
    command = context.command
    has_actor = command.character_ids or command.default_actor_id or not context.list_band()
    return context.actors if has_actor else context.list_band()


@ACTIONS.register("advance_time", access=Access.GM)
def advance_time(context: ActionContext, amount: int = 1, unit: str = "") -> None:
    """Announce that `amount` of `unit` passes. A day or more starts a new day."""
    minutes, unit_name = compute_minutes(amount, unit), _find_unit(unit)
    context.emit_speech(f"{format_quantity(amount, unit_name)} later" if unit_name else "Later")
    if minutes and minutes >= MINUTES_PER_DAY:
        context.enqueue_command(Command(action="new_day"))


@ACTIONS.register("new_day", access=Access.GM)
def start_day(context: ActionContext) -> None:
    """Announce a new day."""
    context.emit_speech("A new day")


@ACTIONS.register("rest", access=Access.PLAYER)
def take_rest(context: ActionContext, lodging: str = "", duration: str = "") -> None:
    """Report that resting changes nothing, whatever its `lodging` and `duration`."""
    names = format_list(sheet.name for sheet in get_resting_sheets(context))
    context.emit_speech(f"A rest for {names}. It clears nothing in these rules")
