"""Arrival in a clearing, the start of a day, and the passing of time."""

from assistant.engine.actions import downtime, sheet_updates
from assistant.engine.commands import Access, ActionRegistry, Command
from assistant.engine.formatting import format_list
from assistant.engine.pbta import hooks
from assistant.engine.pbta.context import BoundHook
from assistant.engine.questions import GM, Question
from assistant.engine.registry import FunctionRegistry
from assistant.engine.state import SAVED_DICE_KEY
from assistant.games.root.gm.travel import get_travellers
from assistant.games.root.gm.woodland import (
    ask_clearings,
    find_clearing,
    get_clearings,
    get_current_clearing,
)
from assistant.games.root.sheet import RootContext, RootMoveContext, RootSheet
from assistant.games.root.table_state import TableState

ACTIONS, CONDITIONS = ActionRegistry(), FunctionRegistry()

ARRIVING, TIME_PASSING = "arriving", "time-passing"
EVENTS = frozenset({ARRIVING, TIME_PASSING})
DAILY_MOVE_KIND = "daily"


@ACTIONS.register("arrive", access=Access.GM, ends_scene=True)
def arrive_at_place(context: RootContext, place: str | None = None) -> None:
    """End the journey at `place` (default: its destination) and start a new scene."""
    table_state = TableState(context)
    origin, journey = table_state.place, table_state.journey
    context.check_precondition(
        place or journey, "The band is not on a journey. Say where they arrive."
    )
    place = place or (journey.get("to") if journey else None) or _ask_destination(context)
    place = clearing.name if (clearing := find_clearing(context, place)) else place
    context.check_precondition(place != origin or journey, f"The band is already in {place}.")
    visited = list(dict.fromkeys([*table_state.visited_places, *filter(None, [origin])]))
    context.emit_speech(place)
    table_state.journey = None
    table_state.visited_places = visited or None
    table_state.place = place
    _start_new_day_scene(context)
    for sheet in get_travellers(context):
        hooks.fire_event(sheet, ARRIVING, "been-before" if place in visited else "first-visit")
    if context.pack.calendar.journeys_pass_time:
        pass_time(context, rested=False)


def _start_new_day_scene(context: RootContext) -> None:
    """Discard saved dice, end the scene and refresh the daily moves."""
    context.write(SAVED_DICE_KEY, value=None)
    context.game.end_scene(context)
    _refresh_daily_moves(context)


def _ask_destination(context: RootContext) -> str:
    if candidates := [
        clearing for clearing in get_clearings(context) if clearing != get_current_clearing(context)
    ]:
        return ask_clearings(context, "Arriving where?", candidates)[0].name
    return str(
        context.ask_question(
            Question(key="place", text="Arriving where?", respondent_id=GM, kind="text")
        )
    )


@ACTIONS.register("set_place", access=Access.GM, is_override=True)
def set_place(context: RootContext, place: str) -> None:
    """Set the band's location. If `place` is the journey's destination, the band arrives."""
    if (TableState(context).destination or "").casefold() == place.casefold():
        arrive_at_place(context)
    else:
        clearing = find_clearing(context, place)
        sheet_updates.set_place(context, clearing.name if clearing else place)


@ACTIONS.register("new_day", access=Access.GM, is_override=True)
def start_new_day(context: RootContext) -> None:
    """Refresh the daily moves and apply the pack's daily recovery."""
    context.emit_speech("A new day")
    _refresh_daily_moves(context)
    for sheet in context.list_band():
        for track, boxes in context.pack.calendar.each_day_clears.items():
            sheet.get_track(track).clear(boxes)


def _refresh_daily_moves(context: RootContext) -> None:
    daily_moves = [key for key, move in context.pack.moves.items() if DAILY_MOVE_KIND in move.kinds]
    for sheet in context.list_sheets():
        for move in daily_moves:
            sheet.flag_durations[hooks.USED_FLAG_PREFIX + move] = None


@ACTIONS.register("pass_time", access=Access.GM)
def pass_time(context: RootContext, rested: bool | None = None, seasons: bool = False) -> None:
    """Fire the `time-passing` event, start a new scene and run the faction rolls.

    `rested` is whether the band clears its tracks; None asks. `seasons` marks a long interval.
    """
    context.emit_speech("Time passes")
    band = get_travellers(context)
    if rested is None and any(_get_marked_tracks(sheet) for sheet in band):
        rested = context.ask_confirmation(
            "rested", "Does the band clear its harm?", None, yes_aliases=("rested",)
        )
    if rested:
        _clear_band_harm(context, band)
    kinds = ["travelling"] * bool(TableState(context).journey) + ["seasons"] * seasons
    for sheet in band:
        hooks.fire_event(sheet, TIME_PASSING, *kinds)
    _start_new_day_scene(context)
    if get_clearings(context):
        context.enqueue_command(Command(action="faction_roll"))
    else:
        context.emit_gm_text('No faction rolls without a map. Say "make the Woodland" for one')


@ACTIONS.register("advance_time", access=Access.GM, is_override=True)
def advance_time(context: RootContext, amount: int = 1, unit: str = "") -> None:
    """Pass `amount` of `unit`. A week or more, or an unstated time, moves the war on."""
    minutes = downtime.compute_minutes(amount, unit)
    if minutes and minutes < downtime.MINUTES_BY_UNIT["week"]:
        downtime.advance_time(context, amount, unit)
    else:
        pass_time(context, seasons=(minutes or 0) >= downtime.MINUTES_BY_UNIT["season"])


@CONDITIONS.register("injured")
def is_injured(move_context: RootMoveContext, bound_hook: BoundHook) -> bool:
    """Return True if the actor has any injury marked."""
    return bool(
        move_context.actor.get_track(move_context.context.pack.fighting.armour_stops).marked
    )


def _get_marked_tracks(sheet: RootSheet) -> list[str]:
    return [track for track in sheet.tracks.to_dict() if sheet.get_track(track).marked]


def _clear_band_harm(context: RootContext, band: list[RootSheet]) -> None:
    if harmed := [sheet for sheet in band if _get_marked_tracks(sheet)]:
        context.emit_speech(f"All harm cleared for {format_list(sheet.name for sheet in harmed)}")
    for sheet in harmed:
        for track in _get_marked_tracks(sheet):
            sheet.get_track(track).clear(is_spoken=False)
