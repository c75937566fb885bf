"""Search of short texts by their words, and by meaning if no word matches."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress
from math import fsum, log
from typing import TypeVar

from assistant.dialogue.lookup.vocabulary import to_label_key
from assistant.nlu.classifier.similarity import compute_similarities
from assistant.nlu.tokenizer import is_stop_word, stem_word

MIN_COVERAGE = 0.5
"""The fraction of a query's keywords from which a text matches on words alone."""
MIN_SIMILARITY = 0.35
MAX_EMBEDDED_TEXTS = 100
"""Only this many texts are compared by meaning, as each takes a few milliseconds at first."""


@lru_cache(maxsize=16384)
def extract_keywords(text: str) -> frozenset[str]:
    """Return the stems of the content words of `text`."""
    words = to_label_key(text).split()
    return frozenset(stem_word(word) for word in words if word.isalpha() and not is_stop_word(word))


def compute_coverage(keywords: frozenset[str], text: str) -> float:
    """Return the fraction of `keywords` that `text` has, or 0 if there are none."""
    return len(keywords & extract_keywords(text)) / len(keywords) if keywords else 0


@dataclass(frozen=True, kw_only=True)
class Document:
    """A short text to search."""

    text: str
    context: str = ""
    """Other words that find it, such as the place where it was written."""

    @property
    def keywords(self) -> frozenset[str]:
        """The keywords of `text` and `context`."""
        return extract_keywords(self.text) | extract_keywords(self.context)

    def covers(self, keywords: frozenset[str]) -> bool:
        """Return True if it has enough of `keywords` to match on words alone."""
        return len(keywords & self.keywords) >= MIN_COVERAGE * len(keywords)


DocumentT = TypeVar("DocumentT", bound=Document)


def search_documents(
    documents: Sequence[DocumentT], keywords: frozenset[str], query: str
) -> list[DocumentT]:
    """Return, in order, the `documents` with the most and rarest of the `keywords` of `query`.

    If they have too few, return the one closest in meaning, provided that it is close.
    """
    if not (documents and keywords):
        return []
    hits = [keywords & document.keywords for document in documents]
    frequencies = Counter(keyword for hit in hits for keyword in hit)
    weights = [fsum(log(1 + len(hits) / frequencies[word]) for word in hit) for hit in hits]
    best_weight = max(weights)
    matches = list(compress(documents, (weight == best_weight for weight in weights)))
    if matches[0].covers(keywords):
        return matches
    similarities = compute_similarities(
        query, [match.text for match in matches[:MAX_EMBEDDED_TEXTS]]
    )
    best_match = matches[similarities.index(max(similarities))]
    return [best_match] if max(similarities) >= MIN_SIMILARITY else []
