"""Matching of a question's words against documents, exactly or by a near synonym."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from assistant.nlu.classifier.encoder import load_general_encoder
from assistant.nlu.tokenizer import stem_word
from assistant.reference.embeddings import load_embeddings
from assistant.reference.vocabulary import OUTCOME_PATTERNS

Scores = NDArray[np.float64]

MIN_SYNONYM_SIMILARITY = 0.45
"""The cosine similarity of two words at which a partial match starts."""


class WordIndex:
    """An index of `documents`, which are lists of keywords.

    `group_starts` has the first document of each group. A word is as rare as the groups with it.
    """

    def __init__(self, documents: Sequence[Sequence[str]], group_starts: NDArray[np.intp]) -> None:
        documents = [document or [""] for document in documents]
        words_by_term: dict[str, str] = {}
        for word in sorted({word for document in documents for word in document}, key=_get_length):
            words_by_term.setdefault(stem_word(word), word)
        self.vocabulary = list(words_by_term.values())
        self._term_ids = {term: term_id for term_id, term in enumerate(words_by_term)}
        self._embeddings = load_embeddings(self.vocabulary)
        self._embeddings[[not _can_have_synonym(word) for word in self.vocabulary]] = 0

        self._document_terms = np.array(
            [self._term_ids[stem_word(word)] for document in documents for word in document]
        )
        self._document_starts = np.cumsum([0, *map(len, documents[:-1])])
        groups = np.split(self._document_terms, self._document_starts[group_starts[1:]])
        self._group_count = len(groups)
        self._group_frequencies = np.bincount(np.concatenate(list(map(np.unique, groups))))

    def __contains__(self, word: object) -> bool:
        return stem_word(str(word)) in self._term_ids

    def compute_weights(self, words: Sequence[str]) -> Scores:
        """Return the inverse frequency of each of `words`. That of an unknown word is 1."""
        frequencies = np.array(
            [
                self._group_frequencies[self._term_ids[stem_word(word)]] if word in self else 0
                for word in words
            ]
        )
        weights: Scores = np.log1p(self._group_count / (1 + frequencies))
        return weights / math.log1p(self._group_count)

    def compute_matches(self, words: Sequence[str]) -> Scores:
        """Return how well each document (row) matches each of `words` (column), from 0 to 1."""
        term_matches = np.column_stack(list(map(self._match_terms, words)))
        return np.maximum.reduceat(term_matches[self._document_terms], self._document_starts)

    def _match_terms(self, word: str) -> Scores:
        matches = np.zeros(len(self.vocabulary))
        if _can_have_synonym(word):
            similarities = self._embeddings @ load_general_encoder().encode(word)
            matches = np.interp(similarities, (MIN_SYNONYM_SIMILARITY, 1), (0, 1))
        if word and word in self:
            matches[self._term_ids[stem_word(word)]] = 1
        return matches


def _get_length(word: str) -> tuple[int, str]:
    return len(word), word


def _can_have_synonym(word: str) -> bool:
    """Numbers and outcome tiers are close to one another in the encoder, but differ in meaning."""
    return word.isalpha() and word not in OUTCOME_PATTERNS
