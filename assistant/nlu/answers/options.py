"""Selection of a question's options: by position, by label, or by a word unique to one option."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from assistant.engine.questions import NO, YES, Option, Question
from assistant.nlu.phonetics import MatchQuality, get_match_quality, get_phonetic_key
from assistant.nlu.tokenizer import is_stop_word, normalize_words, stem_word
from assistant.nlu.word_lists import (
    EXCLUSION_WORDS,
    EXPLANATION_REQUEST_WORDS,
    NON_FACTUAL_MARKERS,
    NUMBER_HOMOPHONES,
    OPTION_LABEL_CARRIER_WORDS,
    OPTION_NUMBER_CARRIER_WORDS,
    ORDINALS,
    QUESTION_OPENERS,
    STRICT_ANSWER_CARRIER_WORDS,
    SUBJECT_PRONOUNS,
)

Phrase = tuple[str, ...]
"""A sequence of normalised words."""


@dataclass(frozen=True)
class OptionMatch:
    """The options that an answer selects by their words."""

    ids: list[str]
    extra_word_count: int
    """The number of content words that belong to no option."""
    is_partial: bool
    """The only evidence is one word of a longer label."""


@dataclass(frozen=True, eq=False)
class OptionIndex:
    """The labels and aliases of a question's options, indexed for matching."""

    ids: tuple[str, ...]
    id_by_phrase: dict[Phrase, str]
    """The option id for each label, and for each alias that only one option has."""
    stemmed_phrases: tuple[tuple[Phrase, str], ...]
    """The same, stemmed and longest first, without those too generic to spot in a sentence."""
    ids_by_stem: dict[str, set[str]]
    interrogative_ids: frozenset[str]
    """The ids of the options that are themselves phrased as questions."""

    @cached_property
    def keywords(self) -> set[tuple[str, str]]:
        """Each content word of a label or an alias, with its option id."""
        return {
            (word, option_id)
            for phrase, option_id in self.id_by_phrase.items()
            for word in phrase
            if not _is_generic_word(word)
        }

    def resolve_position(self, word: str, allow_homophones: bool) -> str | None:
        """Return the id of the option at the number or ordinal `word`, or None for another word.

        A position beyond the last option is returned as "#<position>", for the caller to reject.
        """
        positions = {"last": len(self.ids), **(NUMBER_HOMOPHONES if allow_homophones else {})}
        position = int(word) if word.isdecimal() else positions.get(word)
        position = ORDINALS.index(word) + 1 if word in ORDINALS else position
        if not position:
            return None
        return self.ids[position - 1] if position <= len(self.ids) else f"#{position}"


def _is_generic_word(word: str) -> bool:
    return is_stop_word(word) or word in (YES, NO) or not word.isalpha()


@lru_cache(maxsize=64)
def build_option_index(options: tuple[Option, ...]) -> OptionIndex:
    """Return the cached index of `options`. Of options with equal labels, the first matches."""
    ids_by_phrase: dict[Phrase, set[str]] = {}
    ids_by_stem: dict[str, set[str]] = {}
    for option in options:
        for phrase in filter(None, map(normalize_words, (option.label, *option.aliases))):
            ids_by_phrase.setdefault(phrase, set()).add(option.id)
            for word in phrase:
                ids_by_stem.setdefault(stem_word(word), set()).add(option.id)
    id_by_phrase = {phrase: min(ids) for phrase, ids in ids_by_phrase.items() if len(ids) == 1}
    id_by_phrase |= {normalize_words(option.label): option.id for option in reversed(options)}
    # A one-word label is a keyword even if it is a stop word, as the stat "Might" is.
    one_word_labels = {
        normalize_words(option.label)
        for option in options
        if option.label.isalpha() and option.id not in (YES, NO)
    }
    stemmed_phrases = tuple(
        (tuple(map(stem_word, phrase)), id_by_phrase[phrase])
        for phrase in sorted(id_by_phrase, key=len, reverse=True)
        if len(phrase) > 2 or not all(map(_is_generic_word, phrase)) or phrase in one_word_labels
    )
    interrogative_ids = frozenset(
        option_id
        for phrase, ids in ids_by_phrase.items()
        if phrase[0] in QUESTION_OPENERS
        for option_id in ids
    )
    option_ids = tuple(option.id for option in options)
    return OptionIndex(option_ids, id_by_phrase, stemmed_phrases, ids_by_stem, interrogative_ids)


