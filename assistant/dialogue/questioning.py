"""The pending questions within a turn: which one is meant, which to ask, and which to close."""

from assistant.dialogue.pending_questions import (
    PendingQuestion,
    format_question_key,
    load_pending_question,
)
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.commands import ATTEMPT_ACTION_ID, Action, Command
from assistant.engine.errors import CommandRejectedError
from assistant.engine.executor import ExecutionResult, ExecutionState, OfferSource
from assistant.engine.questions import GM

QUESTION_CLOSED_MESSAGE = "That question is no longer open."


def rank_questions(turn: TurnContext) -> list[PendingQuestion]:
    """Return the questions that the speaker may see, the likeliest referent first."""
    earlier_ids = turn.snapshot.get_recent_question_ids(
        turn.seat_character_id, turn.dialogue_state.questions.recent_ids
    )
    recent_ids = [*reversed(turn.asked_question_ids), *earlier_ids]
    return turn.snapshot.rank_questions(turn.speaker_id, turn.seat_character_id, recent_ids)


def find_likeliest_question(turn: TurnContext) -> PendingQuestion | None:
    """Return the question that the speaker most likely refers to, however old it is."""
    return next(iter(rank_questions(turn)), None)


def find_recent_question(turn: TurnContext) -> PendingQuestion | None:
    """Return the likeliest question if it was asked recently."""
    pending = find_likeliest_question(turn)
    return pending if pending and pending.id in turn.dialogue_state.questions.recent_ids else None


def find_successor(turn: TurnContext, question_id: int) -> PendingQuestion | None:
    """Return the question that replaced `question_id` in this turn, as after a correction.

    A new question with another key is no successor, since an answer to the old one may not fit it.
    """
    key = format_question_key(question_id)
    closed = (change.before for change in turn.transaction.changes if change.path == (key,))
    execution = next(closed, None)
    pending = turn.snapshot.find_question(next(iter(turn.asked_question_ids), None))
    if execution is None or pending is None:
        return None
    previous = load_pending_question({key: execution}, key)
    return pending if pending.question.key == previous.question.key else None


def open_question(turn: TurnContext, question_id: int, execution: ExecutionState) -> None:
    """Store the suspended `execution` under `question_id`, and queue its question."""
    key = format_question_key(question_id)
    turn.transaction.write(key, value=execution.model_dump(mode="json"))
    # A seat with no character cannot be the actor, so it is named as the respondent instead.
    is_guest_seat = turn.seat_character_id and not turn.snapshot.is_pc(turn.seat_character_id)
    respondent_id = execution.question and execution.question.respondent_id
    if is_guest_seat and not (respondent_id or execution.actor_id):
        turn.transaction.write(key, "question", "respondent_id", value=turn.seat_character_id)
    turn.asked_question_ids.append(question_id)


def open_offers(turn: TurnContext, serial: int, result: ExecutionResult) -> None:
    """Store each offer that the command `serial` made in `result` as a pending question."""
    for offer in result.offers:
        execution = ExecutionState(
            command=result.execution.command,
            pack_fingerprint=result.execution.pack_fingerprint,
            title=result.execution.title,
            actor_id=result.execution.actor_id,
            roll_preview=result.execution.roll_preview,
            question=offer.question,
            offer_source=OfferSource(serial=serial, answer_key=offer.answer_key),
        )
        question_id = turn.transaction.allocate_serial()
        key = format_question_key(question_id)
        turn.transaction.write(key, value=execution.model_dump(mode="json"))
        turn.offer_ids.append(question_id)


def repeat_question(turn: TurnContext, question_id: int) -> None:
    """Ask `question_id` again, ahead of any other question."""
    pending = turn.snapshot.find_question(question_id)
    is_offer = pending is not None and pending.is_offer
    (turn.offer_ids if is_offer else turn.asked_question_ids).insert(0, question_id)


def close_question(turn: TurnContext, pending: PendingQuestion) -> None:
    """Delete `pending` and the execution that it suspends."""
    turn.transaction.write(format_question_key(pending.id), value=None)


def inherit_audience(turn: TurnContext, pending: PendingQuestion) -> None:
    """Give `turn` the audience of `pending`. Reject it if the seat may not see the question."""
    if not pending.is_visible_to(turn.seat_character_id):
        raise CommandRejectedError(QUESTION_CLOSED_MESSAGE)
    turn.audience.record_settled_question(pending)


