"""Natures and drives, and the advances that fulfilling a drive earns."""

from collections.abc import Collection, Sequence

from assistant.engine.actions.roster import find_character
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list
from assistant.engine.pack_schema import MAX_NUMBER, select_entries
from assistant.engine.pbta.context import BoundHook
from assistant.engine.questions import Question, build_entry_options
from assistant.engine.registry import FunctionRegistry
from assistant.games.root.characters.traits import RESUME_CREATION
from assistant.games.root.pack_sections.characters import Drive
from assistant.games.root.prompts import require_vagabond
from assistant.games.root.sheet import RootContext, RootMoveContext, RootSheet
from assistant.games.root.table_state import SessionState

ACTIONS, CONDITIONS, EFFECTS = ActionRegistry(), FunctionRegistry(), FunctionRegistry()

RESUME_SESSION_END = "finish_session"
"""The id of the action that follows the review of drives at the end of a session."""


def get_drives(sheet: RootSheet) -> dict[str, Drive]:
    """Return the drives of `sheet` by id."""
    return select_entries(sheet.pack.drives, sheet.drives.to_dict())


def get_unfulfilled_drives(sheet: RootSheet) -> dict[str, Drive]:
    """Return the drives of `sheet` that have not earned an advance this session."""
    fulfilled = SessionState(sheet.context).fulfilled_drives[sheet.id]
    return {key: drive for key, drive in get_drives(sheet).items() if key not in fulfilled}


def is_session_closing(context: RootContext) -> bool:
    """Return True if the session has ended, but commands may still refer to it."""
    return SessionState(context).is_closing


def finish_closing_session(context: RootContext) -> None:
    """Reset the session state if it is closing. Call this whenever play resumes."""
    if is_session_closing(context):
        SessionState(context).reset()


def add_advances(sheet: RootSheet, amount: int) -> None:
    """Add `amount` to the advances of `sheet`, clamped to the valid range."""
    total = sheet.advances + amount
    sheet.advances = max(0, min(total, MAX_NUMBER))


def award_advance(sheet: RootSheet, drive: str) -> None:
    """Record `drive` as fulfilled this session, and give `sheet` an advance."""
    fulfilled = SessionState(sheet.context).fulfilled_drives
    fulfilled[sheet.id] = [*fulfilled[sheet.id], drive]
    add_advances(sheet, 1)


@CONDITIONS.register("can_pay_out")
def can_fulfil_drive(move_context: RootMoveContext, bound_hook: BoundHook) -> bool:
    """Return True if the hook's drive can still earn an advance."""
    return is_session_closing(move_context.context) or bound_hook.source in get_unfulfilled_drives(
        move_context.actor
    )


@EFFECTS.register("fulfil")
def fulfil_hook_drive(move_context: RootMoveContext, drive: str) -> None:
    """Award the actor an advance for `drive`, unless it was fulfilled this session."""
    sheet = move_context.actor
    finish_closing_session(sheet.context)
    if rule := get_unfulfilled_drives(sheet).get(drive):
        award_advance(sheet, drive)
        sheet.context.emit_speech(f"{sheet.name} advances for {rule.name}")


def fulfil_reputation_drives(sheet: RootSheet, directions: Collection[str]) -> list[str]:
    """Award the drives that Reputation changes in `directions` fulfil; return their names."""
    if directions:
        finish_closing_session(sheet.context)
    fulfilled = {
        key: drive
        for key, drive in get_unfulfilled_drives(sheet).items()
        if drive.fires_on in directions
    }
    for key in fulfilled:
        award_advance(sheet, key)
    return [drive.name for drive in fulfilled.values()]


