"""Tokenisation of a turn and its open question into inputs of bounded length for the encoder."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from assistant.nlu.classifier.encoder import MAX_TOKENS, SubwordTokenizer
from assistant.nlu.classifier.features import extract_words
from assistant.nlu.intent_model.corpus import QuestionContext

MAX_TEXT_TOKENS = MAX_TOKENS - 2
"""The capacity of a window, between its start token and its separator."""
MAX_QUESTION_TOKENS = 32
MAX_OPTION_COUNT = 20
OPTION_LIST_TOKENS = 160
"""The token budget that the options share equally."""

# A clitic is a word of its own, so that a slot can be the "PC" of "PC's". "Don't" stays whole.
_WORD_PATTERN = re.compile(r"\w+(?:['\u2019]t\b)?|(?<=\w)['\u2019](?:s|m|d|re|ll|ve)\b|\S", re.I)
_SENTENCE_TERMINATORS = frozenset(".?!")


class Word(NamedTuple):
    """A word or a punctuation mark, with its character offsets in the turn."""

    start: int
    end: int
    token_ids: list[int]


@dataclass(frozen=True)
class Window:
    """One encoder input: consecutive words of a turn, then the open question, if any."""

    words: Sequence[Word]
    token_ids: tuple[int, ...]
    first_segment_length: int
    word_positions: list[range]
    """The positions in `token_ids` of each of `words`."""
    option_positions: dict[int, range]
    """The positions in `token_ids` of each option that fits, by its index in the question."""


def build_windows(
    tokenizer: SubwordTokenizer, text: str, question: QuestionContext | None
) -> list[Window]:
    """Return the windows that cover every word of `text` exactly once."""
    windows = []
    for words in _partition_words(text, _tokenize_words(tokenizer, text)):
        token_ids = [tokenizer.start_id]
        word_positions = [_append_tokens(token_ids, word.token_ids) for word in words]
        token_ids.append(tokenizer.separator_id)
        first_segment_length = len(token_ids)
        option_positions = {}
        if question:
            token_ids += tokenizer.tokenize(question.text).ids[-MAX_QUESTION_TOKENS:]
            indexes = _select_options(question.options, text[words[0].start : words[-1].end])
            for index in indexes:
                option_ids = tokenizer.tokenize(f"#{index + 1} {question.options[index]}").ids
                option_ids = option_ids[: OPTION_LIST_TOKENS // len(indexes)]
                option_positions[index] = _append_tokens(token_ids, option_ids)
            token_ids.append(tokenizer.separator_id)
        windows.append(
            Window(words, tuple(token_ids), first_segment_length, word_positions, option_positions)
        )
    return windows


def _tokenize_words(tokenizer: SubwordTokenizer, text: str) -> list[Word]:
    """Return the words of `text`, except those with no tokens, such as control characters."""
    encoding = tokenizer.tokenize(text)
    token_ids, token_starts = encoding.ids, [start for start, _ in encoding.offsets]
    words = []
    for match in _WORD_PATTERN.finditer(text):
        first, last = (bisect_left(token_starts, offset) for offset in match.span())
        if first < last:
            words.append(Word(*match.span(), token_ids[first:last][:MAX_TEXT_TOKENS]))
    return words


def _partition_words(text: str, words: list[Word]) -> Iterator[list[Word]]:
    """Yield runs of at most MAX_TEXT_TOKENS tokens, split between sentences where possible."""
    start = sentence_start = token_count = 0
    for index, word in enumerate(words):
        token_count += len(word.token_ids)
        while token_count > MAX_TEXT_TOKENS:
            end = sentence_start if sentence_start > start else index
            yield words[start:end]
            token_count -= sum(len(emitted.token_ids) for emitted in words[start:end])
            start = end
        if text[word.start] in _SENTENCE_TERMINATORS:
            sentence_start = index + 1
    if words:
        yield words[start:]


def _select_options(options: Sequence[str], text: str) -> list[int]:
    """Return the sorted indexes of the MAX_OPTION_COUNT `options` nearest to `text` in words."""
    words = set(extract_words(text))
    overlaps = [len(words.intersection(extract_words(option))) for option in options]
    ranking = sorted(range(len(options)), key=overlaps.__getitem__, reverse=True)
    return sorted(ranking[:MAX_OPTION_COUNT])


def _append_tokens(token_ids: list[int], new_ids: list[int]) -> range:
    """Extend `token_ids` with `new_ids`, and return their positions."""
    token_ids += new_ids
    return range(len(token_ids) - len(new_ids), len(token_ids))
