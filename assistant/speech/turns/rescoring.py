"""N-best rescoring: combines acoustic likelihood with plausibility in the current dialogue."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rapidfuzz import fuzz

from assistant.dialogue.actions import is_best_effort_command
from assistant.dialogue.manager import Interpretation
from assistant.engine.commands import ATTEMPT_ACTION_ID, Command
from assistant.engine.state import Json
from assistant.nlu.tokenizer import normalize_words
from assistant.speech.turns.session import RecognitionSession

# If the two likeliest moves sum to less than this, the transcript may be wrong.
MIN_MOVE_PROBABILITY = 0.6
# A request with no subject often has a misrecognized name.
MISSING_SUBJECT_WEIGHT = 0.2
# A hypothesis below this ratio can make the result ambiguous, but is never selected.
MIN_LIKELIHOOD_RATIO = 0.08
# The result is ambiguous if a different meaning has this fraction of the best one's weight.
AMBIGUITY_RATIO = 0.4
MIN_NAME_SIMILARITY = 85
MIN_FREE_TEXT_WORDS = 4
PERSONAL_PRONOUNS = ["i", "we", "he", "she", "they", "me", "my", "it", "you", "everyone"]
_DEFAULT_AMOUNT_ARGUMENT = ("amount", 1)


@dataclass(frozen=True)
class SemanticKey:
    """The meaning of an interpretation, without free text, whose spelling cannot be verified."""

    character_ids: tuple[str | None, ...]
    arguments: tuple[Json, ...]
    move: str = ""

    def differs_only_in_move(self, other: "SemanticKey") -> bool:
        """Return True if both keys have a move and are otherwise equal."""
        return bool(self.move and other.move) and replace(self, move=other.move) == other


@dataclass(frozen=True)
class HypothesisSelection:
    """The interpretation that rescoring selected."""

    interpretation: Interpretation
    is_ambiguous: bool
    """A different meaning has a similar weight."""


def select_hypothesis(
    session: RecognitionSession, candidates: Iterable[tuple[Interpretation, float]]
) -> HypothesisSelection | None:
    """Return the best of `candidates`, or None if none is a complete, confident request.

    Each candidate is an interpretation with its acoustic likelihood ratio. Candidates with the same
    `SemanticKey` pool their weights.
    """
    weights: dict[SemanticKey, float] = defaultdict(float)
    best_by_key: dict[SemanticKey, tuple[float, Interpretation]] = {}
    keys_by_effect: dict[str, SemanticKey] = {}
    for interpretation, likelihood_ratio in candidates:
        if interpretation.is_complete and is_confident(session, interpretation):
            # An exactly spelled name counts as free text and a phonetic match does not, so
            # candidates with the same effect share the first one's key.
            key = keys_by_effect.setdefault(
                _format_effect(interpretation), _build_semantic_key(session, interpretation)
            )
            weight = likelihood_ratio * _score_plausibility(session, interpretation)
            weights[key] += weight
            if likelihood_ratio >= MIN_LIKELIHOOD_RATIO and weight > best_by_key.get(key, (0,))[0]:
                best_by_key[key] = weight, interpretation
    if not best_by_key:
        return None
    best_key = max(best_by_key, key=lambda key: weights[key])
    competing_keys = (
        key
        for key in weights
        if key != best_key and weights[key] >= AMBIGUITY_RATIO * weights[best_key]
    )
    # If only the move differs, the dialogue manager asks a more specific question.
    is_ambiguous = not all(map(best_key.differs_only_in_move, competing_keys))
    return HypothesisSelection(best_by_key[best_key][1], is_ambiguous)


def is_confident(session: RecognitionSession, interpretation: Interpretation | None) -> bool:
    """Return True if `interpretation` is understood, and any move is likely and has a subject."""
    if not (interpretation and interpretation.is_understood and interpretation.candidates):
        # The intent model finds a reading for a misrecognized text too, so that is no evidence.
        return interpretation is not None and (
            interpretation.is_understood and not interpretation.is_inferred
        )
    probability = sum(candidate.score for candidate in interpretation.candidates[:2])
    return probability >= MIN_MOVE_PROBABILITY and _has_subject(session, interpretation)


def has_free_text(interpretation: Interpretation) -> bool:
    """Return True if `interpretation` stores the speaker's words verbatim, as a note does."""
    values = (
        leaf for command in get_commands(interpretation) for leaf in _iter_leaves(command.args)
    )
    texts = (
        value
        for value in values
        if isinstance(value, str) and value.lower() in interpretation.request_text.lower()
    )
    return any(len(text.split()) >= MIN_FREE_TEXT_WORDS for text in texts)


