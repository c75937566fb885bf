"""Battles: their rounds, and the shared pools of Momentum and Doubt."""

from assistant.engine.actions.foes import dismiss_foes
from assistant.engine.commands import Access, ActionRegistry, Attempt
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_number
from assistant.engine.freeform.house_rules import get_house_rule, get_or_ask_house_rule
from assistant.engine.freeform.pools import Pool
from assistant.games.inkwarren.pack_schema import SHIELD
from assistant.games.inkwarren.sheet import InkwarrenContext, InkwarrenSheet, list_combatants
from assistant.games.inkwarren.table_state import DOUBT, MOMENTUM, BattleState, TableState

ACTIONS = ActionRegistry()

STARTING_MOMENTUM_RULE = "Starting Momentum"
OBJECTIVE_MOMENTUM_RULE = "Momentum for an objective"
VOICE_DOUBT_RULE = "Doubt for calling on the Voice"


def is_in_battle(context: InkwarrenContext) -> bool:
    """Return True if a Battle is in progress."""
    return BattleState(context).round_number > 0


def require_battle(context: InkwarrenContext) -> None:
    """Reject the command unless a Battle is in progress."""
    if not is_in_battle(context):
        raise CommandRejectedError('No Battle is on. Say "start a Battle" first.')


def require_shared_points(context: InkwarrenContext, pool_id: str, amount: int) -> None:
    """Reject the command unless the shared pool `pool_id` holds at least `amount`."""
    if pool_id == MOMENTUM:
        require_battle(context)
    available = TableState(context).get_pool(pool_id)
    reason = (
        f"That needs {format_number(amount)} {pool_id.title()}, "
        f"and there is {format_number(available)}."
    )
    context.check_precondition(amount <= available, reason)


@ACTIONS.register("change_shared", access=Access.PLAYER)
def change_shared_pool(
    context: InkwarrenContext, pool: str, amount: int = 1, sign: int = 1
) -> None:
    """Add `sign * amount` to the shared `pool`."""
    require_shared_points(context, pool, -sign * amount)
    set_shared_pool(context, pool, max(0, TableState(context).get_pool(pool) + sign * amount))


@ACTIONS.register("set_shared", access=Access.GM, quantity_parameter="value")
def set_shared_pool(context: InkwarrenContext, pool: str, value: int) -> None:
    """Set the shared `pool` to `value`. Momentum exists only in a Battle."""
    if pool == MOMENTUM:
        require_battle(context)
    TableState(context).set_pool(pool, value)
    context.emit_speech(f"{pool.title()} {format_number(value)}")


@ACTIONS.register("spend_doubt", access=Access.GM)
def spend_doubt(context: InkwarrenContext, amount: int = 1) -> None:
    """Subtract `amount` from Doubt."""
    change_shared_pool(context, DOUBT, amount, -1)


@ACTIONS.register("read_shared", access=Access.QUERY)
def read_shared_pool(context: InkwarrenContext, pool: str) -> None:
    """Report the points in the shared `pool`."""
    context.emit_speech(f"{pool.title()} {format_number(TableState(context).get_pool(pool))}")


def call_on_the_voice(context: InkwarrenContext, _attempt: Attempt) -> None:
    """Add the Doubt that the house rule sets, and prompt the GM for the Voice's aid."""
    name = context.actor.name
    doubt = get_or_ask_house_rule(context, VOICE_DOUBT_RULE, "How much Doubt does that build?")
    change_shared_pool(context, DOUBT, doubt)
    context.emit_gm_prompt(f"What aid does the Voice give {name}?")


@ACTIONS.register("start_battle", access=Access.GM)
def start_battle(context: InkwarrenContext) -> None:
    """Start a Battle in round one, with the Momentum that the house rule sets or none."""
    if is_in_battle(context):
        raise CommandRejectedError('A Battle is already on. Say "end the Battle" first.')
    BattleState(context).start()
    context.emit_speech("Battle, round one")
    set_shared_pool(context, MOMENTUM, get_house_rule(context, STARTING_MOMENTUM_RULE) or 0)


@ACTIONS.register("read_round", access=Access.QUERY)
def read_round(context: InkwarrenContext) -> None:
    """Report the round number."""
    require_battle(context)
    context.emit_speech(f"Round {format_number(BattleState(context).round_number)}")


@ACTIONS.register("end_round", access=Access.GM)
def end_round(context: InkwarrenContext) -> None:
    """Start the next round: reset the turns, add one Momentum and expire timed Shield."""
    require_battle(context)
    battle = BattleState(context)
    next_round = battle.round_number + 1
    battle.round_number = next_round
    battle.clear_turns()
    context.emit_speech(f"Round {format_number(next_round)}")
    change_shared_pool(context, MOMENTUM)
    for sheet in list_combatants(context):
        if expired_points := battle.shield_timers[sheet.id].count(next_round):
            Pool(sheet, SHIELD).add_points(-expired_points)


def add_shield_timers(sheet: InkwarrenSheet, expiry_rounds: list[int]) -> None:
    """Record one timed point of Shield on `sheet` for each of `expiry_rounds`."""
    timers = BattleState(sheet.context).shield_timers
    current_rounds = timers[sheet.id]
    if expiry_rounds:
        timers[sheet.id] = sorted(current_rounds + expiry_rounds)


def remove_shield_timers(sheet: InkwarrenSheet, count: int) -> None:
    """Delete the `count` Shield timers of `sheet` that would expire first."""
    timers = BattleState(sheet.context).shield_timers
    if current_rounds := timers[sheet.id]:
        timers[sheet.id] = current_rounds[count:]


@ACTIONS.register("end_battle", access=Access.GM, ends_scene=True)
def end_battle(context: InkwarrenContext) -> None:
    """End the Battle, dismiss the foes, and discard Momentum and all Shield."""
    require_battle(context)
    battle = BattleState(context)
    context.emit_speech("The Battle is over")
    context.add_note(f"A Battle ended in round {format_number(battle.round_number)}")
    battle.delete()
    dismiss_foes(context)
    TableState(context).set_pool(MOMENTUM, None)
    for sheet in list_combatants(context):
        Pool(sheet, SHIELD).set_current(0)


@ACTIONS.register("complete_objective", access=Access.GM)
def complete_objective(context: InkwarrenContext, amount: int | None = None) -> None:
    """Add `amount` Momentum. It defaults to the house rule, or to one."""
    change_shared_pool(
        context, MOMENTUM, amount or get_house_rule(context, OBJECTIVE_MOMENTUM_RULE) or 1
    )
