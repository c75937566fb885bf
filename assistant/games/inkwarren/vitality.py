"""Damage and recovery: Endurance, Armor, Shield and Breath."""

from math import ceil

from assistant.engine.actions.downtime import get_resting_sheets
from assistant.engine.actions.sheet_updates import validate_amount
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list, format_number
from assistant.engine.freeform.pools import Pool, change_pool, set_pool
from assistant.engine.questions import SOAK_QUESTION_KEY, Option
from assistant.games.inkwarren.battle import add_shield_timers, is_in_battle, require_battle
from assistant.games.inkwarren.pack_schema import ARMOR, BREATH, ENDURANCE, SHIELD
from assistant.games.inkwarren.sheet import InkwarrenContext, InkwarrenSheet
from assistant.games.inkwarren.table_state import BattleState
from assistant.games.inkwarren.turns import TurnBudget

ACTIONS = ActionRegistry()

PHYSICAL_DAMAGE_KIND = "physical"


@ACTIONS.register("take_damage", access=Access.PLAYER)
def take_damage(
    context: InkwarrenContext,
    amount: int,
    kind: str = PHYSICAL_DAMAGE_KIND,
    armor: int | None = None,
    shield: int | None = None,
    by: str | None = None,
) -> None:
    """Deal `amount` damage of `kind` to each actor. `by` is the sheet id of the source.

    `armor` and `shield` are the points spent against it. If both are None, they are offered.
    """
    validate_amount(amount)
    _record_source(context, by)
    declared_points = {SHIELD: shield, ARMOR: armor}
    if kind != PHYSICAL_DAMAGE_KIND and (armor or shield):
        context.emit_speech(f"{'Armor' if armor else 'Shield'} can't stop {kind} damage")
    for sheet in context.actors:
        damage = (
            _absorb_damage(sheet, amount, declared_points)
            if kind == PHYSICAL_DAMAGE_KIND
            else amount
        )
        endurance = Pool(sheet, ENDURANCE)
        if not sheet.is_pc:
            context.emit_speech(
                f"{sheet.name} is {'hit' if damage < endurance.current else 'Defeated'}"
            )
        elif not damage:
            context.emit_speech(f"No damage gets through to {sheet.display_name}")
        elif not endurance.current:
            context.emit_speech(f"{sheet.name} has no Endurance left")
        lost_points = min(damage, endurance.current)
        endurance.add_points(-damage)
        is_soakable = kind == PHYSICAL_DAMAGE_KIND and lost_points
        sheet.fresh_damage = [damage, lost_points] if is_soakable else None


@ACTIONS.register("soak_after", access=Access.PLAYER, answers_key=SOAK_QUESTION_KEY)
def soak_fresh_damage(context: InkwarrenContext, amount: int | None = None) -> None:
    """Spend `amount` Armor, or as much as helps, against the actor's latest physical damage."""
    validate_amount(amount)
    sheet = context.actor
    if not sheet.fresh_damage:
        raise CommandRejectedError(f"{sheet.name} has no damage to stop.")
    (damage, lost_points), armor = sheet.fresh_damage, Pool(sheet, ARMOR)
    useful_points = ceil(damage / context.pack.armor_stops)
    points = _choose_points(armor, damage, min(amount or armor.current, useful_points))
    if not points:
        raise CommandRejectedError(f"{sheet.name} has no Armor left.")
    damage = max(0, damage - points * context.pack.armor_stops)
    context.emit_speech(f"{sheet.name} spends Armor")
    armor.add_points(-points)
    Pool(sheet, ENDURANCE).add_points(max(0, lost_points - damage))
    sheet.fresh_damage = [damage, min(damage, lost_points)] if damage else None


@ACTIONS.register("heal", access=Access.PLAYER)
def heal_endurance(context: InkwarrenContext, amount: int, by: str | None = None) -> None:
    """Restore `amount` Endurance to each actor. `by` is the sheet id of the healer."""
    _record_source(context, by)
    change_pool(context, ENDURANCE, 1, amount)


def _record_source(context: InkwarrenContext, source_id: str | None) -> None:
    """Append the name of `source_id` to the reason that the journal records."""
    context.change_reason += f" from {context.get_sheet(source_id).name}" if source_id else ""


def _choose_points(pool: Pool[InkwarrenSheet], damage: int, declared_points: int | None) -> int:
    """Return the points of `pool` to spend. No prompt or error reveals a foe's numbers."""
    sheet, context = pool.sheet, pool.sheet.context
    if declared_points is not None:
        if declared_points > pool.current and sheet.is_pc:
            raise CommandRejectedError(
                f"{sheet.name} has {format_number(pool.current)} {pool.label}."
            )
        return min(declared_points, pool.current)
    max_points = min(pool.current, ceil(damage / context.pack.armor_stops))
    if not max_points:
        return 0
    if not sheet.is_pc:
        text = f"Does {sheet.name} spend {pool.label}?"
        is_spent = context.ask_confirmation(SOAK_QUESTION_KEY, text, sheet, is_optional=True)
        if is_spent:
            context.emit_speech(f"{sheet.display_name} spends {pool.label}")
        return max_points if is_spent else 0
    prompt = f"{sheet.name}, how much {pool.label}? Up to {format_number(max_points)}."
    offer_text = f"Against {format_number(damage)} damage, {prompt}"
    filler_words = (pool.id, "armour")
    is_answered = context.has_prior_answer(SOAK_QUESTION_KEY)
    points = context.ask_count(
        SOAK_QUESTION_KEY, prompt, sheet, max_points, filler_words, offer_text
    )
    if is_answered and not points and pool.id == ARMOR:
        endurance = max(0, Pool(sheet, ENDURANCE).current - damage)
        context.emit_speech(f"{sheet.name} spends no Armor: Endurance {format_number(endurance)}")
    return points