def has_same_meaning(
    session: RecognitionSession, first: Interpretation, second: Interpretation
) -> bool:
    """Return True if `first` and `second` have the same `SemanticKey`."""
    return _build_semantic_key(session, first) == _build_semantic_key(session, second)


def get_commands(interpretation: Interpretation) -> list[Command]:
    """Return the commands, without the one that carries leftover words."""
    return [command for command in interpretation.commands if not is_best_effort_command(command)]


def _format_effect(interpretation: Interpretation) -> str:
    """Return a key for the effect of `interpretation` that ignores case and spaces."""
    moves = [candidate.id for candidate in interpretation.candidates[:1]]
    return (
        repr((get_commands(interpretation), interpretation.reported_dice, moves))
        .lower()
        .replace(" ", "")
    )


def _build_semantic_key(session: RecognitionSession, interpretation: Interpretation) -> SemanticKey:
    commands = get_commands(interpretation)
    character_ids = tuple(
        sheet_id
        for command in commands
        for sheet_id in command.character_ids or [command.default_actor_id]
    )
    # "An injury" and "one injury" are the same.
    args = [
        value
        for command in commands
        for key, value in command.args.items()
        if (key, value) != _DEFAULT_AMOUNT_ARGUMENT
    ]
    values = list(_iter_leaves(args))
    named_moves = [
        str(command.args["trigger"]) for command in commands if command.action == ATTEMPT_ACTION_ID
    ]
    if moves := [*(candidate.id for candidate in interpretation.candidates), *named_moves]:
        numbers = (value for value in values if type(value) is int)
        return SemanticKey(character_ids, (repr(interpretation.reported_dice), *numbers), moves[0])
    vocabulary = {
        word.lower() for word in session.speech_context.names + session.speech_context.game_words
    }
    text = interpretation.request_text.lower()
    free_texts = {
        value
        for value in values
        if isinstance(value, str) and value.lower() in text and value not in vocabulary
    }
    fixed_values = (value for value in values if value not in free_texts)
    return SemanticKey(
        character_ids,
        (
            repr(interpretation.reported_dice),
            *(command.action for command in commands),
            *fixed_values,
        ),
    )


def _iter_leaves(value: Json) -> Iterator[Json]:
    if isinstance(value, dict | list | tuple):
        for child in value.values() if isinstance(value, dict) else value:
            yield from _iter_leaves(child)
    else:
        yield value


def _score_plausibility(session: RecognitionSession, interpretation: Interpretation) -> float:
    confidence = interpretation.candidates[0].score ** 2 if interpretation.candidates else 1
    return confidence * (1 if _has_subject(session, interpretation) else MISSING_SUBJECT_WEIGHT)


def _has_subject(session: RecognitionSession, interpretation: Interpretation) -> bool:
    subject_words = [*PERSONAL_PRONOUNS, *" ".join(session.speech_context.names).lower().split()]
    return bool(session.utterance_template.speaker or session.utterance_template.seat) or any(
        fuzz.ratio(word, subject_word) >= MIN_NAME_SIMILARITY
        for word in normalize_words(interpretation.request_text)
        for subject_word in subject_words
    )
