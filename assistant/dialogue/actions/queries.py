"""Queries about recent replies, rolls and odds."""

from collections.abc import Iterator

from assistant.dialogue import questioning
from assistant.dialogue.history import get_recent_commands
from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.turn_context import TurnContext
from assistant.dialogue.visibility import get_visible_reply
from assistant.engine.commands import ATTEMPT_ACTION_ID, Access, ActionRegistry, Command
from assistant.engine.dice import RollPreview
from assistant.engine.errors import CommandRejectedError
from assistant.engine.events import Message
from assistant.engine.formatting import format_list, format_number, format_signed
from assistant.storage.entity_keys import LAST_MOVE_KEY
from assistant.storage.models import Reply, Roll, TurnRecord

ACTIONS = ActionRegistry()

MAX_SEARCHED_TURNS = 30


def get_recent_replies(turn: TurnContext) -> Iterator[tuple[TurnRecord, Reply]]:
    """Yield the latest turns that the speaker may see, newest first, with the speaker's view."""
    for record in turn.journal.get_visible_turns(turn.seat_id, MAX_SEARCHED_TURNS):
        if reply := get_visible_reply(record, turn.seat_id, turn.snapshot.state):
            yield record, reply


@ACTIONS.register(DialogueAction.SAY_AGAIN, access=Access.QUERY, continues_exchange=True)
def repeat_reply(turn: TurnContext) -> None:
    """Repeat the latest spoken reply, skipping those to utterances that were not understood."""
    for record, reply in get_recent_replies(turn):
        if reply.text and not record.is_no_match:
            break
    else:
        raise CommandRejectedError("I haven't said anything yet.")
    turn.audience.record_quoted_notes(record.quoted_notes)
    text = reply.text
    if reply.question and turn.snapshot.find_question(reply.question.id):
        for question_id in {reply.question.id, turn.dialogue_state.questions.offer_id}:
            if pending := turn.snapshot.find_question(question_id):
                text = text.replace(pending.question.text, "").strip()
                questioning.repeat_question(turn, pending.id)
    is_gm_secret = reply.private and not turn.seat_character_id
    turn.emit_message(Message(text, audience="gm" if is_gm_secret else "speaker"))


@ACTIONS.register(DialogueAction.LAST_RESULT, access=Access.QUERY, continues_exchange=True)
def repeat_result(turn: TurnContext, rolled: bool = False) -> None:
    """Repeat the latest change, or with `rolled` the latest roll, skipping later queries."""
    results = [
        (record, reply)
        for record, reply in get_recent_replies(turn)
        if record.kind != "dialogue" and not record.is_undone
    ]
    if rolled:
        _repeat_roll(turn, [reply.roll for _, reply in results if reply.roll])
        return
    if not results:
        raise CommandRejectedError("Nothing has changed lately.")
    record, reply = results[0]
    turn.audience.record_quoted_notes(record.quoted_notes)
    turn.emit_private_text(
        record.public_reply.text if record.public_reply and reply.private else reply.text
    )


def _repeat_roll(turn: TurnContext, rolls: list[Roll]) -> None:
    """Report the first of `rolls` by the named character, or else the speaker, or else anyone."""
    roller_id = next(iter(turn.command.character_ids), turn.speaker_id)
    name = roller_id and turn.snapshot.get_name(roller_id)
    roll = next((roll for roll in rolls if not name or roll.who == name), None)
    if roll is None:
        raise CommandRejectedError(
            f"{name} has not rolled lately." if name else "Nothing has been rolled lately."
        )
    # In a roll-under game the modifier is the target number, and is not added to the total.
    is_added = not roll.dice or roll.total - roll.modifier >= min(roll.dice)
    modifier = format_signed(roll.modifier) if roll.modifier and is_added else ""
    parts = filter(
        None, [roll.who, roll.name, format_list(map(format_number, roll.dice)), modifier]
    )
    turn.emit_speech(f"{', '.join(parts)}: {format_number(roll.total)}, {roll.outcome}")


def _get_roll_preview(turn: TurnContext, trigger: str | None) -> RollPreview:
    """Return the preview of `trigger`, or else of the pending, suggested or latest roll."""
    character_id, state = turn.character_id, turn.snapshot.state
    prediction = turn.dialogue_state.suggestions.find_prediction(character_id)
    command = None
    if trigger:
        if character_id is None:
            raise CommandRejectedError(
                'Say whose roll: "what are", a name, "odds to", and the move.'
            )
        command = Command(
            action=ATTEMPT_ACTION_ID, args={"trigger": trigger}, character_ids=(character_id,)
        )
    elif pending := questioning.find_recent_question(turn):
        if roll_preview := pending.question.roll_preview or pending.execution.roll_preview:
            return roll_preview
        command = next(iter(pending.proposed_commands), pending.execution.command)
    elif prediction and (actor_id := prediction.actor_id or character_id):
        command = prediction.build_command(prediction.top_trigger, actor_id)
    elif (moves := get_recent_commands(state, LAST_MOVE_KEY)) and moves[-1].execution.roll_preview:
        return moves[-1].execution.roll_preview
    if command is None or command.action not in turn.game.actions:
        raise CommandRejectedError("There is no roll in hand. Ask for the odds of a move by name.")
    result = turn.executor.preview_command(state, command)
    if result.roll_preview is None:
        raise CommandRejectedError(result.rejection_reason or "That takes no roll.")
    return result.roll_preview


@ACTIONS.register(DialogueAction.ODDS, access=Access.QUERY, continues_exchange=True)
def report_odds(turn: TurnContext, move: str | None = None) -> None:
    """Report the probability of each outcome of the trigger `move`, or of the current roll."""
    roll_preview = _get_roll_preview(turn, move)
    odds = [(outcome, fraction) for outcome, fraction in roll_preview.odds.items() if fraction]
    percentages = ", ".join(
        f"{round(100 * fraction)} percent {outcome}" for outcome, fraction in reversed(odds)
    )
    fractions = ", ".join(f"{outcome} {fraction}" for outcome, fraction in odds)
    turn.emit_speech(roll_preview.odds_text or percentages)
    turn.emit_display_text(f"{roll_preview.format_summary()}: {fractions}")


@ACTIONS.register(DialogueAction.EXPLAIN_MODIFIERS, access=Access.QUERY, continues_exchange=True)
def explain_modifiers(turn: TurnContext) -> None:
    """List the modifiers of the pending roll, or else of the latest one."""
    pending = questioning.find_likeliest_question(turn)
    roll = next((reply.roll for _, reply in get_recent_replies(turn) if reply.roll), None)
    if roll is None or (pending and pending.question.roll_preview):
        modifiers = list(_get_roll_preview(turn, None).modifiers)
    else:
        modifiers = roll.modifiers
    parts = [f"{format_signed(modifier.amount)} from {modifier.why}" for modifier in modifiers]
    turn.emit_speech(format_list(parts) or "Nothing is added to that roll")
