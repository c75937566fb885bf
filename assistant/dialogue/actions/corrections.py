"""Actions that correct the latest command. A corrected roll keeps its dice."""

from collections.abc import Mapping, Sequence

from assistant.dialogue import questioning
from assistant.dialogue.actions import revision
from assistant.dialogue.actions.learning import learn_from_correction
from assistant.dialogue.dispatcher import dispatch_command, redirect_command, start_game_command
from assistant.dialogue.history import CommandRecord, get_recent_commands
from assistant.dialogue.ids import DialogueAction, QuestionPurpose
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.commands import ATTEMPT_ACTION_ID, Access, ActionRegistry, Command
from assistant.engine.errors import CommandRejectedError
from assistant.engine.state import Json

ACTIONS = ActionRegistry()

_AMOUNT_SLOT, _TRACK_SLOT = "amount", "track"


@ACTIONS.register(DialogueAction.REPLACE, access=Access.PLAYER, continues_exchange=True)
def revert_replaced_commands(
    turn: TurnContext, commands: Sequence[Json] = (), only_a_slip: bool = False
) -> None:
    """Revert the latest commands that `commands`, which run next, replace: "no, Hob marks three".

    With `only_a_slip`, revert only a command that differs from its replacement in one slot.
    """
    replacements = list(map(Command.model_validate, commands))
    action_ids = {command.action for command in replacements}
    history_key = turn.dialogue_state.corrections.history_key
    records = get_recent_commands(turn.snapshot.state, history_key)
    if only_a_slip and not _is_single_slot_correction(turn, records, replacements):
        return
    if not any(record.command.action in action_ids for record in records):
        return
    records = revision.get_correctable_records(turn, history_key)
    records = [record for record in records if record.command.action in action_ids]
    recorded_action_ids = {record.command.action for record in records}
    replacements = [command for command in replacements if command.action in recorded_action_ids]
    if len(replacements) < len(records):
        closest = [_find_closest_record(records, command) for command in replacements]
        records = [record for record in records if record in closest]
    for record in reversed(records):
        revision.revert_command(turn, record, replacements[0].character_ids)


def _is_single_slot_correction(
    turn: TurnContext, records: Sequence[CommandRecord], replacements: Sequence[Command]
) -> bool:
    """An apology may be mere politeness, so it corrects only a command that it nearly repeats."""
    if len(records) != 1 or len(replacements) != 1 or records[0].seat_id != turn.seat_id:
        return False
    record, replacement = records[0], replacements[0]
    old_args, new_args = record.command.args, replacement.args
    changed_count = sum(old_args.get(name) != new_args.get(name) for name in old_args | new_args)
    has_new_actor = record.character_ids != (
        replacement.character_ids or (replacement.default_actor_id,)
    )
    return changed_count + has_new_actor <= 1


def _find_closest_record(records: Sequence[CommandRecord], command: Command) -> CommandRecord:
    """Return the record that is most similar to `command`. Reject a tie."""

    def compute_similarity(record: CommandRecord) -> tuple[bool, int]:
        has_same_actor = record.character_ids == command.character_ids
        has_same_topics = revision.get_topics(record.command) == revision.get_topics(command)
        return record.command.action == command.action, has_same_actor + has_same_topics

    best, runner_up, *_ = sorted(records, key=compute_similarity, reverse=True)
    if compute_similarity(best) == compute_similarity(runner_up):
        raise CommandRejectedError(revision.AMBIGUOUS_CORRECTION_MESSAGE)
    return best


@ACTIONS.register(DialogueAction.CORRECT_MOVE, access=Access.PLAYER, is_correction=True)
def correct_move(turn: TurnContext, move: str, picked: str = "", old: str = "") -> None:
    """Replace the proposed or latest move with the trigger `move`, or else attempt that trigger.

    The speaker's own move is preferred. `old` is the trigger to replace, if it was said.
    """
    pending = questioning.find_likeliest_question(turn)
    if pending and pending.has_purpose(QuestionPurpose.CHOOSE_MOVE, QuestionPurpose.CONFIRM_MOVE):
        command = pending.proposed_commands[0]
        learn_from_correction(turn, move, _get_trigger(command))
        dispatch_command(turn, revision.update_arguments(command, trigger=move))
    elif records := _find_moves_to_replace(turn, old):
        _replace_trigger(turn, records, move, picked)
    else:
        learn_from_correction(turn, move, move)
        redirect_command(turn, ATTEMPT_ACTION_ID, args={"trigger": move})


def _find_moves_to_replace(turn: TurnContext, old_trigger: str) -> list[CommandRecord]:
    def is_match(record: CommandRecord) -> bool:
        return (
            record.command.action == ATTEMPT_ACTION_ID
            and old_trigger in ("", _get_trigger(record.command))
            and revision.is_about_named_characters(turn, record)
        )

    own_records = revision.find_latest_records(
        turn, lambda record: is_match(record) and turn.speaker_id in record.character_ids
    )
    return own_records or revision.find_latest_records(turn, is_match)