@ACTIONS.register("fulfil_drive", access=Access.PLAYER, settles=RESUME_SESSION_END)
def fulfil_drive(context: RootContext, drives: Sequence[str] = ()) -> None:
    """Award each actor an advance for each of `drives`, asking for one if it is empty."""
    for sheet in map(require_vagabond, context.actors):
        claimed = list(dict.fromkeys(drives)) or [_ask_drive(sheet)]
        for key in claimed:
            name = context.pack.drives[key].name
            context.check_precondition(
                key in get_drives(sheet), f"{name} is not one of {sheet.name}'s drives."
            )
            is_fulfilled = key in get_drives(sheet) and key not in get_unfulfilled_drives(sheet)
            if is_fulfilled and not _confirm_new_session(sheet):
                context.fail_precondition(
                    f"{sheet.name} has already advanced for {name} this session."
                )
            award_advance(sheet, key)
        names = format_list(context.pack.drives[drive_id].name for drive_id in claimed)
        context.emit_speech(f"{sheet.name} advances for {names}")


def _confirm_new_session(sheet: RootSheet) -> bool:
    context = sheet.context
    if is_new_session := is_session_closing(context) and context.ask_confirmation(
        "new", "Is this a new session?", sheet
    ):
        finish_closing_session(context)
    return is_new_session


def _ask_drive(sheet: RootSheet) -> str:
    if not (drives := get_drives(sheet)):
        raise CommandRejectedError(f'{sheet.name} has no drives yet. Say "finish {sheet.name}".')
    text = f"{sheet.name}: {format_list((drive.name for drive in drives.values()), 'or')}?"
    return sheet.context.ask_choice("drive", text, build_entry_options(drives), sheet)


@ACTIONS.register("fulfil_nature", access=Access.PLAYER)
def fulfil_nature(context: RootContext, nature: str | None = None) -> None:
    """Clear each actor's nature track. `nature`, if given, must be the actor's."""
    for sheet in map(require_vagabond, context.actors):
        if nature:
            name = context.pack.natures[nature].name
            context.check_precondition(
                sheet.nature == nature, f"{name} is not {sheet.name}'s nature."
            )
        track = sheet.get_track(context.pack.nature_clears)
        outcome = f"clears all {track.label}" if track.marked else f"has no {track.label} to clear"
        context.emit_speech(f"{sheet.name} {outcome}")
        sheet.set(*track.path, "marked", value=0)


def get_unnamed_drives(sheet: RootSheet) -> list[str]:
    """Return the drives of `sheet` that must name a character and do not yet."""
    return [
        key for key, drive in get_drives(sheet).items() if drive.names and not sheet.drives[key]
    ]


def ask_drive_targets(sheet: RootSheet, is_transient: bool = True) -> None:
    """Ask for the character named by each drive of `sheet` that lacks one."""
    for key in get_unnamed_drives(sheet):
        text = f"Who is {sheet.name}'s {sheet.pack.drives[key].names}?"
        question = Question(
            key=key, text=text, respondent_id=sheet.id, kind="text", is_transient=is_transient
        )
        set_drive_target(sheet, key, sheet.context.ask_question(question))


def set_drive_target(sheet: RootSheet, drive: str, name: str) -> None:
    """Validate and store `name` as the character that `drive` refers to."""
    context, rule = sheet.context, sheet.pack.drives[drive]
    other = find_character(context, name)
    context.check_precondition(other != sheet, f"{sheet.name}'s {rule.names} must be someone else.")
    is_vagabond = other is not None and other.is_pc
    context.check_precondition(
        not (rule.npc_only and is_vagabond), f"{rule.name} cannot name a vagabond."
    )
    name = other.name if other else name
    context.emit_speech(f"{sheet.name}'s {rule.names} is {name}")
    sheet.drives[drive] = name


@ACTIONS.register("name_for_drive", access=Access.PLAYER, settles=RESUME_CREATION)
def assign_drive_target(
    context: RootContext, drive: str, name: str = "", other: str | None = None
) -> None:
    """Make the actor's `drive` refer to the sheet `other`, or else to `name`."""
    sheet = require_vagabond(context.actor)
    if drive not in get_drives(sheet):
        raise CommandRejectedError(
            f"{context.pack.drives[drive].name} is not one of {sheet.name}'s drives."
        )
    set_drive_target(sheet, drive, context.get_sheet(other).name if other else name)
