"""Game time: one-hour phases, one-minute rounds, and the actions taken in them."""

from collections.abc import Sequence

from assistant.engine.actions.downtime import MINUTES_PER_DAY, compute_minutes
from assistant.engine.actions.sheet_updates import validate_amount
from assistant.engine.commands import ATTEMPT_ACTION_ID, Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.fields import BoundStateMap
from assistant.engine.formatting import format_list, format_quantity
from assistant.engine.questions import GM, NO, YES, Option
from assistant.games.things_in_the_woods.sheet import WoodsContext, WoodsSheet
from assistant.games.things_in_the_woods.table_state import TableState

ACTIONS = ActionRegistry()

MINUTES_PER_HOUR, HOURS_PER_DAY, HOURS_PER_HALF_DAY = 60, 24, 12
MAX_REWIND_MINUTES = 6 * MINUTES_PER_HOUR


def get_minutes(context: WoodsContext) -> int:
    """Return the minutes since the first midnight. The clock starts at dawn."""
    minutes = TableState(context).minutes
    return context.pack.daylight[0] * MINUTES_PER_HOUR if minutes is None else minutes


def get_phase(context: WoodsContext) -> int:
    """Return the number of the current phase: whole hours since the first midnight."""
    return get_minutes(context) // MINUTES_PER_HOUR


def format_time(context: WoodsContext, minutes: int) -> str:
    """Return the time at `minutes` since the first midnight, such as "7:05 AM, day"."""
    hour, minute = minutes // MINUTES_PER_HOUR % HOURS_PER_DAY, minutes % MINUTES_PER_HOUR
    dawn, dusk = context.pack.daylight
    hour_text = str(hour % HOURS_PER_HALF_DAY or HOURS_PER_HALF_DAY)
    minute_text = f":{minute:02}" if minute else ""
    meridiem = "AM" if hour < HOURS_PER_HALF_DAY else "PM"
    return f"{hour_text}{minute_text} {meridiem}, {'day' if dawn <= hour <= dusk else 'night'}"


def _get_action_counts(context: WoodsContext) -> BoundStateMap[int]:
    table_state = TableState(context)
    return table_state.round_actions if table_state.is_in_rounds else table_state.phase_actions


def count_remaining_actions(context: WoodsContext, sheet: WoodsSheet) -> int:
    """Return the number of actions that `sheet` has left in the current round or phase."""
    max_actions = context.pack.round_actions if TableState(context).is_in_rounds else 1
    return max(0, max_actions - _get_action_counts(context)[sheet.id])


def _set_clock(context: WoodsContext, minutes: int) -> None:
    """Set the clock, expire the state of the round or phase, and start a due loiter event."""
    table_state = TableState(context)
    if minutes // MINUTES_PER_HOUR != get_phase(context):
        table_state.clear_phase_actions()
        TableState.weather.set(table_state, None, message="The weather passes", is_spoken=False)
    table_state.clear_round_actions()
    TableState.minutes.set(table_state, minutes, message=format_time(context, minutes))
    event = table_state.loiter_event
    if event and "due" in event and event["due"] <= get_phase(context):
        table_state.loiter_due_phase = None
        context.emit_speech(f"{event['name']} begins")


def pass_phases(context: WoodsContext, phase_count: int) -> None:
    """Stop counting rounds, and advance to the start of the phase `phase_count` ahead."""
    TableState(context).is_in_rounds = None
    if phase_count:
        _set_clock(context, (get_phase(context) + phase_count) * MINUTES_PER_HOUR)


def ensure_action_available(context: WoodsContext, sheets: Sequence[WoodsSheet]) -> bool:
    """Advance the clock if any of `sheets` has no action left. Return False if the GM declines.

    The GM is asked only if someone else can still act.
    """
    exhausted_sheets = [sheet for sheet in sheets if not count_remaining_actions(context, sheet)]
    if exhausted_sheets and not context.command.is_overridden:
        can_others_act = any(
            count_remaining_actions(context, sheet) for sheet in context.list_band()
        )
        answer = _ask_to_advance(context, exhausted_sheets) if can_others_act else YES
        if answer == NO:
            context.emit_speech("All right")
            return False
        if answer == YES:
            (advance_round if TableState(context).is_in_rounds else advance_phase)(context)
    return True


def record_action(context: WoodsContext, sheets: Sequence[WoodsSheet]) -> None:
    """Count one action for each of `sheets` in the current round or phase."""
    for sheet in sheets:
        _get_action_counts(context)[sheet.id] += 1


def _ask_to_advance(context: WoodsContext, exhausted_sheets: Sequence[WoodsSheet]) -> str:
    unit = "round" if TableState(context).is_in_rounds else "phase"
    options = (
        Option(id=YES, label="Move on", aliases=(YES,)),
        Option(id=NO, label="Wait", aliases=(NO, "not yet")),
        Option(id="free", label="Free action", aliases=("free", f"same {unit}")),
    )
    names = format_list(sheet.name for sheet in exhausted_sheets)
    return context.ask_choice("move-on", f"{names} already acted. Move on a {unit}?", options, GM)


