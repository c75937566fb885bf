"""Selecting, reverting and rerunning the commands in the correction history."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from assistant.dialogue import questioning
from assistant.dialogue.dispatcher import ask_clarification, start_game_command
from assistant.dialogue.history import CommandRecord, get_recent_commands, list_records
from assistant.dialogue.ids import QuestionPurpose
from assistant.dialogue.responses.change_reports import describe_change
from assistant.dialogue.transaction import SERIALS_PER_TURN
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.commands import Command
from assistant.engine.context import ACTOR_QUESTION_KEY
from assistant.engine.errors import CommandRejectedError, SupersededCommandError
from assistant.engine.formatting import format_list, format_sentence
from assistant.engine.questions import Option, Question
from assistant.engine.state import (
    CORRECTION_REASON,
    TABLE_KEY,
    CampaignState,
    Json,
    StateChange,
    can_apply_changes,
    get_value,
)
from assistant.storage.entity_keys import LAST_MOVE_KEY, is_transient_entity

NOTHING_TO_CORRECT_MESSAGE = "The last thing I said changed nothing. Say the whole command."
AMBIGUOUS_CORRECTION_MESSAGE = "I can't tell what that replaces. Say undo, then say it again."
MAX_OFFERED_RECORDS = 4


def get_correctable_records(turn: TurnContext, history_key: str | None) -> list[CommandRecord]:
    """Return the records under `history_key` that the seat may correct. Reject if there is none."""
    records = get_recent_commands(turn.snapshot.state, history_key)
    is_move = history_key == LAST_MOVE_KEY
    if not records:
        raise CommandRejectedError(
            "There is no roll to change." if is_move else NOTHING_TO_CORRECT_MESSAGE
        )
    return _keep_permitted(turn, records)


def _may_correct(turn: TurnContext, record: CommandRecord) -> bool:
    """A player may correct their own roll even if the GM answered its last question."""
    if not turn.seat_character_id or turn.is_trusted:
        return True
    is_own = record.character_ids == (turn.seat_character_id,)
    return is_own and (record.is_move or record.seat_id == turn.seat_id)


def _keep_permitted(turn: TurnContext, records: Sequence[CommandRecord]) -> list[CommandRecord]:
    permitted = [record for record in records if _may_correct(turn, record)]
    if not permitted:
        raise CommandRejectedError("Only the GM can correct someone else's turn.")
    return permitted


def find_latest_records(
    turn: TurnContext, is_match: Callable[[CommandRecord], bool]
) -> list[CommandRecord]:
    """Return the records that satisfy `is_match`, from the latest turn that has any.

    A seat gets its own. If only others' records match, the correction is rejected.
    """
    matches = [
        matching for records in _iter_turns(turn) if (matching := list(filter(is_match, records)))
    ]
    own = (records for records in matches if any(_may_correct(turn, record) for record in records))
    return _keep_permitted(turn, next(own, matches[0])) if matches else []


def _iter_turns(turn: TurnContext) -> Iterator[list[CommandRecord]]:
    """Yield the records of the current exchange, then those of each earlier turn, newest first.

    After an undo or a turn that failed, a correction means that turn, so it reaches no further.
    """
    corrections = turn.dialogue_state.corrections
    current = get_recent_commands(turn.snapshot.state, corrections.history_key)
    yield current
    latest_turns = turn.journal.get_latest_active_turns(["action", "undo"], turn.seat_id)
    is_after_undo = any(record.kind == "undo" for record in latest_turns)
    if is_after_undo or corrections.is_after_failure(turn.speaker_id):
        return
    earlier = [record for record in list_records(turn.snapshot) if record not in current]
    by_turn = groupby(earlier, key=lambda record: record.serial // SERIALS_PER_TURN)
    yield from reversed([list(records) for _, records in by_turn])


def is_about_named_characters(turn: TurnContext, record: CommandRecord) -> bool:
    """Return True if the current command names nobody, or a character of `record`."""
    named_ids = set(turn.command.character_ids)
    return not named_ids or not named_ids.isdisjoint(record.character_ids)


def get_latest_move(turn: TurnContext) -> CommandRecord:
    """Return the latest move that the seat may correct. Reject if there is none."""
    return get_correctable_records(turn, LAST_MOVE_KEY)[-1]


def select_record(
    turn: TurnContext, records: Sequence[CommandRecord], selected_serial: str
) -> list[CommandRecord]:
    """Return a list of the one record that the current command refers to.

    If several of `records` remain, ask which and return an empty list. The answer runs the current
    command again with the argument `picked`, which its handler passes as `selected_serial`.
    """
    records = [record for record in records if selected_serial in ("", str(record.serial))]
    if len(records) == 1:
        return records
    labels = {str(record.serial): format_record_label(turn, record) for record in records}
    if not 0 < len(records) == len(set(labels.values())) <= MAX_OFFERED_RECORDS:
        raise CommandRejectedError(AMBIGUOUS_CORRECTION_MESSAGE)
    question = Question(
        key=QuestionPurpose.CHOOSE_CHANGE,
        text=format_sentence(f"{format_list(labels.values(), 'or')}?"),
        options=tuple(Option(id=serial, label=label) for serial, label in labels.items()),
    )
    alternatives = {serial: [update_arguments(turn.command, picked=serial)] for serial in labels}
    ask_clarification(turn, question, alternatives)
    return []


def format_record_label(turn: TurnContext, record: CommandRecord) -> str:
    """Return a short description of `record`, such as "Hob's injury"."""
    topic = next(iter(get_topics(record.command)), record.execution.title)
    topic = topic.lower().replace("-", " ")
    names = format_list(map(turn.snapshot.get_name, record.character_ids))
    return f"{names}'s {topic}" if record.character_ids else topic


def get_topics(command: Command) -> list[str]:
    """Return the string arguments of `command`, which name what it changes: ["injury"]."""
    return [value for value in command.args.values() if isinstance(value, str)]


def update_arguments(command: Command, **arguments: Json) -> Command:
    """Return a copy of `command` with `arguments` added or replaced."""
    return command.model_copy(update={"args": command.args | arguments})


def revert_command(turn: TurnContext, record: CommandRecord, new_actor_ids: Sequence[str]) -> None:
    """Reverse the changes of `record`, and save its dice for the first of `new_actor_ids`."""
    execution, transaction = record.execution, turn.transaction
    for change in reversed(execution.changes):
        if not is_transient_entity(change.path[0]):
            reversals = _rebase_change(turn.snapshot.state, change.invert(CORRECTION_REASON))
            transaction.apply_changes([describe_change(turn.snapshot, part) for part in reversals])
    turn.history.reopen_record(record.serial)
    if pending := turn.snapshot.find_question(record.serial):
        questioning.close_question(turn, pending)
    new_owner_id = new_actor_ids[0] if new_actor_ids else execution.actor_id
    rolls = [
        roll.model_copy(update={"owner_id": new_owner_id})
        if roll.owner_id == execution.actor_id
        else roll
        for roll in execution.dice_rolls
    ]
    transaction.return_dice(rolls)
    transaction.mark_undoable()
    turn.reported_dice = turn.reported_dice or execution.reported_dice


def _rebase_change(state: CampaignState, change: StateChange) -> list[StateChange]:
    """Return the changes that have the effect of `change` on `state`, which later turns changed.

    Keys that were added to a mapping since are kept, and so is the table's record of what happened
    last. Any other conflict is rejected.
    """
    if can_apply_changes(state, [change]):
        return [change]
    current, expected = get_value(state, change.path), change.before
    is_mapping = isinstance(current, dict) and isinstance(expected, dict)
    if is_mapping and change.after is None and current.keys() > expected.keys():
        parts = (
            replace(change, path=(*change.path, key), before=expected[key]) for key in expected
        )
        return [rebased for part in parts for rebased in _rebase_change(state, part)]
    if is_mapping and change.path[0] == TABLE_KEY and current.keys() == expected.keys():
        return []
    raise SupersededCommandError("Play has moved on from that. Say undo to step back to it.")


def rerun_command(
    turn: TurnContext,
    record: CommandRecord,
    arguments: Mapping[str, Json],
    prior_answers: Mapping[str, Json],
) -> None:
    """Revert `record` and run it with new `arguments`, reusing its dice and `prior_answers`."""
    revert_command(turn, record, record.character_ids)
    # The command now names its actor, so the answer to "Who's that?" is obsolete.
    answers = {
        key: value
        for key, value in prior_answers.items()
        if not key.startswith(f"{ACTOR_QUESTION_KEY}#")
    }
    start_game_command(turn, update_arguments(record.resolved_command, **arguments), answers)
