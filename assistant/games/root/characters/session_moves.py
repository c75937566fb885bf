"""The end-of-session moves: the review of drives, and one change to each vagabond."""

from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list, format_number
from assistant.engine.pack_schema import select_entries
from assistant.engine.questions import (
    NO,
    YES,
    Option,
    Question,
    build_entry_options,
    build_sheet_options,
    build_yes_no_options,
)
from assistant.games.root.characters import connections, drives, traits
from assistant.games.root.characters.traits import DRIVE, NATURE, Trait
from assistant.games.root.prompts import require_vagabond
from assistant.games.root.sheet import RootContext, RootSheet
from assistant.games.root.sheet_schema import Connection
from assistant.games.root.table_state import SessionState

ACTIONS = ActionRegistry()

CONNECTION = "connection"
_NO_CHANGE_ALIASES = (
    "no changes",
    "no change",
    "nobody",
    "no one",
    "none",
    "nothing",
    "that's all",
)


def run_session_moves(context: RootContext) -> None:
    """Review the band's drives, offer each vagabond one change, and close the session."""
    SessionState(context).is_closing = True
    if not context.list_band():
        context.emit_speech("The session is over")
        return
    context.resume_action_id = drives.RESUME_SESSION_END
    _review_drives(context)
    finish_session(context)


@ACTIONS.register(drives.RESUME_SESSION_END, access=Access.GM)
def finish_session(context: RootContext) -> None:
    """Report the advances, offer each vagabond one change, and close the session."""
    context.resume_action_id = ""
    advancing = [sheet for sheet in context.list_band() if sheet.advances]
    totals = ", ".join(f"{sheet.name} {format_number(sheet.advances)}" for sheet in advancing)
    context.emit_speech(f"Advances: {totals or 'none'}")
    text = "Anyone changing a drive, nature or connection?"
    while (sheet := _ask_changing_vagabond(context, text)) is not None:
        _ask_session_change(sheet)
        text = "Anyone else?"
    context.emit_speech("That's the session")
    drives.finish_closing_session(context)


def _review_drives(context: RootContext) -> None:
    drives_by_sheet = {
        sheet: unfulfilled
        for sheet in context.list_band()
        if (unfulfilled := drives.get_unfulfilled_drives(sheet))
    }
    if not drives_by_sheet:
        return
    lines = [
        f"{sheet.name}: {', '.join(drive.name for drive in unfulfilled.values())}."
        for sheet, unfulfilled in drives_by_sheet.items()
    ]
    options = build_entry_options(
        {
            key: drive
            for unfulfilled in drives_by_sheet.values()
            for key, drive in unfulfilled.items()
        }
    )
    question = Question(
        key="drives",
        text=f"Drives. {' '.join(lines)} Which?",
        options=tuple(options),
        minimum=0,
        maximum=len(options),
        filler_words=("fulfilled", "met", *(sheet.name for sheet in drives_by_sheet)),
    )
    for drive in context.ask_question(question):
        holders = [sheet for sheet, unfulfilled in drives_by_sheet.items() if drive in unfulfilled]
        for sheet in _ask_drive_holders(context, drive, holders) if holders[1:] else holders:
            if not drives.is_session_closing(context):
                drives.add_advances(sheet, 1)
            elif drive in drives.get_unfulfilled_drives(sheet):
                drives.award_advance(sheet, drive)


def _ask_drive_holders(
    context: RootContext, drive: str, holders: list[RootSheet]
) -> list[RootSheet]:
    text = (
        f"{context.pack.drives[drive].name} for "
        f"{format_list((holder.name for holder in holders), 'or')}?"
    )
    options = tuple(build_sheet_options(holders))
    question = Question(key="whose", text=text, options=options, maximum=len(holders))
    return [context.get_sheet(key) for key in context.ask_question(question)]


def _ask_changing_vagabond(context: RootContext, text: str) -> RootSheet | None:
    changed = SessionState(context).changed_sheet_ids
    eligible = [sheet for sheet in context.list_band() if sheet.id not in changed]
    options = list(build_yes_no_options(no_aliases=_NO_CHANGE_ALIASES))
    options += [Option(id=sheet.id, label=sheet.name, respondent_id=sheet.id) for sheet in eligible]
    answer = context.ask_choice("changing", text, options, is_transient=True) if eligible else NO
    if answer == NO:
        return None
    return (
        context.ask_sheet("whose", "Who?", eligible, is_transient=True)
        if answer == YES
        else context.get_sheet(answer)
    )


