"""The readings of one clause: its likely intents, bound to actions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.interpretation.candidates import EXECUTE_THRESHOLD
from assistant.dialogue.interpretation.recognizers.model_answers import find_answer_value
from assistant.dialogue.interpretation.recognizers.role_spans import (
    correct_intent,
    has_unknown_verb,
    iter_span_variants,
)
from assistant.dialogue.interpretation.request import Request
from assistant.engine.formatting import format_list
from assistant.engine.questions import NO, YES
from assistant.engine.state import Json
from assistant.nlu.answers.options import find_named_options
from assistant.nlu.grammar import bindings
from assistant.nlu.grammar.bindings import BindingError, BindingMatch, RoleSpan
from assistant.nlu.intent_model import Clause
from assistant.nlu.speech_acts import skip_discourse_markers
from assistant.nlu.tokenizer import normalize_words

MIN_INTENT_PROBABILITY = 0.04
MAX_SCORE = 0.999
NON_QUERY_WEIGHT = 0.1
ANSWER_EXPONENT, NAMED_OPTION_EXPONENT = 0.5, 0.3
"""They raise the score of an answer, which is likelier in play than among the training examples."""
FAILED_BINDING_WEIGHT = 0.5
"""Scales the score of a reading that can only say what it lacks."""

_QUESTION_PATTERN = re.compile(
    r"(?:what|which|who|where|when|why|how)\b(?! about| a\b| if| i\b| you\b| he\b| she\b| they\b)"
    r"|(?:is|are|am|does|did|has) (?!not)"
)


@dataclass(frozen=True)
class ClauseReading:
    """What `clause` requests if it has `intent`: `matches`, or nothing because of `error`."""

    clause: Clause
    intent: str
    score: float
    matches: tuple[BindingMatch, ...] = ()
    error: BindingError | None = None

    @property
    def action_id(self) -> str:
        """The action of `matches`, or "" if there are none."""
        return self.matches[0].definition.do if self.matches else ""

    @property
    def effect(self) -> list[tuple[str, Json]]:
        """Equal for readings that request the same."""
        return [(match.definition.do, match.args) for match in self.matches]


def rank_readings(request: Request, clause: Clause) -> list[ClauseReading]:
    """Return the readings of `clause`, best first. Those with equal effects pool their scores."""
    readings: list[ClauseReading] = []
    for intent, probability in _adjust_for_question(request, clause):
        if probability < MIN_INTENT_PROBABILITY and readings:
            break
        for reading in _bind_intent(request, clause, intent, probability):
            effects = [other.effect for other in readings]
            if reading.matches and reading.effect in effects:
                index = effects.index(reading.effect)
                score = min(readings[index].score + reading.score, MAX_SCORE)
                readings[index] = replace(readings[index], score=score)
            else:
                readings.append(reading)
    return sorted(readings, key=lambda reading: -reading.score)


def _adjust_for_question(request: Request, clause: Clause) -> list[tuple[str, float]]:
    """Return the intents of `clause`, with queries favoured if it opens with a question word."""
    start, end = request.get_token_range(clause)
    words = [token.word for token in request.parsed.slots.tokens[start:end]]
    if not _QUESTION_PATTERN.match(" ".join(words[skip_discourse_markers(words) :])):
        return clause.intents
    all_bindings = request.context.snapshot.loaded_game.grammar.bindings

    def get_weight(intent: str) -> float:
        actions = [binding.definition.do for binding in all_bindings.get(intent, ())][:1]
        is_reply = actions == [DialogueAction.ANSWER] or intent == "spend_hold"
        is_query = intent != "chat" and all(map(request.context.is_query, actions))
        return 1 if is_reply or is_query else NON_QUERY_WEIGHT

    weighted = [(intent, score * get_weight(intent)) for intent, score in clause.intents]
    scale = sum(score for _, score in clause.intents) / sum(score for _, score in weighted)
    return sorted(
        ((intent, score * scale) for intent, score in weighted), key=lambda pair: -pair[1]
    )


def _bind_intent(
    request: Request, clause: Clause, intent: str, probability: float
) -> Iterator[ClauseReading]:
    snapshot = request.context.snapshot
    intent = correct_intent(request, clause, intent)
    failure = ClauseReading(clause, intent, probability * FAILED_BINDING_WEIGHT)
    candidates = snapshot.loaded_game.grammar.bindings.get(intent)
    if not candidates or has_unknown_verb(request, clause):
        yield failure
        return
    is_query = request.context.is_query(candidates[0].definition.do)
    for weight, spans in iter_span_variants(request, clause, is_query):
        try:
            ranked = bindings.rank_bindings(candidates, spans, snapshot.get_lexicon)
            break
        except BindingError as error:
            failure = replace(failure, error=error) if weight == 1 else failure
    else:
        yield failure
        return
    for share, matches in ranked:
        reading = ClauseReading(clause, intent, probability * weight * share, tuple(matches))
        yield (
            _bind_answer(request, reading)
            if reading.action_id == DialogueAction.ANSWER
            else reading
        )


def _bind_answer(request: Request, reading: ClauseReading) -> ClauseReading:
    context, clause = request.context, reading.clause
    # An offer can be open beside the question that the model saw.
    for pending in request.expected_questions:
        if result := find_answer_value(context, pending, request.text, clause, reading.intent):
            break
        clause = replace(clause, option_probabilities=())
    else:
        return replace(reading, score=reading.score * FAILED_BINDING_WEIGHT, matches=())
    confidence, value = result
    # An option that the words name is independent evidence that they answer the question.
    is_named = pending.question.kind == "choice" and set(value).intersection(
        find_named_options(pending.question, normalize_words(request.get_clause_text(clause)))
    )
    score = reading.score ** (NAMED_OPTION_EXPONENT if is_named else ANSWER_EXPONENT) * confidence
    if reading.intent in (YES, NO) and score < EXECUTE_THRESHOLD:
        # To confirm a yes or a no is to ask the question again.
        return replace(reading, score=reading.score * FAILED_BINDING_WEIGHT, matches=())
    labels = (option.label for option in pending.question.options if option.id in value)
    label = format_list(labels) if pending.question.kind == "choice" else str(value)
    match = replace(
        reading.matches[0],
        args={"question": pending.id, "value": value},
        used_spans=(RoleSpan(bindings.THING, label or "none"),),
    )
    return replace(reading, score=score, matches=(match,))
