"""Questions that await an answer. They are stored in the campaign state, so undo covers them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from assistant.dialogue.ids import QuestionPurpose
from assistant.engine.base_model import FrozenModel
from assistant.engine.commands import CLARIFY_ACTION_ID, Command
from assistant.engine.executor import ExecutionState
from assistant.engine.questions import GM, NO, YES, Question
from assistant.engine.state import CampaignState, Json
from assistant.storage.entity_keys import PENDING_PREFIX


class Clarification(FrozenModel):
    """The arguments of the `clarify` action: a question about which command was meant."""

    question: Question
    then: dict[str, tuple[Command, ...]]
    """The commands to run, by option id."""


@dataclass(frozen=True)
class PendingQuestion:
    """An unanswered question, with the execution that it suspends."""

    id: int
    question: Question
    execution: ExecutionState

    @property
    def private_to(self) -> str | None:
        """The only character id, or `GM`, that may see and answer it."""
        return self.execution.private_to

    @property
    def owner_id(self) -> str | None:
        """The actor of the suspended command, or else the respondent."""
        return self.execution.actor_id or self.question.respondent_id

    @property
    def is_clarification(self) -> bool:
        """Whether it asks which command was meant, as opposed to a question of the rules."""
        return self.execution.command.action == CLARIFY_ACTION_ID

    @property
    def is_offer(self) -> bool:
        """Whether it follows a command that did not wait for it."""
        return self.execution.offer_source is not None

    @property
    def alternatives(self) -> Mapping[str, tuple[Command, ...]]:
        """The commands that each option runs, by option id. Only a clarification has any."""
        if not self.is_clarification:
            return {}
        return Clarification.model_validate(self.execution.command.args).then

    @property
    def proposed_commands(self) -> tuple[Command, ...]:
        """The commands that a yes, or else the first option, runs. Only a clarification has any."""
        alternatives = self.alternatives
        return alternatives.get(YES) or next(iter(alternatives.values()), ())

    def has_purpose(self, *purposes: QuestionPurpose) -> bool:
        """Return True if it is a clarification with one of `purposes`."""
        return self.is_clarification and self.question.key in purposes

    def require_exact_match(self) -> "PendingQuestion":
        """Return a copy whose question is not matched fuzzily."""
        question = self.question.model_copy(update={"requires_exact_match": True})
        return replace(self, question=question)

    def is_visible_to(self, character_id: str | None) -> bool:
        """Return True unless it is private to another than `character_id` (None for the GM)."""
        return self.private_to in (None, character_id or GM)

    def involves_character(self, character_id: str | None) -> bool:
        """Return True if the player of `character_id` may answer it or select an option."""
        if self.private_to not in (None, GM):
            return character_id == self.private_to
        respondent_id = self.question.respondent_id or self.execution.actor_id
        return character_id in (
            respondent_id,
            *(option.respondent_id for option in self.question.options),
        )

    def find_other_owner(self, seat_character_id: str | None, value: Json) -> str | None:
        """Return the id of whoever must give the answer `value`, or None if the seat may."""
        if seat_character_id is None or self.private_to:
            return None
        if self.is_offer and value == [NO] and self.involves_character(seat_character_id):
            return None
        options = self.question.options if self.question.kind == "choice" else ()
        # A question with no respondent is the GM's, unless the seat's own command raised it.
        respondent_id = self.question.respondent_id or self.execution.actor_id or GM
        owner_ids = [
            option.respondent_id or respondent_id for option in options if option.id in value
        ] or [respondent_id]
        return next((owner_id for owner_id in owner_ids if owner_id != seat_character_id), None)

    def is_droppable_by(self, seat_character_id: str | None) -> bool:
        """Return True for the GM, and for a seat's own question if no dice are rolled yet."""
        if seat_character_id is None or self.private_to:
            return True
        return self.question.respondent_id == seat_character_id and not self.execution.dice_rolls

    def is_answerable_by(self, speaker_id: str | None) -> bool:
        """Return True unless it belongs to another player than `speaker_id` (None for the GM).

        A speaker without a seat has the GM's authority, and may relay the GM's answer about their
        own command.
        """
        if speaker_id is None or self.involves_character(speaker_id):
            return True
        is_for_table = self.question.respondent_id in (None, GM)
        return is_for_table and self.execution.actor_id in (None, speaker_id)


def format_question_key(question_id: int) -> str:
    """Return the entity key under which the question `question_id` is stored."""
    return f"{PENDING_PREFIX}{question_id}"


def load_pending_question(state: CampaignState, key: str) -> PendingQuestion:
    """Return the question stored in `state` under the entity key `key`."""
    execution = ExecutionState.model_validate(state[key])
    question = execution.question
    if question is None:
        raise ValueError(f"state[{key!r}].question is None; expected a pending question")
    pending = PendingQuestion(int(key.removeprefix(PENDING_PREFIX)), question, execution)
    # Names are frequent in unrelated speech, so a choice between characters is never fuzzy.
    is_about_characters = any(option.id in state for option in question.options)
    return pending.require_exact_match() if is_about_characters else pending