def _ask_session_change(sheet: RootSheet) -> None:
    parts = {DRIVE: "A drive", NATURE: "Nature", CONNECTION: "A connection"}
    options = [Option(id=key, label=label) for key, label in parts.items()]
    text = f"{sheet.name}: a drive, the nature or a connection?"
    part = sheet.context.ask_choice("part", text, options, sheet, is_transient=True)
    if part == DRIVE:
        _change_drive(sheet)
    elif part == NATURE:
        _change_nature(sheet)
    else:
        _change_connection(sheet)


def _spend_session_change(sheet: RootSheet) -> None:
    """Enforce the limit of one change for `sheet`, which applies only while a session closes."""
    context = sheet.context
    if drives.is_session_closing(context):
        changed = SessionState(context).changed_sheet_ids
        context.check_precondition(
            sheet.id not in changed, f"{sheet.name} has made this session's one change."
        )
        SessionState(context).changed_sheet_ids = [*changed, sheet.id]


def _change_nature(sheet: RootSheet, new: str | None = None) -> None:
    context, natures = sheet.context, sheet.pack.natures
    new = new or context.ask_choice("nature", "Which nature?", build_entry_options(natures), sheet)
    if sheet.nature not in (None, new):
        _spend_session_change(sheet)
    context.emit_speech(f"{sheet.name}'s nature is {natures[new].name}")
    traits.add_trait(sheet, Trait(NATURE, new))


def _change_drive(sheet: RootSheet, old: str | None = None, new: str | None = None) -> None:
    context, all_drives, current_drives = sheet.context, sheet.pack.drives, drives.get_drives(sheet)
    text = f"Giving up {format_list((drive.name for drive in current_drives.values()), 'or')}?"
    old = old or context.ask_choice("old", text, build_entry_options(current_drives), sheet)
    if old not in current_drives:
        raise CommandRejectedError(f"{all_drives[old].name} is not one of {sheet.name}'s drives.")
    available = select_entries(all_drives, (key for key in all_drives if key not in current_drives))
    new = new or context.ask_choice(
        "new", "For which drive?", build_entry_options(available), sheet
    )
    if new in current_drives:
        raise CommandRejectedError(f"{sheet.name} already has {all_drives[new].name}.")
    _spend_session_change(sheet)
    context.emit_speech(f"{sheet.name} swaps {all_drives[old].name} for {all_drives[new].name}")
    traits.remove_trait(sheet, Trait(DRIVE, old))
    traits.add_trait(sheet, Trait(DRIVE, new))
    drives.ask_drive_targets(sheet)


def _change_connection(
    sheet: RootSheet,
    old_kind: str | None = None,
    old_other: str | None = None,
    kind: str | None = None,
    other: str | None = None,
) -> None:
    """Replace the matching connection. A `kind` or `other` of None keeps its old value."""
    old_connection = connections.resolve_connection(sheet, old_kind, old_other)
    if not (kind or other):
        kind = sheet.context.ask_choice(
            "kind", "To which kind?", build_entry_options(sheet.pack.connections), sheet
        )
        other = connections.ask_target(sheet, kind, connections.get_other_vagabonds(sheet)).id
    _spend_session_change(sheet)
    new_connection = Connection(kind=kind or old_connection.kind, to=other or old_connection.to)
    connections.add_connection(sheet, new_connection, is_during_play=True, replaced=old_connection)


@ACTIONS.register("change_nature", access=Access.PLAYER)
def change_nature(context: RootContext, new: str | None = None) -> None:
    """Change the actor's nature to `new`, asking for it if None."""
    _change_nature(require_vagabond(context.actor), new)


@ACTIONS.register("change_drive", access=Access.PLAYER)
def change_drive(context: RootContext, old: str | None = None, new: str | None = None) -> None:
    """Replace the actor's drive `old` with `new`, asking for either if None."""
    _change_drive(require_vagabond(context.actor), old, new)


@ACTIONS.register("change_connection", access=Access.PLAYER)
def change_connection(context: RootContext, **slots: str) -> None:
    """Change the kind or the target of one of the actor's connections."""
    _change_connection(require_vagabond(context.actor), **slots)


@ACTIONS.register("start_session", access=Access.GM)
def start_session(context: RootContext) -> None:
    """Reset the session state, so that every drive can be fulfilled again."""
    context.emit_speech("New session. Every drive can pay again")
    SessionState(context).reset()
