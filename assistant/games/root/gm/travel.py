"""The travel moves: the band's pace, its costs and the roll modifiers."""

from collections.abc import Iterator, Sequence

from assistant.engine.commands import ATTEMPT_ACTION_ID, Access, ActionRegistry, Command
from assistant.engine.dice import Modifier
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list
from assistant.engine.pbta import harm, hooks
from assistant.engine.pbta.pack_schema import ROLL
from assistant.engine.pbta.scratch import ScratchKey
from assistant.engine.pbta.steps import TrackAmounts
from assistant.engine.prompts import format_choice_prompt
from assistant.engine.questions import Option, build_entry_options
from assistant.engine.registry import FunctionRegistry
from assistant.engine.state import Json
from assistant.games.root.gm.shared_costs import count_free_boxes, pay_shared_cost
from assistant.games.root.gm.woodland import find_clearing, get_current_clearing
from assistant.games.root.pack_sections.gm import Pace
from assistant.games.root.sheet import RootContext, RootMoveContext, RootSheet
from assistant.games.root.table_state import JourneyFields, TableState

ACTIONS, BASES, EFFECTS = ActionRegistry(), FunctionRegistry(), FunctionRegistry()

DESTINATION = ScratchKey[str | None]("destination")
SETTING_OUT, PACKED, ON_THE_WAY = "setting-out", "packed", "on-the-way"
EVENTS = frozenset({SETTING_OUT, PACKED, ON_THE_WAY})


def get_travellers(context: RootContext) -> list[RootSheet]:
    """Return the vagabonds who are present and not out of the action."""
    return [sheet for sheet in context.list_band() if not harm.is_out(sheet)]


@ACTIONS.register("travel", access=Access.PLAYER, ends_scene=True)
def start_travel(context: RootContext, route: str | None = None, **slots: Json) -> None:
    """Attempt the travel move `route`, asking for it if None.

    Unlike a narrated move, this command can name a destination that is not on the map.
    """
    if route is None:
        moves = context.pack.moves
        options = [Option(id=key, label=moves[key].cue) for key in context.pack.routes]
        route = context.ask_choice("route", format_choice_prompt(options), options)
    has_actor = context.command.character_ids or context.command.default_actor_id
    roller = (
        context.actor
        if has_actor
        else context.ask_sheet("who", "Who rolls?", get_travellers(context))
    )
    args = {"trigger": route, "mentions": {kind: [value] for kind, value in slots.items()}}
    context.enqueue_command(
        Command(action=ATTEMPT_ACTION_ID, args=args, character_ids=(roller.id,))
    )


def prepare_journey(move_context: RootMoveContext) -> list[RootSheet]:
    """Validate and note the destination, and fire `setting-out`; return the travellers."""
    context = move_context.context
    origin = TableState(context).place
    places = move_context.attempt.mentions.get("clearing", [])
    destinations = [name for name in places if name.casefold() != str(origin).casefold()]
    context.check_precondition(destinations or not places, f"The band is already in {origin}.")
    destination = destinations[-1] if destinations else None
    start, end = get_current_clearing(context), find_clearing(context, destination)
    if start and end and context.pack.routes[move_context.move_id].follows_paths:
        context.check_precondition(
            end in start.neighbours, f"No path joins {start.name} and {end.name}."
        )
    move_context.scratch[DESTINATION] = destination
    band = list(dict.fromkeys([*get_travellers(context), move_context.actor]))
    for sheet in band:
        hooks.fire_event(sheet, SETTING_OUT, move_context.move_id)
    return band


def collect_travel_modifiers(
    move_context: RootMoveContext, band: Sequence[RootSheet]
) -> Iterator[Modifier]:
    """Fire the `packed` event for each of `band`, and yield the roll modifiers of its hooks."""
    for sheet in band:
        packed_event = hooks.fire_event(sheet, PACKED, move_context.move_id)
        if bonus := packed_event.get_adjusted_amount(ROLL):
            yield Modifier(amount=bonus, why=f"{sheet.name}'s {packed_event.active_hooks[0].name}")


