"""What becomes of unanswered questions when play moves on.

An optional question lapses. A required one stays open, is asked again when the scene ends, and is
settled with the mildest answer if too many are open.
"""

from dataclasses import replace

from assistant.dialogue import questioning
from assistant.dialogue.dispatcher import dispatch_command
from assistant.dialogue.history import find_record
from assistant.dialogue.pending_questions import PendingQuestion, format_question_key
from assistant.dialogue.transaction import SERIALS_PER_TURN
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.commands import ATTEMPT_ACTION_ID
from assistant.engine.dice import RollResult
from assistant.engine.errors import StaleExecutionError
from assistant.engine.events import Message
from assistant.engine.executor import ExecutionResult, ExecutionState
from assistant.engine.formatting import format_list
from assistant.engine.questions import SOAK_QUESTION_KEY

MAX_OPEN_QUESTIONS = 10
MAX_OPTIONAL_AGE_TURNS = 8
MAX_NAMED_QUESTIONS = 3
MAX_SETTLING_STEPS = 20
"""The limit on automatic answers for one command, whose rounds could otherwise go on for ever."""


def lapse_questions(turn: TurnContext) -> None:
    """Apply the rules of this module, once the commands of `turn` have run."""
    if turn.transaction.kind != "action":
        return
    for pending in reversed(turn.snapshot.pending_questions):
        if _has_lapsed(turn, pending):
            _lapse_question(turn, pending)
    required = [pending for pending in turn.snapshot.pending_questions if _is_required(pending)]
    for pending in required[MAX_OPEN_QUESTIONS:]:
        turn.emit_speech(f"Settling {format_command_label(turn, pending)}, which had no answer")
        settle_question(turn, pending)
    if turn.has_ended_scene:
        _ask_again(turn, required[:MAX_OPEN_QUESTIONS][::-1])


def settle_question(turn: TurnContext, pending: PendingQuestion) -> None:
    """Close `pending`, and finish its command with automatic answers so that no harm is lost."""
    _close_for_good(turn, pending)
    execution = None if _is_unrolled_move(pending) else pending.execution
    for _ in range(MAX_SETTLING_STEPS):
        execution = execution and _resume_automatically(turn, execution, is_spoken=True)
        if execution and execution.question is None:
            return
    _report_unapplied(turn, pending)


def abandon_question(turn: TurnContext, pending: PendingQuestion) -> None:
    """Close `pending` on request. Harm that waits only for armour still lands."""
    if _is_required(pending) and pending.question.key == SOAK_QUESTION_KEY:
        settle_question(turn, pending)
        return
    questioning.close_question(turn, pending)
    if _is_required(pending) and pending.execution.dice_rolls:
        _report_unapplied(turn, pending)


def _report_unapplied(turn: TurnContext, pending: PendingQuestion) -> None:
    turn.emit_speech(f"No harm or other effect follows {format_command_label(turn, pending)}")


def format_command_label(turn: TurnContext, pending: PendingQuestion) -> str:
    """Return a short name for the command that `pending` suspends: "Hob's Melee"."""
    actor_id, title = pending.execution.actor_id, pending.execution.title
    return f"{turn.snapshot.get_name(actor_id)}'s {title}" if actor_id else title


def _is_required(pending: PendingQuestion) -> bool:
    return not (pending.question.is_optional or pending.question.is_transient)


def _is_unrolled_move(pending: PendingQuestion) -> bool:
    execution = pending.execution
    has_effects = execution.dice_rolls or execution.changes
    return execution.command.action == ATTEMPT_ACTION_ID and not has_effects


def _has_lapsed(turn: TurnContext, pending: PendingQuestion) -> bool:
    is_new = turn.transaction.has_allocated_serial(pending.id)
    if source := pending.execution.offer_source:
        return not is_new or find_record(turn.snapshot.state, source.serial) is None
    if is_new or _is_required(pending) or pending.execution.resume_action_id:
        return False
    age_turns = turn.transaction.turn_id - pending.id // SERIALS_PER_TURN
    has_owner_moved = pending.owner_id in turn.mover_ids
    return turn.has_ended_scene or has_owner_moved or age_turns > MAX_OPTIONAL_AGE_TURNS


def _lapse_question(turn: TurnContext, pending: PendingQuestion) -> None:
    _close_for_good(turn, pending)
    if pending.question.default_answer is None:
        return
    execution = _resume_automatically(turn, pending.execution, is_spoken=False)
    if execution and execution.question:
        questioning.open_question(turn, turn.transaction.allocate_serial(), execution)


def _close_for_good(turn: TurnContext, pending: PendingQuestion) -> None:
    questioning.close_question(turn, pending)
    turn.history.remove_record(pending.id)


def _resume_automatically(
    turn: TurnContext, execution: ExecutionState, is_spoken: bool
) -> ExecutionState | None:
    """Run `execution` to its next question. Return None if the rules accept no answer."""
    state, serial = turn.snapshot.state, turn.transaction.allocate_serial()
    try:
        answer = turn.executor.find_accepted_answer(state, execution, prefers_declining=True)
        if answer is None:
            return None
        result = turn.executor.resume_command(state, execution, answer, serial)
    except StaleExecutionError:
        return None
    _apply_result(turn, result, is_spoken)
    return result.execution


def _apply_result(turn: TurnContext, result: ExecutionResult, is_spoken: bool) -> None:
    """Apply `result` without its roll, which would take the place of this turn's in the reply.

    Unless `is_spoken`, only its changes to sheets and its prompts are spoken.
    """
    events = tuple(
        replace(event, is_spoken=False)
        if isinstance(event, Message) and not (is_spoken or event.is_gm_prompt)
        else event
        for event in result.events
        if not isinstance(event, RollResult)
    )
    turn.transaction.apply_execution_result(replace(result, events=events))
    for command in result.follow_ups:
        dispatch_command(turn, command, is_trusted=True)


def _ask_again(turn: TurnContext, required: list[PendingQuestion]) -> None:
    """Queue each of `required` that an earlier turn raised, unless it was asked again before."""
    due = [
        pending
        for pending in required
        if not (turn.transaction.has_allocated_serial(pending.id) or pending.execution.was_reminded)
    ]
    if not due:
        return
    labels = list(dict.fromkeys(format_command_label(turn, pending) for pending in due))
    if labels[MAX_NAMED_QUESTIONS:]:
        labels[MAX_NAMED_QUESTIONS:] = ["more"]
    turn.emit_speech(f"Still open: {format_list(labels)}")
    for pending in reversed(due):
        turn.transaction.write(format_question_key(pending.id), "was_reminded", value=True)
        questioning.repeat_question(turn, pending.id)
