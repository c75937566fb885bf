"""Rule-based matching of tokens to the answers that a pending question accepts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from assistant.engine.questions import NAME_QUESTION_KEY, NO, YES, Question
from assistant.engine.state import Json
from assistant.nlu.answers.options import build_option_index, match_by_position, match_by_words
from assistant.nlu.grammar.slots import MAX_NEW_NAME_WORDS
from assistant.nlu.speech_acts import SpeechAct, classify_speech_act
from assistant.nlu.tokenizer import Token, is_stop_word, normalize_words, tokenize
from assistant.nlu.word_lists import (
    AMOUNT_CARRIER_WORDS,
    DICE_CARRIER_WORDS,
    DOUBLE_FACE_PHRASES,
    NO_PHRASES,
    NUMBER_HOMOPHONES,
    SIGN_WORDS,
    WEAK_NO_PHRASES,
    WEAK_YES_PHRASES,
    YES_PHRASES,
)

MAX_OFFER_AMOUNT = 20
"""A number question from 0 to at most this is an offer, such as armour: "yes" takes all of it.

"Yes" is no answer to a question with a wider range, such as "What is its Toughness?".
"""
MAX_TOTAL_RATIO = 1.7
"""Above this multiple of the dice's maximum, a number is concatenated faces: 43 is 4 and 3."""

_NAME_PREFIX_PATTERN = re.compile(
    r"(?:(?:um|uh|okay|ok|so|well|oh|i think|maybe)\W+)*"
    r"(?:(?:my|his|her|their|its|the) name(?: is|\Ws| will be)|call (?:me|him|her|them|it)"
    r"|let\Ws (?:go with|say|call (?:him|her|them|it))"
    r"|(?:i|he|she|they|it)(?: am| is| are|\W(?:m|s|re))(?: called| named)?)\W+",
    re.IGNORECASE,
)
_NAME_SUFFIX_PATTERN = re.compile(r"\W+(please|i think|i guess)$", re.IGNORECASE)


@dataclass(frozen=True)
class AnswerMatch:
    """A value for a question, with the evidence for it."""

    value: Json
    """A list of option ids, an integer or `{"faces": [...]}`, by the kind of question."""
    is_explicit: bool = False
    """The words are specific to this question, as a label is. A bare yes or number is not."""
    extra_word_count: int = 0
    """The number of content words that belong to no option."""
    is_partial: bool = False
    """Only one word of an option matched, so a matching command is more likely."""


def match_answer(
    question: Question, tokens: Sequence[Token], is_addressed: bool
) -> AnswerMatch | None:
    """Match all of the non-empty `tokens` as an answer to `question`, or return None.

    Matching is stricter unless the speech is `is_addressed` to the assistant. A free-text question
    never matches here: see `extract_free_text_answer`.
    """
    is_interrogative = tokens[-1].punctuation == "?"
    if is_interrogative and question.kind != "choice":
        return None
    words = tuple(token.word for token in tokens)
    if question.kind == "dice":
        return _match_dice(question, words)
    if question.kind == "number":
        return _match_amount(question, words, is_addressed)
    if question.kind == "text":
        return None
    return _match_choice(question, words, is_addressed, is_interrogative)


def extract_free_text_answer(question: Question, text: str) -> str | None:
    """Return the part of `text` that answers the free-text `question`, or None if none does.

    A name is stripped of its carrier phrase: "her name is Maple" gives "Maple".
    """
    answer = text.strip().rstrip(".!")
    if question.key == NAME_QUESTION_KEY:
        if prefix := _NAME_PREFIX_PATTERN.match(answer):
            answer = answer[prefix.end() :]
        answer = _NAME_SUFFIX_PATTERN.sub("", answer)
    tokens = tokenize(answer)
    if not tokens or (
        tokens[-1].punctuation == "?" and classify_speech_act(tokens[:1]) == SpeechAct.QUESTION
    ):
        return None
    if question.key != NAME_QUESTION_KEY:
        return answer
    is_sentence = len(tokens) > 1 and classify_speech_act(tokens) != SpeechAct.STATEMENT
    is_sentence = is_sentence or tokens[0].word in ("i", "you", YES, NO)
    return None if is_sentence or len(tokens) > MAX_NEW_NAME_WORDS else answer.rstrip("?")


@cache
def _normalize_phrases(phrases: tuple[str, ...]) -> frozenset[tuple[str, ...]]:
    return frozenset(map(normalize_words, phrases))


