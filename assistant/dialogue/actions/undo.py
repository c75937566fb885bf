"""Undo and redo. Each appends a turn that reverses others, so the journal loses nothing."""

from collections.abc import Sequence

from assistant.dialogue import questioning
from assistant.dialogue.dispatcher import ask_clarification
from assistant.dialogue.ids import DialogueAction, QuestionPurpose
from assistant.dialogue.responses.change_reports import describe_change
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.commands import CLARIFY_ACTION_ID, Access, ActionRegistry, Command
from assistant.engine.errors import CommandRejectedError
from assistant.engine.events import Message
from assistant.engine.executor import ExecutionState
from assistant.engine.formatting import format_list, format_number, format_quantity
from assistant.engine.questions import YES, Question, build_yes_no_options
from assistant.engine.state import SAVED_DICE_KEY, StateChange, can_apply_changes
from assistant.storage.entity_keys import (
    LAST_MOVE_KEY,
    PENDING_PREFIX,
    PREFERENCES_KEY,
    is_transient_entity,
)
from assistant.storage.models import TurnRecord, TurnWithChanges

ACTIONS = ActionRegistry()

MAX_UNDO_TURNS = 20
MAX_DESCRIBED_TURNS = 2


@ACTIONS.register(DialogueAction.UNDO, access=Access.PLAYER)
def undo_latest_turns(turn: TurnContext, count: int = 1) -> None:
    """Undo the latest `count` undoable turns. For a seat, only its own turns count."""
    if not 1 <= count <= MAX_UNDO_TURNS:
        raise CommandRejectedError(
            f"I can undo one to {format_number(MAX_UNDO_TURNS)} things at once."
        )
    records = turn.journal.get_latest_active_turns(["action"], turn.seat_id, count)
    if len(records) < count:
        quantity = (
            f"only {format_quantity(len(records), 'thing', 'things')}" if records else "nothing"
        )
        verb = "are" if len(records) > 1 else "is"
        qualifier = " of yours" if turn.seat_character_id else ""
        raise CommandRejectedError(f"There {verb} {quantity}{qualifier} to undo.")
    _undo_with_dependents(turn, [turn.journal.load_changes(record) for record in records])


@ACTIONS.register(DialogueAction.UNDO_CHANGE, access=Access.PLAYER)
def undo_character_change(turn: TurnContext, field: str = "", moves_only: bool = False) -> None:
    """Undo a character's latest change to `field` (any, if empty), or their latest roll."""
    character_id = turn.character_id
    if character_id is None:
        raise CommandRejectedError('Say whose: "undo", a name, and what changed.')
    for past_turn in turn.journal.iter_active_turns_changing(
        LAST_MOVE_KEY if moves_only else character_id
    ):
        if moves_only:
            is_match = any(roll.owner_id == character_id for roll in past_turn.record.dice_rolls)
        else:
            is_match = any(
                _changes_field(change, character_id, field) for change in past_turn.changes
            )
        if is_match:
            _undo_with_dependents(turn, [past_turn])
            return
    raise CommandRejectedError(
        f"I find no such change to {turn.snapshot.get_name(character_id)} to undo."
    )


def _changes_field(change: StateChange, character_id: str, field: str) -> bool:
    key, *path = change.path
    field_key, *path_keys = (name.casefold().replace(" ", "-") for name in (field, *path))
    return key == character_id and (not field or field_key in path_keys)


def _undo_with_dependents(turn: TurnContext, requested: Sequence[TurnWithChanges]) -> None:
    """Undo the turns `requested`. If later turns depend on them, ask to undo those as well."""
    past_turns = _find_dependent_turns(turn, requested)
    if not all(_can_undo(turn, past_turn.record) for past_turn in past_turns):
        raise CommandRejectedError(
            "Someone else's turn is part of that, so only the GM can undo it."
        )
    turn_ids = [past_turn.record.id for past_turn in past_turns]
    descriptions = [
        _describe_turn(past_turn.record) for past_turn in past_turns if past_turn not in requested
    ]
    if not descriptions:
        undo_turns(turn, turn_ids)
        return
    summary = format_list(descriptions[:MAX_DESCRIBED_TURNS])
    if len(descriptions) > MAX_DESCRIBED_TURNS:
        summary += f" and {format_number(len(descriptions) - MAX_DESCRIBED_TURNS)} more"
    question = Question(
        key=QuestionPurpose.CONFIRM_UNDO,
        text=f"Later turns built on that: {summary}. Undo those too?",
        options=build_yes_no_options(["undo them all"]),
    )
    command = Command(action=DialogueAction.UNDO_TURNS, args={"turns": turn_ids})
    ask_clarification(turn, question, {YES: [command]})


def _can_undo(turn: TurnContext, record: TurnRecord) -> bool:
    return not turn.seat_character_id or record.seat_id == turn.seat_id


def _describe_turn(record: TurnRecord) -> str:
    """Return a description of `record` from its public reply alone, since the room may hear it."""
    reply = record.public_reply
    if reply and reply.heard and not record.quoted_notes:
        return f'"{reply.heard.rstrip(".")}"'
    if reply and reply.roll and reply.roll.who:
        return f"{reply.roll.who}'s {reply.roll.name}"
    return "another change"


