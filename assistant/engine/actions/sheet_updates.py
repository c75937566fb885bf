"""Actions that directly update tracks, stats, default answers, notes and the scene."""

from collections.abc import Callable

from assistant.engine.arguments import StatId, TrackId
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.context import ActionContext, Sheet
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list, format_number, format_sentence
from assistant.engine.pack_schema import MAX_NUMBER, select_entries
from assistant.engine.questions import (
    ALWAYS,
    NEVER,
    SOAK_QUESTION_KEY,
    YES,
    build_entry_options,
    build_yes_no_options,
)
from assistant.engine.sheet import Track
from assistant.engine.state import SAVED_DICE_KEY, TABLE_KEY

ACTIONS = ActionRegistry()


def require_track(sheet: Sheet, track_id: str) -> Track:
    """Return the track `track_id` of `sheet`.

    Raise `CommandRejectedError` if the sheet lacks it.
    """
    if not sheet.has_track(track_id):
        raise CommandRejectedError(
            f"{sheet.name} has no {sheet.pack.get_track_name(track_id)} track."
        )
    return sheet.get_track(track_id)


def validate_amount(amount: int | None) -> None:
    """Raise `CommandRejectedError` if `amount` is less than 1. None is accepted."""
    if amount is not None and amount < 1:
        raise CommandRejectedError("Say an amount of one or more.")


def confirm_amount(
    context: ActionContext, amount: int, noun: str, get_capacity: Callable[[Sheet], int | None]
) -> bool:
    """Return True unless `amount` exceeds a player character's whole capacity and is disowned.

    Such an amount is more often misheard than meant. `get_capacity` returns None for no limit.
    """
    sheets = context.actors

    def list_exceeded_names() -> list[str]:
        return [
            sheet.name
            for sheet in sheets
            if sheet.is_pc and amount > (get_capacity(sheet) or amount)
        ]

    names = context.read_derived("implausible", list_exceeded_names, default=[])
    if not names or context.command.is_overridden:
        return True
    text = format_sentence(f"{format_number(amount)} {noun} for {format_list(names)}, really?")
    if context.ask_choice("implausible", text, build_yes_no_options(), is_transient=True) == YES:
        return True
    context.emit_speech(f"No change for {format_list(names)}")
    return False


def _confirm_boxes(context: ActionContext, track: str, amount: int) -> bool:
    noun = context.pack.get_track_name(track)
    return confirm_amount(context, amount, noun, lambda sheet: sheet.get_track(track).size)


def _ask_track(context: ActionContext) -> str:
    sheets = context.actors
    common_tracks = [
        key for key in context.pack.tracks if all(sheet.has_track(key) for sheet in sheets)
    ]
    if len(common_tracks) == 1:
        return common_tracks[0]
    options = build_entry_options(select_entries(context.pack.tracks, common_tracks))
    text = format_sentence(f"{format_list(map(context.pack.get_track_name, common_tracks), 'or')}?")
    return context.ask_choice("track", text, options, is_transient=True)


@ACTIONS.register("mark", access=Access.PLAYER, answers_key=SOAK_QUESTION_KEY)
def mark_track(
    context: ActionContext, track: str | None, amount: int = 1, soak: bool | None = None
) -> None:
    """Deal `amount` of harm to `track` of each actor. Ask for the track if it is None."""
    validate_amount(amount)
    track = track or _ask_track(context)
    if not _confirm_boxes(context, track, amount):
        return
    for sheet in context.actors:
        context.game.apply_harm(sheet, track, amount, soak)


@ACTIONS.register("clear", access=Access.PLAYER)
def clear_track(context: ActionContext, track: str | None, amount: int | None = 1) -> None:
    """Clear `amount` boxes of `track`, or all if `amount` is None. Ask if `track` is None."""
    validate_amount(amount)
    track = track or _ask_track(context)
    if amount and not _confirm_boxes(context, track, amount):
        return
    tracks = [require_track(sheet, track) for sheet in context.actors]
    unmarked_names = [
        boxes.sheet.name for boxes in tracks if boxes.sheet.is_pc and not boxes.marked
    ]
    if unmarked_names:
        verb = "have" if len(unmarked_names) > 1 else "has"
        context.emit_speech(
            f"{format_list(unmarked_names)} {verb} no {context.pack.get_track_name(track)} to clear"
        )
    for boxes in tracks:
        boxes.clear(amount)


@ACTIONS.register("set_track", access=Access.PLAYER, quantity_parameter="value")
def set_track(context: ActionContext, track: str, value: int) -> None:
    """Set the marked boxes of each actor's `track` to `value`."""
    for sheet in context.actors:
        boxes = require_track(sheet, track)
        if not 0 <= value <= boxes.size:
            limit_text = format_number(boxes.size) if sheet.is_pc else "its size"
            raise CommandRejectedError(
                f"{sheet.name}'s {boxes.label} runs from zero to {limit_text}."
            )
        if sheet.is_pc and value == boxes.marked:
            context.emit_speech(f"{sheet.name} is already at {boxes.format_status()}")
        boxes.set_marked(value)


