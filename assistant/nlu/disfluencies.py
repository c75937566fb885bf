"""Speech disfluencies and recognition errors, detected or repaired before parsing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from assistant.nlu.grammar.grammar import Grammar
from assistant.nlu.grammar.slots import LexiconLookup, SlotExtractor
from assistant.nlu.speech_acts import skip_discourse_markers
from assistant.nlu.tokenizer import Token, is_stop_word, normalize_words
from assistant.nlu.word_lists import EDITING_TERMS, WORDS_BEFORE_QUANTITY, WORDS_BEFORE_VERB

EDITING_TERM_PATTERN = re.compile(
    r"\b(?:no,|no (?:wait|sorry)|sorry|actually|i mean|or rather|make (?:it|that)|scratch that)",
    re.I,
)
"""Matches the words that may introduce a self-correction."""


def remove_disfluencies(tokens: Sequence[Token]) -> list[Token]:
    """Return `tokens` without repetitions, and with self-repairs of numbers applied.

    "Hob Hob marks one, no, two injury" becomes "Hob marks two injury".
    """
    fluent: list[Token] = []
    for index, token in enumerate(tokens):
        for editing_term in EDITING_TERMS if token.number is not None else ():
            preceding = fluent[-len(editing_term) - 1 :]
            interregnum = tuple(earlier.word for earlier in preceding[1:])
            if interregnum == editing_term and preceding[0].number is not None:
                del fluent[-len(preceding) :]
        is_repeated = fluent and fluent[-1].word == token.word and not fluent[-1].ends_sentence
        if is_repeated and _is_disfluent_repetition(tokens, index):
            fluent.pop()
        fluent.append(token)
    return fluent


def _is_disfluent_repetition(tokens: Sequence[Token], index: int) -> bool:
    """A repeated number is two dice or two options, unless it is between a verb and a noun."""
    if not tokens[index].text[0].isalnum():  # Typed, as in "2d6 - -1".
        return False
    if tokens[index].number is None:
        # "To" and "for" may be numbers, and the second "set" of "set set exhaustion" is a name.
        return tokens[index].word not in ("to", "for", "set")
    has_next_word = index + 1 < len(tokens) and not tokens[index].punctuation
    next_word = tokens[index + 1].word if has_next_word else ""
    verb = tokens[index - 2].word if index > 1 else ""
    return next_word.isalpha() and verb.removesuffix("s") in ("mark", "take", "clear")


def has_misheard_name(slots: SlotExtractor) -> bool:
    """Return True if a function word occupies the position of a name in a quantity update.

    Examples are "set this exhaustion" and "well marks one".
    """
    words = [token.word for token in slots.tokens]
    name_indexes = {
        index
        for mention in slots.find_mentions("sheet")
        for index in range(mention.start, mention.end)
    }
    noun_indexes = {
        mention.start
        for slot_type in ("track", "tally", "stat")
        for mention in slots.find_mentions(slot_type)
    }
    function_word_indexes = {
        mention.start
        for slot_type in ("bookkeeping-filler", "bookkeeping-verb")
        for mention in slots.find_mentions(slot_type)
        if mention.start not in name_indexes and not slots.tokens[mention.start].punctuation
    }
    for verb in slots.find_mentions("bookkeeping-verb"):
        before, after = verb.start - 1, verb.end
        precedes_quantity = after + 1 in noun_indexes or (
            after + 2 in noun_indexes and words[after + 1].isdecimal()
        )
        if (
            precedes_quantity
            and after in function_word_indexes
            and words[after] not in WORDS_BEFORE_QUANTITY
        ):
            return True
        follows_opening = 0 < verb.start <= max(1, skip_discourse_markers(words))
        if (
            follows_opening
            and words[verb.start].endswith("s")
            and not slots.tokens[before].punctuation
        ):
            return before not in name_indexes and words[before] not in WORDS_BEFORE_VERB
    return False


def split_merged_tokens(
    tokens: Sequence[Token], grammar: Grammar, get_lexicon: LexiconLookup
) -> Iterator[Token]:
    """Yield `tokens`, splitting each that joins a character's name to a number or grammar word.

    "Sedgemarks" becomes "Sedge" and "marks".
    """
    names = ["".join(normalize_words(name)) for name in get_lexicon("pc").entries]
    name_words = {word for name in get_lexicon("sheet").entries for word in normalize_words(name)}
    for token in tokens:
        word = token.word
        is_known = word in grammar.vocabulary or word in names or word in name_words
        for offset in () if is_known else (len(name) for name in names if word.startswith(name)):
            prefix, suffix = word[:offset], "".join(normalize_words(word[offset:]))
            is_keyword = suffix in grammar.vocabulary and len(suffix) > 3
            if (is_keyword and not is_stop_word(suffix)) or suffix.isdecimal():
                boundary = token.start + offset
                yield Token(prefix, token.text[:offset], token.start, boundary)
                yield replace(token, word=suffix, text=token.text[offset:], start=boundary)
                break
        else:
            yield token