def _is_pronoun_one(words: Phrase, index: int) -> bool:
    """Return True if `words[index]` is the "one" of "the gold one", which is not a number."""
    if words[index] != "1" or index == 0 or not words[index - 1].isalpha():
        return False
    return words[index - 1] not in OPTION_NUMBER_CARRIER_WORDS - {"the"}


def find_named_options(
    question: Question, words: Sequence[str], includes_negated: bool = False
) -> list[str]:
    """Return the ids of the options whose label or alias occurs anywhere in `words`, in order."""
    stems: list[str | None] = list(map(stem_word, words))
    ids_by_start: dict[int, str] = {}
    for phrase, option_id in build_option_index(question.options).stemmed_phrases:
        for start in range(len(stems)):
            preceding_words = {*words[max(start - 2, 0) : start]}
            is_negated = preceding_words & {"not", NO, *EXCLUSION_WORDS} and not includes_negated
            if tuple(stems[start : start + len(phrase)]) == phrase and not is_negated:
                stems[start : start + len(phrase)] = [None] * len(phrase)
                ids_by_start[start] = option_id
    return list(dict.fromkeys(option_id for _, option_id in sorted(ids_by_start.items())))


def match_by_position(options: OptionIndex, words: Phrase, is_addressed: bool) -> list[str]:
    """Return the ids of the options that `words` select by numbers or ordinals.

    Returns an empty list if any other word is not a carrier word.
    """
    position_words = [
        word
        for index, word in enumerate(words)
        if word not in OPTION_NUMBER_CARRIER_WORDS and not _is_pronoun_one(words, index)
    ]
    # "The first three" is a range, and not the first option and the third.
    range_match = re.search(r"\b(first|last) ([2-9])\b", " ".join(words))
    if range_match and len(position_words) == 2:
        count = int(range_match[2])
        return list(options.ids[:count] if range_match[1] == "first" else options.ids[-count:])
    # "To" alone is 2, but not in "I want to".
    allow_homophones = is_addressed and (len(words) == 1 or any(map(str.isdecimal, position_words)))
    selected_ids = [
        option_id
        for word in position_words
        if (option_id := options.resolve_position(word, allow_homophones))
    ]
    is_acceptable = is_addressed or set(selected_ids) <= set(options.ids)
    return selected_ids if len(selected_ids) == len(position_words) and is_acceptable else []


