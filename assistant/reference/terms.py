"""Reduction of text to index terms, which ignore inflection, spelling variants and synonyms."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from assistant.nlu.tokenizer import normalize_words, stem_word
from assistant.reference.vocabulary import OUTCOME_PATTERNS, STOP_WORDS, SYNONYMS

Terms = tuple[str, ...]

_MAX_PHRASE_WORDS = 3


def extract_terms(text: str, has_outcome_tiers: bool = False) -> Terms:
    """Return the terms of `text` in order. `has_outcome_tiers` makes "a seven" mean a weak hit."""
    return tuple(map(stem_word, extract_keywords(text, has_outcome_tiers)))


def extract_keywords(text: str, has_outcome_tiers: bool = False) -> list[str]:
    """Like `extract_terms`, but return the words before stemming."""
    return list(filter(None, _canonicalize_words(text, has_outcome_tiers)))


def find_adjacent_keywords(text: str, has_outcome_tiers: bool = False) -> list[set[str]]:
    """Return each pair of keywords that have no other word between them in `text`."""
    pairs = pairwise(_canonicalize_words(text, has_outcome_tiers))
    return [set(pair) for pair in pairs if all(pair)]


def _canonicalize_words(text: str, has_outcome_tiers: bool) -> Iterator[str]:
    """Yield the words of `text`, with synonyms replaced and "" for each stop word."""
    text = text.lower()
    if has_outcome_tiers:
        for keyword, pattern in OUTCOME_PATTERNS.items():
            text = pattern.sub(f" {keyword} ", text)
    words = normalize_words(text)
    stems, replacements = tuple(map(stem_word, words)), _build_replacements()
    start = 0
    while start < len(words):
        phrases = (stems[start : start + length] for length in range(_MAX_PHRASE_WORDS, 0, -1))
        phrase = next((phrase for phrase in phrases if phrase in replacements), None)
        if phrase:
            yield replacements[phrase]
        else:
            yield "" if words[start] in STOP_WORDS else words[start]
        start += len(phrase) if phrase else 1


@cache
def _build_replacements() -> dict[Terms, str]:
    return {
        tuple(map(stem_word, phrase.split("_"))): canonical_word
        for canonical_word, phrases in SYNONYMS.items()
        for phrase in phrases.split()
    }