def _replace_trigger(
    turn: TurnContext, records: list[CommandRecord], trigger: str, selected_serial: str
) -> None:
    if len({_get_trigger(record.command) for record in records}) > 1:
        records = revision.select_record(turn, records, selected_serial)
    for record in reversed(records):
        learn_from_correction(turn, trigger, _get_trigger(record.command))
        revision.revert_command(turn, record, record.character_ids)
    for record in records:
        command = revision.update_arguments(record.resolved_command, trigger=trigger, using=[])
        start_game_command(turn, command)


def _get_trigger(attempt_command: Command) -> str:
    return str(attempt_command.args["trigger"])


@ACTIONS.register(DialogueAction.CORRECT_SLOTS, access=Access.PLAYER, is_correction=True)
def correct_slots(
    turn: TurnContext, picked: str = "", tally: str = "", old: int | str = "", **slots: Json
) -> None:
    """Rerun the latest change that takes the new `slots`: "no, three".

    `tally` limits it to that counter, and `old` to a change that had that amount or track.
    """
    if not revision.find_latest_records(turn, lambda record: not record.is_move):
        raise CommandRejectedError(revision.NOTHING_TO_CORRECT_MESSAGE)

    def is_match(record: CommandRecord) -> bool:
        return (
            not record.is_move
            and revision.is_about_named_characters(turn, record)
            and (not tally or _changes_tally(turn, record.command, tally))
            and old in ("", *_get_slot_values(turn, record.command))
            and bool(_map_slots_to_arguments(turn, record.command, slots))
        )

    records = revision.find_latest_records(turn, is_match)
    if not records:
        raise CommandRejectedError("That doesn't fit the last change. Say undo, then say it again.")
    # "Two injury" corrects the change to injury, but a bare "injury" corrects another track.
    likely_records = [
        record
        for record in records
        if (slots.get(_TRACK_SLOT) in revision.get_topics(record.command))
        == (_AMOUNT_SLOT in slots)
    ]
    for record in revision.select_record(turn, likely_records or records, picked):
        arguments = _map_slots_to_arguments(turn, record.command, slots)
        revision.rerun_command(turn, record, arguments, prior_answers={})


def _get_slot_values(turn: TurnContext, command: Command) -> list[Json]:
    """Return the amount of `command`, which is one unless it was said, and its topics."""
    amount = command.args.get(turn.game.actions[command.action].quantity_parameter, 1)
    return [amount, *revision.get_topics(command)]


def _changes_tally(turn: TurnContext, command: Command, tally: str) -> bool:
    return tally in (turn.game.actions[command.action].tally, *revision.get_topics(command))


def _map_slots_to_arguments(
    turn: TurnContext, command: Command, slots: Mapping[str, Json]
) -> dict[str, Json]:
    """Return `slots` as arguments for the action of `command`, or {} if it does not take them."""
    action = turn.game.actions[command.action]
    arguments = dict(slots)
    if _AMOUNT_SLOT in slots and action.quantity_parameter in command.args:
        arguments[action.quantity_parameter] = arguments.pop(_AMOUNT_SLOT)
    return arguments if arguments.keys() <= action.parameters else {}


@ACTIONS.register(DialogueAction.CORRECT_SOMETHING, access=Access.QUERY, is_correction=True)
def explain_corrections(turn: TurnContext) -> None:
    """Reply to "that's wrong", which gives no replacement, with the ways to correct a turn."""
    turn.emit_speech('Say "undo", or "no, I meant" and what you meant')


@ACTIONS.register(DialogueAction.CORRECT_DICE, access=Access.PLAYER, is_correction=True)
def handle_unexpected_dice(turn: TurnContext) -> None:
    """Use dice that no roll awaits for a move that was just suggested, or else reject them."""
    if not (turn.dialogue_state.suggestions.predictions and turn.dialogue_state.unaddressed_count):
        raise CommandRejectedError(
            'No roll is waiting for dice. Say what you do, or "no, I rolled" to fix the last.'
        )
    character_ids = (turn.speaker_id,) if turn.speaker_id else ()
    redirect_command(turn, DialogueAction.ROLL_IT, character_ids=character_ids)


@ACTIONS.register(DialogueAction.REPLACE_DICE, access=Access.PLAYER, continues_exchange=True)
def replace_reported_dice(turn: TurnContext) -> None:
    """Rerun the latest move with newly reported dice, unless the engine rolled it."""
    pending = turn.snapshot.find_question(turn.dialogue_state.questions.current_id)
    if pending and pending.question.kind == "dice":
        redirect_command(turn, DialogueAction.REPORT_DICE)
        return
    move = revision.get_latest_move(turn)
    if not any(roll.is_reported for roll in move.execution.dice_rolls):
        raise CommandRejectedError("I rolled those dice, so they stand.")
    revision.rerun_command(turn, move, arguments={}, prior_answers={})
