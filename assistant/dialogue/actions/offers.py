"""Accepting or declining an offer that followed a roll's outcome."""

from assistant.dialogue import questioning
from assistant.dialogue.actions import revision
from assistant.dialogue.history import find_record
from assistant.dialogue.pending_questions import PendingQuestion
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.errors import CommandRejectedError
from assistant.engine.executor import OfferSource
from assistant.engine.questions import NO
from assistant.engine.state import Json


def answer_offer(
    turn: TurnContext, offer: PendingQuestion, source: OfferSource, answer: Json
) -> None:
    """Close `offer`. Unless `answer` is a plain no, rerun its command on the same dice."""
    offer.question.validate_answer(answer)
    questioning.close_question(turn, offer)
    if answer == [NO]:
        _ask_remaining_questions(turn, source.serial)
        return
    record = find_record(turn.snapshot.state, source.serial)
    if record is None:
        raise CommandRejectedError(questioning.QUESTION_CLOSED_MESSAGE)
    answers = record.execution.answers | {source.answer_key: answer}
    with turn.transaction.suppress_messages(record.execution.messages):
        revision.rerun_command(turn, record, {}, answers)
    # Dice that the offer has made unnecessary must not become the next roll.
    if not (turn.asked_question_ids and turn.transaction.dice_rolls):
        for roll in record.execution.dice_rolls:
            turn.transaction.discard_saved_dice(roll)


def _ask_remaining_questions(turn: TurnContext, serial: int) -> None:
    """Repeat the question of the command `serial`, and its next offer."""
    for pending in turn.snapshot.pending_questions:
        source = pending.execution.offer_source
        if serial == (source.serial if source else pending.id):
            questioning.repeat_question(turn, pending.id)