def match_polarity(words: tuple[str, ...], is_addressed: bool) -> str | None:
    """Return YES or NO if `words` are exactly a phrase for it, and None otherwise."""
    for polarity, phrases, weak_phrases in (
        (YES, YES_PHRASES, WEAK_YES_PHRASES),
        (NO, NO_PHRASES, WEAK_NO_PHRASES),
    ):
        if words in _normalize_phrases(phrases + weak_phrases if is_addressed else phrases):
            return polarity
    return None


def _parse_number(word: str) -> int | None:
    return int(word) if word.isdecimal() else NUMBER_HOMOPHONES.get(word)


def _match_dice(question: Question, words: tuple[str, ...]) -> AnswerMatch | None:
    if double_face := DOUBLE_FACE_PHRASES.get(words):
        return AnswerMatch({"faces": [double_face, double_face]}, is_explicit=True)
    numbers = [_parse_number(word) for word in words if word not in DICE_CARRIER_WORDS]
    faces = [face for face in numbers if face is not None]
    if not faces or len(faces) < len(numbers) or words[0] in ("plus", "minus"):
        return None
    digits = [int(digit) for digit in str(faces[0])]
    exceeds_total = faces[0] > MAX_TOTAL_RATIO * sum(question.sides)
    if exceeds_total and len(faces) == 1 and len(digits) == len(question.sides):
        faces = digits
    return AnswerMatch({"faces": faces}, is_explicit=len(faces) == len(question.sides) > 1)


def _match_amount(
    question: Question, words: tuple[str, ...], is_addressed: bool
) -> AnswerMatch | None:
    is_offer = question.minimum == 0 and question.maximum <= MAX_OFFER_AMOUNT
    if polarity := match_polarity(words, is_addressed):
        return AnswerMatch(question.maximum if polarity == YES else 0) if is_offer else None
    is_signed = len(words) == 2 and words[0] in SIGN_WORDS
    if is_signed and (magnitude := _parse_number(words[1])) is not None:
        return AnswerMatch(SIGN_WORDS[words[0]] * magnitude)
    topic_words = {word for phrase in question.filler_words for word in normalize_words(phrase)}
    names_topic = bool(topic_words.intersection(words) - AMOUNT_CARRIER_WORDS)
    # "I'll take it" accepts the harm, and so declines the offer.
    declines = len(words) < 6 and " ".join(words[-4:]) in ("i will take it", "they will take it")
    if declines and question.maximum <= MAX_OFFER_AMOUNT:
        return AnswerMatch(question.minimum, is_explicit=True)
    carrier_words = topic_words | AMOUNT_CARRIER_WORDS
    value_words = [word for word in words if word not in carrier_words]
    if not value_words and words[0] in NUMBER_HOMOPHONES:
        value_words = [words[0]]
    if value_words[:1] == [YES]:
        value_words = value_words[1:] or ["all"]
    if not value_words:
        return AnswerMatch(question.maximum, is_explicit=True) if names_topic and is_offer else None
    quantifiers = {"both": 2, "none": 0} | ({"all": question.maximum, NO: 0} if is_offer else {})
    amount = quantifiers.get(value_words[0], _parse_number(value_words[0]))
    return (
        AnswerMatch(amount, names_topic) if len(value_words) == 1 and amount is not None else None
    )


def _match_choice(
    question: Question, words: tuple[str, ...], is_addressed: bool, is_interrogative: bool
) -> AnswerMatch | None:
    options = build_option_index(question.options)
    polarity = match_polarity(words, is_addressed)
    # "Guard number two" is the label "Guard 2", and not the second option.
    label_words = tuple(word for index, word in enumerate(words) if word != "number" or not index)
    exact_id = options.id_by_phrase.get(words, options.id_by_phrase.get(label_words))
    asks_about_answer = is_interrogative and exact_id not in options.interrogative_ids
    if asks_about_answer and (exact_id or polarity or not is_addressed):
        return None
    if polarity and (polarity,) in options.id_by_phrase:
        return AnswerMatch([options.id_by_phrase[(polarity,)]])
    if polarity == NO and question.minimum == 0:
        return AnswerMatch([])
    if exact_id is not None:
        is_explicit = len(words) > 2 or not all(map(is_stop_word, words))
        return AnswerMatch([exact_id], is_explicit)
    if words in (("both",), ("all",), ("all", "of", "them")) and question.maximum >= len(
        options.ids
    ):
        return AnswerMatch(list(options.ids))
    if not is_interrogative and (option_ids := match_by_position(options, words, is_addressed)):
        return AnswerMatch(option_ids)
    match = match_by_words(options, words, question, is_addressed, is_interrogative)
    if not match:
        return None
    return AnswerMatch(
        match.ids,
        is_explicit=True,
        extra_word_count=match.extra_word_count,
        is_partial=match.is_partial,
    )
