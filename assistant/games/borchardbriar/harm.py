"""Wounds, Fatigue, Shaken and injuries."""

from assistant.engine.actions.sheet_updates import validate_amount
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.prompts import ask_name
from assistant.engine.questions import ALWAYS, YES, build_yes_no_options
from assistant.engine.state import StatusClause
from assistant.games.borchardbriar.derived_stats import compute_toughness
from assistant.games.borchardbriar.sheet import (
    FATIGUE,
    INCAPACITATED,
    SHAKEN,
    WOUNDS,
    BorchardbriarContext,
    BorchardbriarSheet,
    FreshWounds,
)

ACTIONS = ActionRegistry()


def apply_damage(
    sheet: BorchardbriarSheet,
    damage: int,
    armor_piercing: int,
    is_shard: bool = False,
    should_soak: bool | None = None,
) -> None:
    """Apply Shaken and Wounds for `damage` against Toughness. `add_wounds` takes `should_soak`."""
    excess = damage - compute_toughness(sheet, armor_piercing, is_shard)
    if excess < 0:
        sheet.context.emit_speech(f"{sheet.name} is unharmed")
        return
    wound_count = max(excess // sheet.pack.base.raise_step, int(sheet.conditions[SHAKEN]))
    sheet.set_condition(SHAKEN)
    if wound_count:
        add_wounds(sheet, wound_count, should_soak)
    else:
        sheet.context.emit_speech(f"{sheet.name} is Shaken")


def add_wounds(sheet: BorchardbriarSheet, count: int, should_soak: bool | None = None) -> None:
    """Add `count` Wounds, and enqueue a Soak if `should_soak` is True. If it is None, offer one.

    The Wounds apply immediately and a Soak removes them, so an unanswered offer blocks nothing.
    """
    previous_count = sheet.get_track(WOUNDS).marked
    if not sheet.conditions[INCAPACITATED]:
        sheet.fresh_wounds = FreshWounds(count=count, before=previous_count)
    set_harm_level(sheet, WOUNDS, previous_count + count)
    if not sheet.is_pc and not sheet.conditions[INCAPACITATED]:
        sheet.context.emit_speech(f"{sheet.name} is hurt")
    if should_soak or (should_soak is None and _offer_soak(sheet)):
        sheet.enqueue_attempt("soak")


def _offer_soak(sheet: BorchardbriarSheet) -> bool:
    context = sheet.context
    if not (sheet.bennies and sheet.fresh_wounds):
        return False
    if default_answer := context.get_default_answer("soak", sheet):
        return default_answer == ALWAYS
    # With several targets, a question would block the rest. Each can still say "I soak".
    if len(context.command.character_ids) > 1:
        return False
    options = build_yes_no_options(no_aliases=["I'll take it"])
    return (
        context.ask_choice(
            "soak", "Soak?", options, context.get_respondent(sheet), is_transient=True
        )
        == YES
    )


def set_harm_level(sheet: BorchardbriarSheet, track_id: str, level: int) -> None:
    """Mark `level` boxes of `track_id`. A level beyond its size incapacitates the character."""
    track = sheet.get_track(track_id)
    track.set_marked(level)
    if level > track.size:
        sheet.set_condition(INCAPACITATED)
        sheet.overflowed_tracks = sorted({*(sheet.overflowed_tracks or ()), track_id})
        sheet.context.emit_speech(f"{sheet.name} is Incapacitated")


def clear_overflow(sheet: BorchardbriarSheet, track_id: str) -> bool:
    """Remove `track_id` from the causes of Incapacitated, and return True if it was one.

    The condition ends unless the other track has also overflowed.
    """
    causes = sheet.overflowed_tracks
    if causes is None:
        causes = [track_id]
    if (
        not sheet.conditions[INCAPACITATED]
        or sheet.get_track(track_id).free_count
        or track_id not in causes
    ):
        return False
    other_causes = [cause for cause in causes if cause != track_id]
    sheet.overflowed_tracks = other_causes or None
    sheet.set_condition(INCAPACITATED, bool(other_causes))
    return True


def add_fatigue(sheet: BorchardbriarSheet, levels: int) -> None:
    """Add `levels` of Fatigue."""
    set_harm_level(sheet, FATIGUE, sheet.get_track(FATIGUE).marked + levels)


def heal_levels(sheet: BorchardbriarSheet, track_id: str, amount: int | None) -> None:
    """Clear `amount` levels of `track_id`, or all if it is None. Incapacitated counts as one."""
    track = sheet.get_track(track_id)
    had_overflow = clear_overflow(sheet, track_id)
    if not (had_overflow or track.marked):
        sheet.emit_status(f"{sheet.name} has no {track.label} to clear")
    track.clear(None if amount is None else amount - had_overflow)
    sheet.fresh_wounds = None
    if had_overflow:
        name = sheet.name
        status = "still Incapacitated" if sheet.conditions[INCAPACITATED] else "back up"
        sheet.context.emit_speech(f"{name} is {status}")


@ACTIONS.register("clear", access=Access.PLAYER, is_override=True)
def clear_track(context: BorchardbriarContext, track: str, amount: int | None = 1) -> None:
    """Clear `amount` levels of each actor's `track`, or all if it is None."""
    validate_amount(amount)
    for sheet in context.actors:
        heal_levels(sheet, track, amount)


@ACTIONS.register("set_track", access=Access.PLAYER, is_override=True, quantity_parameter="value")
def set_track(context: BorchardbriarContext, track: str, value: int) -> None:
    """Set each actor's `track` to `value`, ending any Incapacitated that it caused."""
    for sheet in context.actors:
        boxes = sheet.get_track(track)
        if not 0 <= value <= boxes.size:
            raise CommandRejectedError(
                f"That is off the end of {sheet.name}'s {boxes.label} track."
            )
        clear_overflow(sheet, track)
        sheet.fresh_wounds = None
        boxes.set_marked(value)


@ACTIONS.register("take_damage", access=Access.PLAYER)
def take_damage(
    context: BorchardbriarContext,
    amount: int,
    ap: int = 0,
    soak: bool | None = None,
    by: str | None = None,
) -> None:
    """Deal `amount` damage with `ap` armor piercing to each actor. `by` is the source's id."""
    context.change_reason += f" from {context.get_sheet(by).name}" if by else ""
    for sheet in context.actors:
        apply_damage(sheet, amount, ap, should_soak=soak)


@ACTIONS.register("set_condition", access=Access.PLAYER)
def set_condition(context: BorchardbriarContext, condition: str, on: bool = True) -> None:
    """Add `condition` to each actor, or remove it if `on` is False."""
    name = context.pack.conditions[condition].name
    for sheet in context.actors:
        sheet.set_condition(condition, on)
        if not sheet.conditions[INCAPACITATED]:
            sheet.overflowed_tracks = None
        context.emit_speech(f"{sheet.name} is {'' if on else 'no longer '}{name}")


@ACTIONS.register("injure", access=Access.PLAYER)
def add_injury(context: BorchardbriarContext, injury: str) -> None:
    """Add the free-text `injury` to the actor."""
    sheet = context.actor
    sheet.append_entry(
        BorchardbriarSheet.injuries, injury, StatusClause(sheet.name, f"injured: {injury}")
    )


@ACTIONS.register("drop_injury", access=Access.PLAYER)
def remove_injury(context: BorchardbriarContext, injury: str = "") -> None:
    """Remove the actor's injury whose text contains `injury`, with no roll and no cost."""
    sheet = context.actor
    matches = [text for text in sheet.injuries if injury.casefold() in text.casefold()]
    if not matches:
        raise CommandRejectedError(f"{sheet.name} has no {'such ' if injury else ''}injury.")
    chosen_injury = ask_name(sheet, "injury", matches, "Which:")
    sheet.remove_entry(
        BorchardbriarSheet.injuries,
        chosen_injury,
        StatusClause(sheet.name, f"mended: {chosen_injury}"),
    )
