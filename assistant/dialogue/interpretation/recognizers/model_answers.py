"""The value that a clause gives a pending question, if the intent model reads it as an answer."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from assistant.dialogue.interpretation.context import InterpretationContext
from assistant.dialogue.pending_questions import PendingQuestion
from assistant.engine.questions import NAME_QUESTION_KEY, NO, YES, Question
from assistant.engine.state import Json
from assistant.nlu.answers.matcher import extract_free_text_answer, match_polarity
from assistant.nlu.answers.options import find_named_options
from assistant.nlu.answers.paraphrase import match_paraphrase
from assistant.nlu.grammar.bindings import AMOUNT
from assistant.nlu.intent_model import Clause
from assistant.nlu.intent_model.corpus import PICK_INTENT
from assistant.nlu.note_privacy import is_secrecy_request
from assistant.nlu.tokenizer import Token, normalize_words, tokenize
from assistant.nlu.word_lists import SUBJECT_PRONOUNS

OPTION_THRESHOLD = 0.5
CERTAIN_OPTION_THRESHOLD = 0.9
"""From this probability, the model's option stands against one that the words merely name."""
UNCONFIRMED_CONFIDENCE = 0.7
"""It is below the policy's threshold, so the answer is confirmed first."""

_DEMONSTRATIVES = {("that", "1"), ("this", "1"), ("take", "that"), ("take", "it"), ("with", "that")}
"""They refer to the option that was explained last."""

ScoredValue = tuple[float, Json]
"""A value for the question, after the probability that the clause means it."""


def find_answer_value(
    context: InterpretationContext, pending: PendingQuestion, text: str, clause: Clause, intent: str
) -> ScoredValue | None:
    """Return what `clause`, a part of `text` with the answering `intent`, says to `pending`."""
    question, clause_text = pending.question, text[clause.start : clause.end]
    span_texts = {span.role: text[span.start : span.end] for span in clause.slots}
    if question.kind == "text":
        if intent in (YES, NO) or is_secrecy_request(clause_text):
            return None
        answer = extract_free_text_answer(question, _strip_carrier(question, text, clause))
        if question.key == NAME_QUESTION_KEY:
            # The rules for a carrier phrase such as "call her" may strip more than the model did.
            names = filter(None, (answer, extract_free_text_answer(question, clause_text)))
            answer = min(names, key=len, default=None)
        return (1, answer) if answer else None
    tokens = [
        token
        for span in clause.slots
        if span.role == AMOUNT and question.kind != "choice"
        for token in tokenize(text[span.start : span.end])
    ]
    numbers = [token for token in tokenize(clause_text) if token.number is not None]
    if not tokens and question.kind == "number" and len(numbers) == 1:
        tokens = numbers
    is_polar = intent in (YES, NO) or {option.id for option in question.options} == {YES, NO}
    polarity = _find_opening_polarity(clause_text) or intent
    if not tokens and is_polar and polarity in (YES, NO):
        tokens = [Token(polarity, polarity, clause.start, clause.end)]
    if tokens and (match := context.match_answer(pending, tokens, is_addressed=True)):
        return 1, match.value
    if question.kind != "choice" or intent == NO:
        return None
    if intent not in (YES, PICK_INTENT):
        clause = replace(clause, option_probabilities=())
    return _select_options(context, pending, clause, [*span_texts.values(), clause_text])


def _strip_carrier(question: Question, text: str, clause: Clause) -> str:
    """Return the tagged part of a free-text answer after a carrier such as "she grew up in".

    Without such a carrier, any word may belong to the answer, so all of `clause` is returned.
    """
    if clause.slots:
        first_word = normalize_words(text[clause.start : clause.slots[0].start])[:1]
        if question.key == NAME_QUESTION_KEY or SUBJECT_PRONOUNS.intersection(first_word):
            return text[clause.slots[0].start : clause.slots[-1].end]
    return text[clause.start : clause.end]


def _find_opening_polarity(text: str) -> str | None:
    """Return YES or NO if `text` opens with such a word and does not go on to contradict it."""
    first_word, *other_words = normalize_words(text) or ("",)
    polarity = match_polarity((first_word,), is_addressed=True)
    has_negation = {NO, "not", "nah"}.intersection(other_words) and "why" not in other_words
    return None if polarity == YES and has_negation else polarity


def _select_options(
    context: InterpretationContext, pending: PendingQuestion, clause: Clause, texts: Sequence[str]
) -> ScoredValue | None:
    """Combine the model's option probabilities with the options that `texts` name."""
    question = pending.question
    probabilities = dict(
        zip((option.id for option in question.options), clause.option_probabilities, strict=False)
    )
    # The model sees every character as "PC", so it cannot tell such options apart.
    for option_id in probabilities.keys() & context.snapshot.state.keys():
        del probabilities[option_id]
    ranked_ids = sorted(probabilities, key=lambda option_id: -probabilities[option_id])
    likely_ids = [key for key in ranked_ids if probabilities[key] >= OPTION_THRESHOLD]
    certain_ids = [key for key in likely_ids if probabilities[key] >= CERTAIN_OPTION_THRESHOLD]
    explained_id = context.dialogue_state.readings.explained_options.get(pending.id)
    for words in map(normalize_words, texts):
        named_ids = find_named_options(question, words)
        if explained_id and _DEMONSTRATIVES.intersection(pairwise(words)):
            named_ids.insert(0, explained_id)
        option_ids = list(dict.fromkeys([*named_ids, *certain_ids]))
        if named_ids and len(option_ids) <= question.maximum:
            # Naming a helper spends that player's resources.
            is_offer = any(each.respondent_id for each in question.options if each.id in named_ids)
            return UNCONFIRMED_CONFIDENCE if is_offer else 1, option_ids
    if find_named_options(question, words, includes_negated=True):
        return None
    tokens = tokenize(texts[-1])
    partial_match = context.match_answer(pending, tokens, is_addressed=True) if tokens else None
    if partial_match and clause.option_probabilities and question.maximum == 1:
        return 1, partial_match.value
    if option_ids := likely_ids[: question.maximum]:
        return min(map(probabilities.__getitem__, option_ids)), option_ids
    if similar_id := match_paraphrase(question, texts[-1]):
        return UNCONFIRMED_CONFIDENCE, [similar_id]
    return None
