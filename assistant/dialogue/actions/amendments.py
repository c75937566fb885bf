"""Actions that extend the latest command: add to a roll, repeat a change, or overrule a refusal."""

from collections.abc import Mapping, Sequence
from typing import Literal

from assistant.dialogue.actions import revision
from assistant.dialogue.dispatcher import dispatch_command, overrule_commands
from assistant.dialogue.history import CommandRecord
from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.commands import ATTEMPT_ACTION_ID, Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.state import Json
from assistant.storage.entity_keys import LAST_CHANGE_KEY, LAST_MOVE_KEY

ACTIONS = ActionRegistry()


@ACTIONS.register(DialogueAction.REPEAT_CHANGE, access=Access.PLAYER, continues_exchange=True)
def repeat_change(turn: TurnContext, picked: str = "", **slots: Json) -> None:
    """Run the latest change again, for others or with new `slots`: "same for Nettle"."""
    if turn.dialogue_state.corrections.history_key != LAST_CHANGE_KEY:
        raise CommandRejectedError("There is no change to repeat. Say who, and what.")
    records, named_ids = (
        revision.get_correctable_records(turn, LAST_CHANGE_KEY),
        turn.command.character_ids,
    )
    if slots or len({record.character_ids for record in records}) > 1:
        records = revision.select_record(turn, records, picked)
    for record in records:
        if not slots.keys() <= turn.game.actions[record.command.action].parameters:
            raise CommandRejectedError("That doesn't fit the last change. Say who, and what.")
        command = revision.update_arguments(record.command, **slots)
        character_ids = named_ids or record.character_ids
        dispatch_command(turn, command.model_copy(update={"character_ids": character_ids}))


@ACTIONS.register(DialogueAction.AMEND, access=Access.PLAYER)
def amend_move(turn: TurnContext, added: Mapping[str, Sequence[Json]]) -> None:
    """Rerun the latest move with the items of `added` appended to its list arguments."""
    move = revision.get_latest_move(turn)
    corrections = turn.dialogue_state.corrections
    is_current = (corrections.history_key or corrections.previous_history_key) == LAST_MOVE_KEY
    if not is_current and not turn.snapshot.find_question(move.serial):
        turn.emit_speech(f"Back to {revision.format_record_label(turn, move)}")
    with turn.transaction.suppress_messages(move.execution.messages):
        _extend_attempt(turn, move, added)


@ACTIONS.register(DialogueAction.ADJUST_ROLL, access=Access.PLAYER, is_correction=True)
def adjust_roll(turn: TurnContext, amount: int = 1, sign: Literal[1, -1] = 1) -> None:
    """Add `amount` to the latest roll, or to that of a named character. `sign` -1 subtracts it."""

    def is_match(record: CommandRecord) -> bool:
        has_roll = record.execution.roll_preview or record.execution.dice_rolls
        return (
            bool(has_roll) and record.is_move and revision.is_about_named_characters(turn, record)
        )

    records = revision.find_latest_records(turn, is_match)
    if not records:
        raise CommandRejectedError("There is no roll to change.")
    _extend_attempt(turn, records[-1], {"modifiers": [sign * amount]})


def _extend_attempt(
    turn: TurnContext, move: CommandRecord, added: Mapping[str, Sequence[Json]]
) -> None:
    if move.command.action != ATTEMPT_ACTION_ID:
        raise CommandRejectedError("That cannot be added to this kind of roll.")
    arguments = {name: [*move.command.args.get(name, ()), *items] for name, items in added.items()}
    revision.rerun_command(turn, move, arguments, move.execution.answers)


@ACTIONS.register(DialogueAction.USE, access=Access.PLAYER, continues_exchange=True)
def use_on_latest_move(turn: TurnContext, usable: Sequence[Json]) -> None:
    """Apply the items or abilities `usable` to the latest move, after the fact."""
    move = revision.get_latest_move(turn)
    actor_id = move.execution.actor_id
    if actor_id and turn.command.character_ids and turn.command.character_ids != (actor_id,):
        name = turn.snapshot.get_name(actor_id)
        raise CommandRejectedError(f"The last roll was {name}'s. Say it with your own move.")
    if actor_id and any(roll.owner_id == actor_id for roll in move.execution.dice_rolls):
        turn.game.validate_late_use(
            turn.snapshot.create_context().get_sheet(actor_id), move.command
        )
    amend_move(turn, {"using": usable})


@ACTIONS.register(DialogueAction.OVERRULE, access=Access.GM, continues_exchange=True)
def overrule_precondition(turn: TurnContext) -> None:
    """Run the commands that a precondition rejected most recently."""
    if turn.is_overruling:
        return
    commands = turn.dialogue_state.corrections.pop_overridable_commands()
    if not commands:
        raise CommandRejectedError("There is no refusal to overrule.")
    overrule_commands(turn, commands)