def match_by_words(
    options: OptionIndex,
    words: Phrase,
    question: Question,
    is_addressed: bool,
    is_interrogative: bool,
) -> OptionMatch | None:
    """Select options by keyword spotting: their labels, aliases and unique words in `words`.

    Returns None if `words` negate or ask about an option, or if too few of them match. The
    required share is higher for a strict `question` and for speech that is not `is_addressed`.
    """
    carrier_words = OPTION_LABEL_CARRIER_WORDS | {
        word for phrase in question.filler_words for word in normalize_words(phrase)
    }
    # "Tell me about the first one" does not select it.
    if any(
        word in EXPLANATION_REQUEST_WORDS and stem_word(word) not in options.ids_by_stem
        for word in words[:3]
    ):
        return None
    selected_ids: list[str] = []
    matched_count = extra_count = index = 0
    has_full_label = False
    while index < len(words):
        word = words[index]
        if _is_label_used_as_verb(options, words, index):
            return None
        option_id, length = _match_phrase_at(options, words, index)
        has_full_label = has_full_label or bool(option_id)
        if option_id := option_id or _match_keyword_at(options, words, index, is_addressed):
            selected_ids.append(option_id)
            matched_count += length
        elif stem_word(word) not in options.ids_by_stem:
            if word in NON_FACTUAL_MARKERS or word in EXCLUSION_WORDS or word == NO:
                return None
            extra_count += not (
                is_stop_word(word) or word in carrier_words or _is_pronoun_one(words, index)
            )
        index += length
    if not selected_ids or _is_question_about(options, selected_ids[0], words, is_interrogative):
        return None
    ignored_words = carrier_words | OPTION_NUMBER_CARRIER_WORDS | {"1"}
    word_count = sum(word not in ignored_words for word in words)
    if question.requires_exact_match:
        allowance = sum(word in STRICT_ANSWER_CARRIER_WORDS for word in words) * is_addressed
        is_accepted = word_count - allowance <= matched_count and (has_full_label or is_addressed)
    elif is_addressed:
        is_accepted = extra_count <= matched_count
    else:
        # In unaddressed speech, extra words or a long sentence indicate another topic.
        is_short = (
            word_count <= 4 * matched_count if has_full_label else word_count < 2 * matched_count
        )
        is_accepted = is_short and extra_count <= min(matched_count - 1, 2)
    ids = selected_ids if question.allows_repeats else list(dict.fromkeys(selected_ids))
    is_partial = matched_count == 1 and not has_full_label
    return OptionMatch(ids, extra_count, is_partial) if is_accepted else None


def _is_question_about(
    options: OptionIndex, option_id: str, words: Phrase, is_interrogative: bool
) -> bool:
    """Detect "What does Daredevil do?", which asks about an option and does not select it."""
    is_question = is_interrogative or words[0] in QUESTION_OPENERS
    return is_question and option_id not in options.interrogative_ids


def _is_label_used_as_verb(options: OptionIndex, words: Phrase, index: int) -> bool:
    """Detect the "might" of "I might", where an option is labelled "Might"."""
    word = words[index]
    follows_subject = index > 0 and words[index - 1] in SUBJECT_PRONOUNS
    return (word,) in options.id_by_phrase and _is_generic_word(word) and follows_subject


def _match_phrase_at(options: OptionIndex, words: Phrase, index: int) -> tuple[str | None, int]:
    """Return the option whose label, alias or "number N" begins at `index`, and its word count.

    Returns (None, 1) if there is none.
    """
    if stem_word(words[index]) in options.ids_by_stem:
        stems = tuple(map(stem_word, words[index:]))
        for phrase, phrase_id in options.stemmed_phrases:
            if stems[: len(phrase)] == phrase:
                return phrase_id, len(phrase)
    if words[index] in ("number", "option") and index + 1 < len(words):
        option_id = options.resolve_position(words[index + 1], allow_homophones=True)
        return option_id, 2 if option_id else 1
    return None, 1


def _match_keyword_at(
    options: OptionIndex, words: Phrase, index: int, is_addressed: bool
) -> str | None:
    """Return the id of the only option that `words[index]` identifies, or None."""
    word = words[index]
    if word in ORDINALS and index > 0 and words[index - 1] == "the":
        return options.resolve_position(word, allow_homophones=False)
    if _is_generic_word(word):
        return None
    ids = options.ids_by_stem.get(stem_word(word)) or _match_phonetic(options, word, is_addressed)
    return min(ids) if len(ids) == 1 else None


@lru_cache(maxsize=256)
def _match_phonetic(options: OptionIndex, word: str, is_addressed: bool) -> set[str]:
    return {
        option_id
        for keyword, option_id in options.keywords
        if (is_addressed or get_phonetic_key(word) == get_phonetic_key(keyword))
        and get_match_quality(word, keyword) >= MatchQuality.CLOSE
    }
