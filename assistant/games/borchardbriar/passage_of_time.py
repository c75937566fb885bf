"""What expires or refreshes with a scene, a day, a session or a lunar cycle."""

from assistant.engine.actions import downtime
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.formatting import format_number, format_quantity
from assistant.games.borchardbriar.accord import set_accord
from assistant.games.borchardbriar.cell import Cell
from assistant.games.borchardbriar.edges import bank_dice
from assistant.games.borchardbriar.initiative import reset_initiative
from assistant.games.borchardbriar.sheet import (
    LOST,
    BorchardbriarContext,
    BorchardbriarSheet,
    list_characters,
)

ACTIONS = ActionRegistry()


def expire_scene_effects(context: BorchardbriarContext) -> None:
    """End initiative, the Beast Within and every condition that lasts a scene."""
    reset_initiative(context)
    for sheet in list_characters(context):
        if sheet.beast_edges or sheet.beast_abilities:
            sheet.emit_status(f"{sheet.name}'s Beast Within fades")
        sheet.beast_edges = []
        sheet.beast_abilities = []
        sheet.fresh_wounds = None
        sheet.action_counts = None
        for condition_id, condition in context.pack.conditions.items():
            if condition.scene:
                sheet.set_condition(condition_id, is_active=False)


def refresh_session(context: BorchardbriarContext) -> None:
    """Reset all Bennies, banked dice and once-a-session features."""
    Cell(context).bennies_spent = None
    for sheet in list_characters(context):
        sheet.bennies = sheet.starting_bennies
        sheet.banked_dice = None
        sheet.reset_feature_uses("session")
    context.emit_speech("Everyone's Bennies are refreshed", is_about_band=True)


@ACTIONS.register("start_session", access=Access.GM)
def start_session(context: BorchardbriarContext) -> None:
    """Refresh the session's resources, and bank the dice of each Balladeer."""
    refresh_session(context)
    for sheet in context.list_band():
        if sheet.has_feature("balladeer"):
            bank_dice(sheet)


@ACTIONS.register("new_day", access=Access.GM, is_override=True)
def start_day(context: BorchardbriarContext) -> None:
    """Reset once-a-day features and the count of shots drunk."""
    context.emit_speech("A new day")
    for sheet in list_characters(context):
        sheet.reset_feature_uses("day")
        sheet.shots_drunk = 0


@ACTIONS.register("advance_time", access=Access.GM, is_override=True)
def advance_time(context: BorchardbriarContext, amount: int = 1, unit: str = "") -> None:
    """Pass `amount` of `unit`, including each whole lunar cycle in it."""
    downtime.advance_time(context, amount, unit)
    minutes = downtime.compute_minutes(amount, unit) or 0
    if cycle_count := minutes // downtime.MINUTES_BY_UNIT["moon"]:
        pass_lunar_cycles(context, cycle_count)


@ACTIONS.register("pass_moons", access=Access.GM)
def pass_lunar_cycles(context: BorchardbriarContext, amount: int = 1) -> None:
    """Pass `amount` whole cycles that began after any loss. Each restores one Accord."""
    context.emit_speech(f"{format_quantity(amount, 'lunar cycle')} on")
    for sheet in context.list_sheets():
        _end_lunar_cycle(sheet, amount)


@ACTIONS.register("full_moon", access=Access.GM)
def resolve_full_moon(context: BorchardbriarContext) -> None:
    """End the current cycle. Each character who lost no Accord in it regains one."""
    context.emit_speech("Full moon")
    for sheet in context.list_sheets():
        _end_lunar_cycle(sheet, 0 if sheet.has_lost_accord else 1)


@ACTIONS.register("turn_of_season", access=Access.GM)
def resolve_season_change(context: BorchardbriarContext) -> None:
    """Restore one Accord to each character who lost none in the current lunar cycle."""
    context.emit_speech("The sun turns")
    for sheet in context.list_sheets():
        if not sheet.has_lost_accord:
            set_accord(sheet, sheet.accord + 1)


def _end_lunar_cycle(sheet: BorchardbriarSheet, accord_gain: int) -> None:
    if sheet.conditions[LOST]:
        sheet.set_condition(LOST, is_active=False)
        sheet.context.emit_speech(f"{sheet.name} returns")
    elif sheet.has_lost_accord and (not accord_gain or sheet.accord >= sheet.accord_ceiling):
        sheet.context.emit_speech(f"{sheet.name} stays at Accord {format_number(sheet.accord)}")
    sheet.has_lost_accord = False
    set_accord(sheet, sheet.accord + accord_gain)
