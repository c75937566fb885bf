"""Events: prepared in secret by the GM, then discovered, begun or postponed."""

from assistant.engine.commands import Access, ActionRegistry, Attempt
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list, format_quantity
from assistant.engine.questions import GM, NO, YES, build_yes_no_options
from assistant.games.things_in_the_woods.checks import roll_check
from assistant.games.things_in_the_woods.clock import MINUTES_PER_HOUR, format_time, get_phase
from assistant.games.things_in_the_woods.sheet import WoodsContext, WoodsSheet
from assistant.games.things_in_the_woods.table_state import (
    GmState,
    HiddenEvent,
    LoiterEvent,
    TableState,
)

ACTIONS = ActionRegistry()


def _get_local_hidden_events(context: WoodsContext) -> dict[str, HiddenEvent]:
    place = (TableState(context).place or "").casefold()
    hidden_events = GmState(context).hidden_events.to_dict()
    return {
        name: event for name, event in hidden_events.items() if event["place"].casefold() == place
    }


@ACTIONS.register("add_event", access=Access.GM)
def add_event(
    context: WoodsContext, name: str, start: str = "chosen", place: str = "", condition: str = ""
) -> None:
    """Prepare the hidden event `name` at `place`, which defaults to the current place."""
    place = place or TableState(context).place or ""
    GmState(context).hidden_events[name] = HiddenEvent(
        place=place, start=start, condition=condition
    )
    context.emit_speech("Event noted")


@ACTIONS.register("begin_event", access=Access.GM)
def begin_event(context: WoodsContext, event: str) -> None:
    """Begin the found or hidden event named `event`, and remove it from both lists."""
    table_state, hidden_events = TableState(context), GmState(context).hidden_events
    entry = table_state.found_events[event] or hidden_events[event]
    if entry is None:
        raise CommandRejectedError(f"There is no event called {event}.")
    table_state.found_events[event] = None
    hidden_events[event] = None
    if entry["start"] == "loiter":
        table_state.loiter_event = LoiterEvent(name=event)
    context.emit_speech(f"{event} begins")
    context.add_note(f"{event} began")


@ACTIONS.register("choose_event", access=Access.PLAYER)
def choose_event(context: WoodsContext, event: str) -> None:
    """Let the players begin the found `event`, if it has no start condition."""
    entry = TableState(context).found_events[event]
    context.check_precondition(entry, f"No event called {event} has been found.")
    context.check_precondition(
        not entry or entry["start"] == "chosen", f"{event} waits for its start condition."
    )
    begin_event(context, event)


@ACTIONS.register("read_events", access=Access.QUERY)
def read_events(context: WoodsContext) -> None:
    """Report the names of the found events."""
    found_events = TableState(context).found_events.to_dict()
    context.emit_speech(
        f"Found: {format_list(found_events)}" if found_events else "No event has been found"
    )


def resolve_arrival(context: WoodsContext, scout: WoodsSheet, attempt: Attempt) -> None:
    """Begin the forced events at the current place, or else offer `scout` a discovery check."""
    hidden_events = _get_local_hidden_events(context)
    forced_names = [name for name, event in hidden_events.items() if event["start"] == "forced"]
    for name in forced_names:
        begin_event(context, name)
    if forced_names:
        return
    # Either question also gives the table a pause between the arrival and the next check.
    if hidden_events:
        roll_options = build_yes_no_options(yes_aliases=["roll it"])
        if (
            context.ask_choice("look", "Roll for events?", roll_options, scout, is_transient=True)
            == NO
        ):
            context.emit_speech("All right")
            return
    else:
        forced_options = reversed(build_yes_no_options(no_aliases=["none"]))
        if (
            context.ask_choice("forced", "Any forced event?", forced_options, GM, is_transient=True)
            == YES
        ):
            context.emit_speech("It begins now")
            return
    discover_events(context, scout, Attempt(trigger="encounter", extras=attempt.extras))


def discover_events(context: WoodsContext, sheet: WoodsSheet, attempt: Attempt) -> None:
    """Roll a check, and reveal one hidden event at the current place for each success."""
    if not (degrees := roll_check(context, sheet, attempt)):
        return
    revealed = dict(list(_get_local_hidden_events(context).items())[:degrees])
    for name, event in revealed.items():
        GmState(context).hidden_events[name] = None
        start = "conditional" if event["condition"] else event["start"]
        TableState(context).found_events[name] = {"place": event["place"], "start": start}
        if event["condition"]:
            context.emit_gm_text(f"{name} starts when {event['condition']}")
    context.emit_speech(
        f"Found: {format_list(revealed)}"
        if revealed
        else f"{format_quantity(degrees, 'event')} to discover"
    )


def evade_loiter_event(context: WoodsContext, sheet: WoodsSheet, attempt: Attempt) -> None:
    """Roll a check, and postpone the loiter event by one phase for each success."""
    if degrees := roll_check(context, sheet, attempt):
        table_state = TableState(context)
        event = table_state.loiter_event or LoiterEvent(name="The loiter event")
        due_phase = max(event.get("due", 0), get_phase(context) + degrees)
        table_state.loiter_event = event | {"due": due_phase}
        context.emit_speech(f"Put off until {format_time(context, due_phase * MINUTES_PER_HOUR)}")
