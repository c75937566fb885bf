"""All-or-nothing execution of the commands of one interpretation."""

import logging
from dataclasses import dataclass

from assistant.common.error_logging import log_unexpected_error
from assistant.common.errors import SayrollError
from assistant.dialogue import questioning
from assistant.dialogue.actions.moves import offer_fallback_move
from assistant.dialogue.dispatcher import dispatch_command
from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.interpretation.result import Interpretation
from assistant.dialogue.lapsing import lapse_questions
from assistant.dialogue.recording import is_speaker_only
from assistant.dialogue.seats import SeatDirectory, normalize_seat_id
from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.dialogue.state import DialogueState
from assistant.dialogue.transaction import TurnTransaction
from assistant.dialogue.turn_context import TurnContext, TurnServices
from assistant.engine.dice import ReportedDice
from assistant.engine.errors import (
    CommandRejectedError,
    PreconditionError,
    StaleExecutionError,
    SupersededCommandError,
)
from assistant.storage.journal import Journal
from assistant.storage.models import Refusal

logger = logging.getLogger(__name__)

INTERNAL_ERROR_MESSAGE = "Something went wrong inside me, and nothing changed. Try other words"


@dataclass(frozen=True)
class TurnRunner:
    """Runs `interpretation`, which has at least one command, as the turn `turn_id`."""

    services: TurnServices
    journal: Journal
    turn_id: int
    snapshot: CampaignSnapshot
    dialogue_state: DialogueState
    """It is not modified: the turn gets a copy."""
    interpretation: Interpretation

    def run_commands(self) -> TurnContext:
        """Return the finished turn. If a command fails, the turn holds only the reason."""
        turn = self._create_context()
        try:
            with self.journal.open_savepoint():
                for command in self.interpretation.commands:
                    dispatch_command(turn, command)
                lapse_questions(turn)
        except (CommandRejectedError, StaleExecutionError) as error:
            return self._recover_from_rejection(turn, error)
        except SayrollError:
            raise
        except Exception as error:
            # A bug in one rule must not end the session.
            log_unexpected_error(logger, "A turn failed", error)
            return self._create_rejected_turn(INTERNAL_ERROR_MESSAGE)
        self._repeat_text_question(turn)
        if is_speaker_only(turn, self.interpretation):
            questioning.restrict_new_questions(turn)
        return turn

    def _repeat_text_question(self, turn: TurnContext) -> None:
        """Ask a free-text question again, if the reply to it was read as a query or as talk."""
        questions = turn.dialogue_state.questions
        pending = turn.snapshot.find_question(questions.current_id)
        is_aside = self.interpretation.is_inferred and turn.audience.has_only_queries
        is_unanswered = is_aside and questions.was_just_asked and not turn.asked_question_ids
        if pending and pending.question.kind == "text" and is_unanswered:
            questioning.repeat_question(turn, pending.id)

    def _create_context(self) -> TurnContext:
        interpretation, utterance = self.interpretation, self.interpretation.utterance
        seat_character_id, speaker_id = SeatDirectory(self.snapshot).identify_sender(utterance)
        turn = TurnContext(
            services=self.services,
            transaction=TurnTransaction(self.turn_id, self.snapshot, self.journal),
            dialogue_state=self.dialogue_state.copy(),
            seat_id=normalize_seat_id(utterance.seat),
            seat_character_id=seat_character_id,
            speaker_id=speaker_id,
            reported_dice=ReportedDice(faces=utterance.dice)
            if utterance.dice
            else interpretation.reported_dice,
        )
        first_action = turn.find_action(interpretation.commands[0].action)
        turn.dialogue_state.corrections.begin_turn(first_action, interpretation.training_text)
        return turn

    def _create_rejected_turn(self, reason: str, field: str | None = None) -> TurnContext:
        """`reason` may quote the utterance, so only the speaker gets it."""
        turn = self._create_context()
        turn.audience.record_rejection()
        turn.dialogue_state.corrections.record_failure(turn.speaker_id)
        turn.emit_private_text(reason)
        turn.refusal = Refusal(text=reason, field=field)
        return turn

    def _recover_from_rejection(self, aborted_turn: TurnContext, error: Exception) -> TurnContext:
        """Return a turn that reports `error`, and repeats a question whose answer failed."""
        field = error.field if isinstance(error, CommandRejectedError) else None
        turn = self._create_rejected_turn(str(error), field)
        rejected_commands = self.interpretation.commands
        if handoff := aborted_turn.handoff:
            # The answer was valid, and the commands that it started were rejected.
            questioning.close_question(turn, handoff.question)
            rejected_commands = handoff.commands
        if isinstance(error, PreconditionError):
            turn.dialogue_state.corrections.set_overridable_commands(rejected_commands)
            offer_fallback_move(turn, aborted_turn.command)
            questioning.restrict_new_questions(turn)
        questions = turn.dialogue_state.questions
        if self.interpretation.is_inferred and questions.current_id and questions.was_just_asked:
            # The words may have been an attempt at an answer.
            questioning.repeat_question(turn, questions.current_id)
        for command in self.interpretation.commands:
            if command.action != DialogueAction.ANSWER:
                continue
            pending = turn.snapshot.find_question(command.args["question"])
            if pending and pending.is_offer and isinstance(error, SupersededCommandError):
                questioning.close_question(turn, pending)
            else:
                turn.dialogue_state.questions.pop_partial_answer(command.args["question"])
                questioning.repeat_question(turn, command.args["question"])
        return turn