def _absorb_damage(
    sheet: InkwarrenSheet, damage: int, declared_points: dict[str, int | None]
) -> int:
    """Spend Shield and Armor against `damage`, and return the damage that remains."""
    should_ask = all(points is None for points in declared_points.values())
    for pool_id, points in declared_points.items():
        pool = Pool(sheet, pool_id)
        spent_points = _choose_points(pool, damage, None if should_ask else points or 0)
        pool.add_points(-spent_points)
        damage = max(0, damage - spent_points * sheet.pack.armor_stops)
    return damage


@ACTIONS.register("gain_timed_shield", access=Access.PLAYER)
def gain_timed_shield(context: InkwarrenContext, amount: int = 1, rounds: int = 1) -> None:
    """Give each actor `amount` Shield that expires after `rounds` rounds."""
    require_battle(context)
    validate_amount(min(amount, rounds))
    for sheet in context.actors:
        shield = Pool(sheet, SHIELD)
        expiry_round = BattleState(context).round_number + rounds
        add_shield_timers(sheet, [expiry_round] * min(amount, shield.limit - shield.current))
        shield.add_points(amount)


@ACTIONS.register("breathe", access=Access.PLAYER)
def request_breath(context: InkwarrenContext) -> None:
    """Take a Breath. In a Battle it costs a Heartbeat, unless an exploit grants it."""
    options = (
        Option(id="own", label="For a Heartbeat", aliases=("my own",)),
        Option(id="granted", label="From an exploit", aliases=("free", "an ally")),
    )
    prompt = "For a Heartbeat, or from an exploit?"
    has_turn = is_in_battle(context) and context.actors[0].is_pc
    if has_turn and context.ask_choice("source", prompt, options, context.actors[0]) == "own":
        for sheet in context.actors:
            TurnBudget(sheet).spend_and_show("heartbeats")
    take_breath(context)


def take_breath(context: InkwarrenContext) -> None:
    """Spend one Breath of each actor to restore a fraction of their maximum Endurance."""
    for sheet in context.actors:
        breath, endurance = Pool(sheet, BREATH), Pool(sheet, ENDURANCE)
        context.check_precondition(breath.current, f"{sheet.name} has no Breath left.")
        context.check_precondition(
            endurance.current < endurance.limit, f"{sheet.name}'s Endurance is full."
        )
        endurance.add_points((endurance.maximum or 0) // context.pack.breath_divisor)
        breath.add_points(-1)


def _require_no_battle(context: InkwarrenContext) -> None:
    context.check_precondition(not is_in_battle(context), "That has to wait until the Battle ends.")


@ACTIONS.register("bandage_up", access=Access.PLAYER)
def bandage_up(context: InkwarrenContext) -> None:
    """Take a Breath outside a Battle."""
    _require_no_battle(context)
    take_breath(context)


@ACTIONS.register("tend_to_gear", access=Access.PLAYER)
def tend_to_gear(context: InkwarrenContext) -> None:
    """Restore each actor's Armor outside a Battle."""
    _require_no_battle(context)
    set_pool(context, ARMOR)


@ACTIONS.register("long_rest", access=Access.PLAYER)
def take_long_rest(context: InkwarrenContext) -> None:
    """Restore each actor's Breath outside a Battle."""
    _require_no_battle(context)
    set_pool(context, BREATH)


@ACTIONS.register("rest", access=Access.PLAYER, is_override=True)
def take_rest(context: InkwarrenContext, lodging: str = "", duration: str = "") -> None:
    """Take a long rest, which is the only kind, whatever its `lodging` and `duration`."""
    _require_no_battle(context)
    sheets = get_resting_sheets(context)
    context.emit_speech(
        f"A long rest: full Breath for {format_list(sheet.name for sheet in sheets)}"
    )
    _refill_breath(sheets)


@ACTIONS.register("rest_the_band", access=Access.GM)
def rest_band(context: InkwarrenContext) -> None:
    """Restore the Breath of every woodlander who is present, outside a Battle."""
    _require_no_battle(context)
    context.emit_speech("Everyone's Breath is full", is_about_band=True)
    _refill_breath(context.list_band())


def _refill_breath(sheets: list[InkwarrenSheet]) -> None:
    for sheet in sheets:
        breath = Pool(sheet, BREATH)
        breath.set_current(breath.maximum or breath.current, is_spoken=False)