@ACTIONS.register("fill_track", access=Access.PLAYER)
def fill_track(context: ActionContext, track: str) -> None:
    """Mark every box of each actor's `track`."""
    for sheet in context.actors:
        boxes = require_track(sheet, track)
        boxes.set_marked(boxes.size)


@ACTIONS.register("resize_track", access=Access.PLAYER, quantity_parameter="size")
def resize_track(context: ActionContext, track: TrackId, size: int) -> None:
    """Give each actor's `track` `size` boxes, creating it if necessary."""
    if size < 0:
        raise CommandRejectedError("A track cannot have fewer than zero boxes.")
    for sheet in context.actors:
        sheet.set("tracks", track, "marked", value=sheet.get_track(track).marked, is_spoken=False)
        sheet.get_track(track).resize(size)


@ACTIONS.register("set_stat", access=Access.PLAYER, quantity_parameter="value")
def set_stat(context: ActionContext, stat: StatId, value: int) -> None:
    """Set each actor's `stat` to `value`."""
    for sheet in context.actors:
        _write_stat(sheet, stat, value)


@ACTIONS.register("adjust_stat", access=Access.PLAYER)
def adjust_stat(context: ActionContext, stat: StatId, amount: int = 1, sign: int = 1) -> None:
    """Add `sign` * `amount` to each actor's `stat`."""
    for sheet in context.actors:
        _write_stat(sheet, stat, sheet.get_stat(stat) + sign * amount)


def _write_stat(sheet: Sheet, stat: str, value: int) -> None:
    if abs(value) > MAX_NUMBER:
        raise CommandRejectedError(f"Numbers go up to {MAX_NUMBER}.")
    context = sheet.context
    subject = f"{sheet.name}'s {context.pack.get_stat_name(stat)}"
    message = f"{subject} is {context.game.format_stat(stat, value)}"
    if sheet.get("stats", stat) == value and sheet.is_pc:
        context.emit_speech(message)
    sheet.stats.set(stat, value, message=message)


@ACTIONS.register("set_standing_answer", access=Access.PLAYER)
def set_default_answer(context: ActionContext, key: str, answer: str | None) -> None:
    """Store `answer` as each actor's default for question `key`. None deletes it."""
    for sheet in context.actors:
        sheet.default_answers[key] = answer
        context.emit_speech(f"Noted for {sheet.name}")


@ACTIONS.register("set_standing_answer_for_all", access=Access.GM)
def set_default_answer_for_all(
    context: ActionContext, group: str, key: str, answer: str | None
) -> None:
    """Store `answer` as the default for question `key` for `group`: PC or NPC."""
    context.write(TABLE_KEY, "standing", group, key, value=answer)
    context.emit_speech(
        "Noted. I won't ask again" if answer in (ALWAYS, NEVER) else "I'll ask each time"
    )


def _attach_names(context: ActionContext, text: str) -> str:
    """Prefix `text` with the NPCs that the command names and `text` does not."""
    sheets = filter(None, map(context.find_sheet, context.command.character_ids))
    names = [sheet.name for sheet in sheets if not sheet.is_pc]
    missing_names = [name for name in names if name.casefold() not in text.casefold()]
    return f"{format_list(missing_names)}: {text}" if missing_names else text


@ACTIONS.register("note", access=Access.PLAYER)
def add_note(context: ActionContext, text: str) -> None:
    """Store `text` as a note that everyone can read."""
    context.add_note(_attach_names(context, text), kind="note")
    context.emit_speech("Noted for the whole table")


@ACTIONS.register("secret_note", access=Access.GM)
def add_secret_note(context: ActionContext, text: str) -> None:
    """Store `text` as a note that only the GM can read."""
    context.add_note(_attach_names(context, text), kind="note", is_secret=True)
    context.emit_private_text("Noted for the GM, in secret")


@ACTIONS.register("set_place", access=Access.GM)
def set_place(context: ActionContext, place: str) -> None:
    """Record `place` as the current location."""
    context.write(TABLE_KEY, "place", value=place)
    context.emit_speech(place)


@ACTIONS.register("new_scene", access=Access.GM, ends_scene=True)
def start_scene(context: ActionContext) -> None:
    """End the current scene, and discard any saved dice."""
    context.emit_speech("New scene")
    context.write(SAVED_DICE_KEY, value=None)
    context.game.end_scene(context)


@ACTIONS.register("end_session", access=Access.GM, ends_scene=True)
def end_session(context: ActionContext) -> None:
    """End the session, and discard any saved dice."""
    context.write(SAVED_DICE_KEY, value=None)
    context.add_note("", kind="session-end")
    context.game.end_session(context)


@ACTIONS.register("offer_menu", access=Access.PLAYER)
def offer_menu(context: ActionContext) -> None:
    """List what can be picked when no question is pending."""
    context.game.offer_menu(context)