def _find_dependent_turns(
    turn: TurnContext, requested: Sequence[TurnWithChanges]
) -> list[TurnWithChanges]:
    """Return `requested` and, transitively, later turns that changed the same paths, by age."""
    turns_by_id = {past_turn.record.id: past_turn for past_turn in requested}
    worklist = list(requested)
    while worklist:
        past_turn = worklist.pop()
        changes = [
            change
            for change in past_turn.changes
            if _is_required_question(change) or _is_lasting_change(change)
        ]
        for key in {change.path[0] for change in changes}:
            for later_turn in turn.journal.iter_active_turns_changing(
                key, after_id=past_turn.record.id
            ):
                has_conflict = any(
                    change.overlaps(later_change)
                    for change in changes
                    for later_change in later_turn.changes
                )
                if has_conflict and later_turn.record.id not in turns_by_id:
                    turns_by_id[later_turn.record.id] = later_turn
                    worklist.append(later_turn)
                if len(turns_by_id) > MAX_UNDO_TURNS:
                    raise CommandRejectedError(
                        "Too much has happened since. Set the number directly instead."
                    )
    return [turns_by_id[turn_id] for turn_id in sorted(turns_by_id)]


def _is_required_question(change: StateChange) -> bool:
    """A later turn that only lets an offer lapse does not depend on the turn that made it."""
    execution = change.after or change.before
    is_offer = isinstance(execution, dict) and execution.get("offer_source")
    return change.path[0].startswith(PENDING_PREFIX) and not is_offer


def _is_lasting_change(change: StateChange) -> bool:
    return not is_transient_entity(change.path[0]) and change.path[0] != PREFERENCES_KEY


@ACTIONS.register(DialogueAction.UNDO_TURNS, access=Access.PLAYER)
def undo_turns(turn: TurnContext, turns: Sequence[int]) -> None:
    """Reverse the turns whose ids are `turns`, oldest first, and save their dice for reuse."""
    transaction = turn.transaction
    turn.emit_message(Message("Undone", is_acknowledgement=True))
    for turn_id in reversed(turns):
        past_turn = turn.journal.load_changes(turn.journal.get_turn(turn_id))
        if past_turn.record.is_undone or not _can_undo(turn, past_turn.record):
            raise CommandRejectedError("That can no longer be undone.")
        changes = [change for change in past_turn.changes if change.path[0] != SAVED_DICE_KEY]
        _reverse_changes(turn, changes, "Undo")
        _restore_dice(turn, past_turn.record)
        turn.journal.set_undone([turn_id], is_undone=True)
    # The reversal restored an older move to the history, which a correction must not reach.
    has_reopened_question = any(map(turn.snapshot.find_question, turn.asked_question_ids))
    has_restored_move = any(change.path[0] == LAST_MOVE_KEY for change in transaction.changes)
    if has_restored_move and not has_reopened_question:
        transaction.write(LAST_MOVE_KEY, value=None)
    transaction.record_reversal("undo", turns)
    if any(change.path[0] == SAVED_DICE_KEY and change.after for change in transaction.changes):
        turn.emit_speech("The dice are kept")


def _restore_dice(turn: TurnContext, record: TurnRecord) -> None:
    """Save the dice that `record` rolled, except those that it took from an earlier turn."""
    rolls = list(record.dice_rolls)
    for roll in record.returned_rolls:
        if roll in rolls:
            rolls.remove(roll)
        else:
            turn.transaction.discard_saved_dice(roll)
    turn.transaction.save_dice(rolls)


@ACTIONS.register(DialogueAction.REDO, access=Access.PLAYER)
def redo_turns(turn: TurnContext) -> None:
    """Reverse the latest undo, unless an undoable turn has followed it."""
    record = next(
        iter(turn.journal.get_latest_active_turns(["action", "undo"], turn.seat_id)), None
    )
    if record is None or record.kind != "undo":
        raise CommandRejectedError("There is nothing to redo.")
    turn.emit_message(Message("Redone", is_acknowledgement=True))
    _reverse_changes(turn, turn.journal.load_changes(record).changes, "Redo")
    turn.journal.set_undone([record.id], is_undone=True)
    turn.journal.set_undone(record.reversed_turn_ids, is_undone=False)
    turn.transaction.record_reversal("redo", [record.id])


def _reverse_changes(turn: TurnContext, changes: Sequence[StateChange], reason: str) -> None:
    """Apply the inverse of `changes`, except to preferences and closed clarifications."""
    for change in reversed(changes):
        reversal, key = change.invert(reason), change.path[0]
        reopened_execution = _get_reopened_execution(reversal)
        if key == PREFERENCES_KEY or (
            reopened_execution and reopened_execution.command.action == CLARIFY_ACTION_ID
        ):
            continue
        if can_apply_changes(turn.snapshot.state, [reversal]):
            turn.transaction.apply_changes([describe_change(turn.snapshot, reversal)])
            if reopened_execution:
                questioning.repeat_question(turn, int(key.removeprefix(PENDING_PREFIX)))
        elif _is_lasting_change(change) or key == SAVED_DICE_KEY:
            raise CommandRejectedError("That has changed again since, so I can't take it back.")


def _get_reopened_execution(change: StateChange) -> ExecutionState | None:
    """Return the suspended execution that `change` stores, if it opens a question."""
    is_question = len(change.path) == 1 and change.path[0].startswith(PENDING_PREFIX)
    return ExecutionState.model_validate(change.after) if is_question and change.after else None