def restrict_new_questions(turn: TurnContext) -> None:
    """Make the transient questions that `turn` raised private to its speaker."""
    for pending in turn.snapshot.pending_questions:
        if turn.transaction.has_allocated_serial(pending.id) and pending.question.is_transient:
            key = format_question_key(pending.id)
            turn.transaction.write(key, "private_to", value=turn.seat_character_id or GM)


def select_next_question(turn: TurnContext) -> PendingQuestion | None:
    """Return the one question that the reply asks, and queue the others for later turns."""
    question_state = turn.dialogue_state.questions
    is_action_turn = turn.transaction.kind == "action"
    due_ids = [*turn.asked_question_ids, *(question_state.queued_ids if is_action_turn else ())]
    due = [
        pending
        for pending in map(turn.snapshot.find_question, dict.fromkeys(due_ids))
        if pending and pending.is_visible_to(turn.seat_character_id)
    ]
    if is_action_turn or len(due) > 1:
        question_state.set_queue(pending.id for pending in due[1:])
    return next(iter(due), None)


def select_offer(turn: TurnContext) -> PendingQuestion | None:
    """Return the one offer that the reply speaks. The others are only displayed."""
    offer = next(filter(None, map(turn.snapshot.find_question, turn.offer_ids)), None)
    if offer or turn.transaction.kind != "dialogue":
        turn.dialogue_state.questions.set_offer(offer.id if offer else None)
    return offer


def assign_default_actor(turn: TurnContext, command: Command, action: Action) -> Command:
    """Return `command`, by default for the owner of the open question that `action` settles."""
    if not action.settles or turn.speaker_id:
        return command
    for pending in rank_questions(turn):
        is_recent = pending.id in turn.dialogue_state.questions.recent_ids
        is_meant = is_recent or command.default_actor_id is None
        actor_id = pending.execution.actor_id
        if pending.execution.resume_action_id == action.settles and is_meant and actor_id:
            return command.model_copy(update={"default_actor_id": actor_id})
    return command


def close_settled_questions(turn: TurnContext, execution: ExecutionState) -> list[Command]:
    """Close the questions that `execution` has taken over or may have answered in its own words.

    Return the commands that ask for what is left, unless `execution` has done so itself.
    """
    settled_id = "" if execution.question else turn.game.actions[execution.command.action].settles
    action_id = execution.resume_action_id or settled_id
    commands = []
    for pending in turn.snapshot.pending_questions if action_id else ():
        if pending.execution.resume_action_id == action_id and _is_settled(pending, execution):
            close_question(turn, pending)
            actor_id = pending.execution.actor_id
            commands = [Command(action=action_id, character_ids=(actor_id,) if actor_id else ())]
    return [] if execution.resume_action_id else commands


def _is_settled(pending: PendingQuestion, execution: ExecutionState) -> bool:
    """Return True if `execution` is about what `pending` asks, so that closing it loses nothing."""
    if actor_id := pending.execution.actor_id:
        return actor_id == execution.actor_id and pending.question.is_transient
    # With no actor, it is either for the whole table or about a sheet that does not exist yet.
    return not pending.question.is_transient or bool(execution.resume_action_id)


def close_superseded_questions(turn: TurnContext, execution: ExecutionState) -> None:
    """Close the questions that the new `execution` makes obsolete.

    These are transient questions, and a move by the same actor that has had no effect yet.
    """
    for pending in turn.snapshot.pending_questions:
        if _is_superseded(turn, pending, execution):
            close_question(turn, pending)


def _is_superseded(turn: TurnContext, pending: PendingQuestion, execution: ExecutionState) -> bool:
    if pending.is_offer or pending.execution.resume_action_id:
        return False
    is_from_this_turn = pending.id in turn.asked_question_ids
    if pending.private_to:
        return pending.is_visible_to(turn.seat_character_id) and not is_from_this_turn
    has_player_owner = turn.snapshot.is_pc(pending.owner_id)
    has_other_owner = has_player_owner and pending.owner_id != execution.actor_id
    if is_from_this_turn and (has_other_owner or not pending.question.is_transient):
        return False
    is_own = pending.owner_id == (turn.speaker_id or execution.actor_id)
    if pending.question.is_transient:
        return is_own or not (turn.speaker_id and has_player_owner)
    suspended = pending.execution
    are_both_moves = suspended.command.action == execution.command.action == ATTEMPT_ACTION_ID
    return is_own and are_both_moves and not suspended.dice_rolls and not suspended.changes
