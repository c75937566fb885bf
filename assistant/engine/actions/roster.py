"""Actions that add and remove characters, and set each player's preferences."""

from collections.abc import Mapping, Sequence

from assistant.engine.character_file import parse_character
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.context import ActionContext, Sheet, SheetT
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list, format_number
from assistant.engine.pack_schema import PackT
from assistant.engine.questions import GM, YES, build_yes_no_options
from assistant.engine.sheet import NPC, PC
from assistant.engine.sheet_schema import GUEST_PREFIX, MAX_NAME_LENGTH
from assistant.engine.state import ROSTER_KEY, Json

ACTIONS = ActionRegistry()

EXTENDED_PAUSE_TIMEOUT_S = 15
MAX_PAUSE_TIMEOUT_S = 120
_RESERVED_NAMES = frozenset({"gm", "i", "me", "everyone", "everybody", "we", "it", "all"})


def add_character(
    context: ActionContext[PackT, SheetT], data: Mapping[str, Json], kind: str = PC
) -> SheetT:
    """Add the sheet `data` to the roster as `kind`, with any guest preferences of that name.

    Raise `CommandRejectedError` if the name is invalid or in use.
    """
    validate_name(context, data["name"])
    sheet_id = allocate_sheet_id(context, data["name"])
    context.write(ROSTER_KEY, sheet_id, value=kind)
    guest_id = GUEST_PREFIX + data["name"].casefold()
    context.write(sheet_id, value={**data, **context.read(guest_id, default={})})
    context.write(guest_id, value=None)
    return context.get_sheet(sheet_id)


def allocate_sheet_id(context: ActionContext, name: str) -> str:
    """Return the id that a new sheet called `name` gets. A rename does not change it."""
    sheet_id = name.casefold().replace("#", "")
    while context.read(ROSTER_KEY, sheet_id):
        sheet_id += "+"
    return sheet_id


def remove_character(sheet: Sheet) -> None:
    """Delete `sheet` and its roster entry."""
    sheet.context.write(sheet.id, value=None)
    sheet.context.write(ROSTER_KEY, sheet.id, value=None)


def find_character(context: ActionContext[PackT, SheetT], name: str) -> SheetT | None:
    """Return the PC or NPC called `name`, ignoring case, or None."""
    sheets = context.list_sheets(PC) + context.list_sheets(NPC)
    return next((sheet for sheet in sheets if sheet.name.casefold() == name.casefold()), None)


def validate_name(context: ActionContext, name: str) -> None:
    """Raise `CommandRejectedError` if `name` is too long, reserved or in use."""
    if len(name) > MAX_NAME_LENGTH:
        raise CommandRejectedError(f"A name can have at most {MAX_NAME_LENGTH} characters.")
    if name.casefold() in _RESERVED_NAMES or not any(map(str.isalpha, name)):
        raise CommandRejectedError(f'"{name}" would not work as a name at the table. Pick another.')
    if find_character(context, name):
        raise CommandRejectedError(f"{name} is already at the table.")


def _format_subject_and_verb(sheets: Sequence[Sheet]) -> str:
    return f"{format_list(sheet.name for sheet in sheets)} {'are' if len(sheets) > 1 else 'is'}"


@ACTIONS.register("admit", access=Access.GM)
def admit_characters(context: ActionContext, characters: Sequence[Mapping[str, Json]]) -> None:
    """Add `characters`, each in the format of a character file."""
    sheets = [add_character(context, parse_character(context.game, data)) for data in characters]
    context.emit_speech(f"{_format_subject_and_verb(sheets)} ready")


@ACTIONS.register("remove", access=Access.GM)
def delete_characters(context: ActionContext) -> None:
    """Delete each actor's sheet. The GM must confirm that of a player character."""
    for sheet in context.actors:
        text = f"Delete {sheet.name}'s sheet?"
        if (
            not sheet.is_pc
            or context.ask_choice("remove", text, build_yes_no_options(), GM, is_transient=True)
            == YES
        ):
            context.emit_speech(f"{sheet.name} removed")
            remove_character(sheet)
        else:
            context.emit_speech(f"{sheet.name} stays")


@ACTIONS.register("rename", access=Access.GM)
def rename_character(context: ActionContext, name: str) -> None:
    """Change the actor's name to `name`. The sheet id stays the same."""
    if find_character(context, name) != context.actor:
        validate_name(context, name)
    context.emit_speech(f"{context.actor.name} is now {name}")
    context.actor.set("name", value=name)


@ACTIONS.register("set_away", access=Access.PLAYER)
def set_away(context: ActionContext, away: bool) -> None:
    """Mark each actor as absent or present."""
    for sheet in context.actors:
        sheet.is_away = away
    context.emit_speech(f"{_format_subject_and_verb(context.actors)} {'away' if away else 'here'}")


@ACTIONS.register("set_real_dice", access=Access.PLAYER)
def set_real_dice(context: ActionContext, real: bool) -> None:
    """Set whether each player rolls physical dice."""
    for player in context.players:
        player.uses_real_dice = real
    names = format_list(player.name for player in context.players)
    context.emit_speech(f"Real dice for {names}" if real else f"I'll roll for {names}")


@ACTIONS.register("set_reads_aloud", access=Access.PLAYER)
def set_reads_aloud(context: ActionContext, wanted: bool) -> None:
    """Set whether every change to each player's sheet is spoken."""
    for player in context.players:
        player.set("reads_aloud", value=wanted)
        scope = "every change" if wanted else "only the main changes"
        context.emit_speech(f"I'll say {scope} to your sheet, {player.name}")


@ACTIONS.register("set_patience", access=Access.PLAYER)
def set_pause_timeout(
    context: ActionContext, seconds: int | None = EXTENDED_PAUSE_TIMEOUT_S
) -> None:
    """Set each player's silence timeout to `seconds`. None restores the default."""
    if seconds is not None and not 1 <= seconds <= MAX_PAUSE_TIMEOUT_S:
        raise CommandRejectedError(f"I can wait from one to {MAX_PAUSE_TIMEOUT_S} seconds.")
    for player in context.players:
        player.set("patience_s", value=seconds)
    names = format_list(player.name for player in context.players)
    if seconds is None:
        context.emit_speech(f"Back to the usual pause, {names}")
    else:
        context.emit_speech(
            f'I\'ll wait {format_number(seconds)} seconds, {names}. Say "done" to finish sooner'
        )
