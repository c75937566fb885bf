"""Sentence similarity, for matching paraphrases and for applying users' corrections."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from rapidfuzz import fuzz

from assistant.nlu.classifier.encoder import FloatArray, load_general_encoder
from assistant.nlu.classifier.features import extract_words
from assistant.nlu.word_lists import MODALITY_WORDS

# Over each range, a similarity is mapped linearly to a score from 0 to 1.
LEXICAL_SIMILARITY_RANGE = (0.6, 0.8)
COSINE_SIMILARITY_RANGE = (0.75, 0.9)


def compute_similarities(text: str, references: Sequence[str]) -> list[float]:
    """Return the cosine similarity of `text` to each of `references`.

    Only the embeddings of `references` are cached.
    """
    embedding = load_general_encoder().encode(text)
    return [float(embedding @ _embed_reference(reference)) for reference in references]


def score_near_duplicate(text: str, reference: str) -> float:
    """Return how nearly `text` repeats `reference`, from 0 to 1."""
    words, reference_words = extract_words(text), extract_words(reference)
    if words == reference_words:
        return 1
    lexical_similarity = fuzz.ratio(words, reference_words) / 100
    lexical_score = np.interp(lexical_similarity, LEXICAL_SIMILARITY_RANGE, (0, 1))
    if not lexical_score or MODALITY_WORDS & (set(words) ^ set(reference_words)):
        return 0
    [cosine_similarity] = compute_similarities(text, [reference])
    return float(lexical_score * np.interp(cosine_similarity, COSINE_SIMILARITY_RANGE, (0, 1)))


@lru_cache(maxsize=2048)
def _embed_reference(text: str) -> FloatArray:
    return load_general_encoder().encode(text)