@BASES.register("pace")
def resolve_pace(move_context: RootMoveContext) -> list[Modifier]:
    """Select a pace and charge its costs; return the travel roll's modifiers."""
    context, band = move_context.context, prepare_journey(move_context)
    pace = _select_pace(move_context, band)
    if pace.each_clears:
        context.emit_speech(
            f"Everyone clears {harm.format_track_amounts(context.pack, pace.each_clears)}",
            is_about_band=True,
        )
    for sheet in band:
        for track, boxes in pace.each_clears.items():
            sheet.get_track(track).clear(boxes, is_spoken=False)
    mark_all_travellers(move_context, pace.each_marks)
    pay_shared_cost(context, band, pace.shared, _get_shared_cost(pace, band))
    return [
        Modifier(amount=pace.modifier, why=f"{pace.name} pace"),
        *collect_travel_modifiers(move_context, band),
    ]


def _get_shared_cost(pace: Pace, band: Sequence[RootSheet]) -> int:
    return pace.boxes if isinstance(pace.boxes, int) else len(band)


def _select_pace(move_context: RootMoveContext, band: Sequence[RootSheet]) -> Pace:
    context = move_context.context
    paces = context.pack.routes[move_context.move_id].paces
    mentioned = set(move_context.attempt.mentions.get("pace", ()))
    matches = [rule for rule in paces.values() if mentioned & {rule.name, *rule.aliases}]
    if len(matches) == 1:
        reason = _get_pace_cost_error(move_context, matches[0], band)
        context.check_precondition(not reason, reason)
        return matches[0]
    options = build_entry_options(
        paces, {key: _get_pace_cost_error(move_context, rule, band) for key, rule in paces.items()}
    )
    if all(option.disabled_reason for option in options):
        context.fail_precondition(
            "The band is too spent to travel that way. Rest or resupply first."
        )
        options = build_entry_options(paces)
    text = f"What pace: {format_list((option.label for option in options), 'or')}?"
    return paces[context.ask_choice("pace", text, options)]


def _get_pace_cost_error(
    move_context: RootMoveContext, pace: Pace, band: Sequence[RootSheet]
) -> str:
    """Return the reason why `band` cannot afford `pace`, or "" if it can."""
    if count_free_boxes(band, *pace.shared) < _get_shared_cost(pace, band):
        tracks = format_list(map(move_context.context.pack.get_track_name, pace.shared), "or")
        return f"The band has too little room for {tracks} at that pace."
    return next(
        filter(None, (move_context.game.get_cost_error(sheet, pace.each_marks) for sheet in band)),
        "",
    )


@EFFECTS.register("everyone_marks")
def mark_all_travellers(move_context: RootMoveContext, boxes: TrackAmounts) -> None:
    """Make every traveller pay `boxes`."""
    if boxes:
        move_context.context.emit_speech(
            f"Everyone marks {harm.format_track_amounts(move_context.context.pack, boxes)}",
            is_about_band=True,
        )
        for sheet in get_travellers(move_context.context):
            move_context.game.pay_cost(sheet, boxes, is_spoken=False)


@EFFECTS.register("underway")
def begin_journey(move_context: RootMoveContext, text: str) -> None:
    """Announce the outcome `text`, store the journey, end the scene and fire `on-the-way`."""
    context = move_context.context
    context.emit_speech(text)
    journey: JourneyFields = {"route": move_context.move_id}
    if destination := move_context.scratch.get(DESTINATION):
        journey["to"] = destination
    TableState(context).journey = journey
    context.game.end_scene(context)
    for sheet in get_travellers(context):
        hooks.fire_event(sheet, ON_THE_WAY, move_context.move_id)
    context.emit_display_text('Say "they arrive" when they do')


@ACTIONS.register("forage", access=Access.PLAYER)
def forage_in_forest(context: RootContext, route: str) -> None:
    """Fire each actor's `setting-out` hooks for `route` without starting a journey."""
    if not [
        sheet
        for sheet in context.actors
        if hooks.fire_event(sheet, SETTING_OUT, route).active_hooks
    ]:
        raise CommandRejectedError("That takes the Forager move. Otherwise, say what is cleared.")


@ACTIONS.register("turn_back", access=Access.GM)
def cancel_journey(context: RootContext) -> None:
    """Cancel the journey, leaving the band at its origin."""
    if not TableState(context).journey:
        raise CommandRejectedError("The band is not on a journey.")
    TableState(context).journey = None
    context.emit_speech(f"Back in {TableState(context).place or 'the clearing'}")