@ACTIONS.register("next_phase", access=Access.GM)
def advance_phase(context: WoodsContext, amount: int = 1) -> None:
    """Advance the clock by `amount` phases."""
    validate_amount(amount)
    pass_phases(context, amount)


@ACTIONS.register("next_round", access=Access.GM)
def advance_round(context: WoodsContext, amount: int = 1) -> None:
    """Switch to counting rounds, and advance the clock by `amount` of them."""
    validate_amount(amount)
    TableState(context).is_in_rounds = True
    context.emit_speech("New round")
    _set_clock(context, get_minutes(context) + amount)


@ACTIONS.register("pass_minutes", access=Access.GM)
def pass_minutes(context: WoodsContext, amount: int) -> None:
    """Advance the clock by `amount` minutes."""
    validate_amount(amount)
    _set_clock(context, get_minutes(context) + amount)


@ACTIONS.register("advance_time", access=Access.GM, is_override=True)
def advance_time(context: WoodsContext, amount: int = 1, unit: str = "") -> None:
    """Advance the clock by `amount` of `unit`, which defaults to phases."""
    minutes = compute_minutes(amount, unit)
    if minutes is None:
        (advance_round if "round" in unit else advance_phase)(context, amount)
        return
    if minutes >= MINUTES_PER_HOUR:
        TableState(context).is_in_rounds = None
    if minutes >= MINUTES_PER_DAY:
        context.emit_speech(f"Day {(get_minutes(context) + minutes) // MINUTES_PER_DAY + 1}")
    _set_clock(context, get_minutes(context) + minutes)


@ACTIONS.register("new_day", access=Access.GM, is_override=True)
def start_day(context: WoodsContext) -> None:
    """Advance the clock to the next dawn."""
    context.emit_speech("A new day")
    pass_phases(context, (context.pack.daylight[0] - get_phase(context) - 1) % HOURS_PER_DAY + 1)


@ACTIONS.register("rest", access=Access.PLAYER, is_override=True)
def take_rest(context: WoodsContext, lodging: str = "", duration: str = "") -> None:
    """Make camp, which is the only rest, whatever its `lodging` and `duration`."""
    update = {"action": ATTEMPT_ACTION_ID, "args": {"trigger": "rest"}, "character_ids": ()}
    context.enqueue_command(context.command.model_copy(update=update))


@ACTIONS.register("set_rounds", access=Access.GM)
def set_round_mode(context: WoodsContext, wanted: bool) -> None:
    """Count time in rounds if `wanted`, and otherwise in phases."""
    table_state = TableState(context)
    table_state.is_in_rounds = wanted or None
    if not wanted:
        table_state.clear_round_actions()
    allowance = format_quantity(context.pack.round_actions, "action")
    context.emit_speech(f"Rounds: {allowance} each" if wanted else "Back to phases")


@ACTIONS.register("set_time", access=Access.GM)
def set_time(context: WoodsContext, hour: int, minute: int = 0, half: str | None = None) -> None:
    """Set the time of day. `half` is "am" or "pm", and is asked for if `hour` is ambiguous."""
    is_12_hour_time = 1 <= hour <= HOURS_PER_HALF_DAY
    if half is None and is_12_hour_time:
        options = [Option(id="am", label="AM", aliases=("morning",))]
        options.append(Option(id="pm", label="PM", aliases=("afternoon", "evening")))
        half = context.ask_choice("half", "AM or PM?", options, GM)
    if minute >= MINUTES_PER_HOUR or not (is_12_hour_time if half else hour < HOURS_PER_DAY):
        raise CommandRejectedError("That is not a time of day.")
    hour = hour % HOURS_PER_HALF_DAY + HOURS_PER_HALF_DAY * (half == "pm") if half else hour
    day = get_phase(context) // HOURS_PER_DAY
    minutes = (day * HOURS_PER_DAY + hour) * MINUTES_PER_HOUR + minute
    # A small step back is a correction. A larger one means that midnight has passed.
    if get_minutes(context) - minutes > MAX_REWIND_MINUTES:
        minutes += HOURS_PER_DAY * MINUTES_PER_HOUR
    if minutes == get_minutes(context):
        context.emit_speech(format_time(context, minutes))
    _set_clock(context, minutes)


@ACTIONS.register("spend_action", access=Access.PLAYER)
def spend_action(context: WoodsContext) -> None:
    """Count an action that needs no check for each actor."""
    if ensure_action_available(context, context.actors):
        record_action(context, context.actors)
        for sheet in context.actors:
            context.emit_speech(
                f"{sheet.name}, "
                f"{format_quantity(count_remaining_actions(context, sheet), 'action')} left"
            )


@ACTIONS.register("read_clock", access=Access.QUERY)
def read_clock(context: WoodsContext) -> None:
    """Report the time, and the weather if there is any."""
    context.emit_speech(format_time(context, get_minutes(context)))
    if weather := TableState(context).weather:
        context.emit_speech(weather)


@ACTIONS.register("read_turns", access=Access.QUERY)
def read_pending_turns(context: WoodsContext) -> None:
    """Report who still has an action."""
    names = format_list(
        sheet.name for sheet in context.list_band() if count_remaining_actions(context, sheet)
    )
    context.emit_speech(
        f"Still to act: {names}" if names else "Everyone has acted", is_about_band=not names
    )
