"""The classifier's prediction for a sentence, and its ranking for one character."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from pydantic import Field

from assistant.engine.base_model import FrozenModel
from assistant.engine.commands import ATTEMPT_ACTION_ID, Command
from assistant.engine.context import ACTOR_QUESTION_KEY
from assistant.engine.dice import RollPreview
from assistant.engine.errors import CommandRejectedError
from assistant.engine.executor import CommandExecutor
from assistant.engine.game import Game
from assistant.engine.state import CampaignState, Json
from assistant.nlu.classifier import AUTO_ACCEPT_THRESHOLD

RIVAL_THRESHOLD = 0.15
"""The score from which a second move causes a clarification question."""


class MovePrediction(FrozenModel):
    """The moves that a sentence may trigger. Its serialized form holds none of the sentence."""

    scores: dict[str, float]
    """The probability of each trigger id, highest first."""
    attempt_args: dict[str, Json] = {}
    """The fields of `Attempt` other than `trigger`."""
    actor_id: str | None = None
    """The id of the actor, if the sentence identifies one."""
    candidate_actor_ids: tuple[str, ...] = ()
    """The possible actors, if the sentence has several: "Nettle and Hob sneak past"."""
    is_named_explicitly: bool = False
    """The sentence's verb is the name of the top trigger: "I persuade her"."""
    twin_trigger: str | None = None
    """A trigger that only the fiction distinguishes from the top one."""
    evidence: dict[str, str] = Field(default={}, exclude=True)
    """The words that support each trigger. They may be unaddressed, so they are not serialized."""

    @property
    def top_trigger(self) -> str:
        """The trigger id with the highest score."""
        return next(iter(self.scores))

    def build_command(self, trigger: str, actor_id: str | None) -> Command:
        """Return the command for `actor_id` to attempt `trigger`."""
        character_ids = (actor_id,) if actor_id else ()
        return Command(
            action=ATTEMPT_ACTION_ID,
            args={**self.attempt_args, "trigger": trigger},
            character_ids=character_ids,
        )


@dataclass(frozen=True)
class RankedMove:
    """A group of triggers that resolve identically for one character."""

    trigger: str
    """The likeliest trigger of the group."""
    score: float
    roll_preview: RollPreview | None
    rejection_reason: str = ""


def rank_moves(
    executor: CommandExecutor, state: CampaignState, prediction: MovePrediction, actor_id: str
) -> list[RankedMove]:
    """Return the moves of `prediction` that `actor_id` can make, best first, renormalized.

    A move that the rules reject comes first if it has no rival, or if there is no other.
    """
    groups: dict[str, RankedMove] = {}
    rejected_moves: list[RankedMove] = []
    for trigger, score in prediction.scores.items():
        preview = executor.preview_command(state, prediction.build_command(trigger, actor_id))
        if preview.rejection_reason:
            rejected_moves.append(RankedMove(trigger, score, None, preview.rejection_reason))
            continue
        roll_preview = preview.roll_preview
        group_key = (roll_preview.resolves_as or roll_preview.move) if roll_preview else trigger
        group = groups.get(group_key, RankedMove(trigger, 0, roll_preview))
        groups[group_key] = replace(group, score=group.score + score)
    if rejected_moves and (not groups or _has_no_rival(rejected_moves[0], groups.values())):
        return [rejected_moves[0], *groups.values()]
    remaining_mass = 1 - sum(move.score for move in rejected_moves)
    moves = [replace(group, score=group.score / remaining_mass) for group in groups.values()]
    return sorted(moves, key=lambda move: -move.score)


def _has_no_rival(move: RankedMove, others: Iterable[RankedMove]) -> bool:
    best_score = max(other.score for other in others)
    return move.score >= AUTO_ACCEPT_THRESHOLD or best_score < RIVAL_THRESHOLD <= move.score / 3


def is_group_move(game: Game, state: CampaignState, trigger: str) -> bool:
    """Return True if `trigger` resolves with no single actor, as when the band makes camp."""
    command = Command(action=ATTEMPT_ACTION_ID, args={"trigger": trigger})
    try:
        dry_run = CommandExecutor(game, Random(0)).start_command(state, command, serial=0).execution
    except CommandRejectedError:
        return False
    return dry_run.actor_id is None and not (
        dry_run.question and dry_run.question.key == ACTOR_QUESTION_KEY
    )


def find_best_actor(
    executor: CommandExecutor,
    state: CampaignState,
    prediction: MovePrediction,
    character_ids: list[str],
) -> str | None:
    """Return the character least likely to get the worst outcome. Use it only to suggest one."""

    def compute_success_probability(character_id: str) -> float:
        command = prediction.build_command(prediction.top_trigger, character_id)
        roll_preview = executor.preview_command(state, command).roll_preview
        return 1 - float(next(iter(roll_preview.odds.values()))) if roll_preview else 0

    return max(character_ids, key=compute_success_probability, default=None)
