"""Inference: the probability of each of a game's triggers for a sentence."""

import heapq
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from assistant.nlu.classifier.corpus import Example
from assistant.nlu.classifier.encoder import embed_text
from assistant.nlu.classifier.features import (
    extract_last_sentence,
    extract_words,
    hash_features,
    hash_word_features,
)
from assistant.nlu.classifier.similarity import score_near_duplicate
from assistant.nlu.classifier.weights import Weights
from assistant.nlu.word_lists import EVIDENCE_STOP_WORDS

AUTO_ACCEPT_THRESHOLD = 0.8
"""A move with at least this probability is rolled without confirmation."""
NO_MOVE_THRESHOLD = 0.45
"""There are no predictions if `NO_MOVE_LABEL` has at least this probability."""
MIN_PREDICTION_PROBABILITY = 0.01
MAX_PREDICTIONS = 5
LONG_TEXT_CHARACTERS = 240
"""In a longer text, narration can outweigh the action at its end."""
ADDRESSED_LIKELIHOOD_RATIO = 8.0
"""Multiplies the odds of a move in speech that is addressed to the assistant."""
DESCRIBED_LIKELIHOOD_RATIO = 1e4
"""The same for the action that a question about moves describes."""
MAX_EVIDENCE_WORDS = 3
MIN_EVIDENCE_WEIGHT = 2.0

_NO_MOVE_COLUMN = 0


@dataclass(frozen=True)
class Prediction:
    """A trigger that a sentence may describe."""

    trigger: str
    probability: float
    """The probability of this trigger."""
    evidence: str = ""
    """The words of the sentence with the highest weights for it, joined by commas. May be empty."""


@dataclass(frozen=True)
class MoveClassifier:
    """A softmax classifier over triggers. It is immutable, and so thread-safe."""

    common_triggers: frozenset[str]
    """The triggers that every character has."""
    weights: Weights

    def rank_triggers(
        self,
        text: str,
        candidates: Collection[str] | None = None,
        corrections: Sequence[Example] = (),
        is_addressed: bool = False,
        is_move: bool = False,
    ) -> list[Prediction]:
        """Return the probable triggers for `text`, best first, or an empty list for no move.

        `candidates` are the possible trigger ids, by default the common ones. Each of
        `corrections` overrides the model for near-duplicates of its text, and later ones win.
        `is_addressed` raises the prior of a move, and `is_move` makes it very high. A long text
        with no prediction is retried with only its last sentence.
        """
        prior = (
            DESCRIBED_LIKELIHOOD_RATIO
            if is_move
            else ADDRESSED_LIKELIHOOD_RATIO
            if is_addressed
            else 1
        )
        predictions = self._predict_triggers(text, candidates, corrections, prior)
        if not predictions and len(text) > LONG_TEXT_CHARACTERS:
            sentence = extract_last_sentence(text)
            return self._predict_triggers(sentence, candidates, corrections, prior)
        return predictions

    def _predict_triggers(
        self,
        text: str,
        candidates: Collection[str] | None,
        corrections: Sequence[Example],
        prior: float,
    ) -> list[Prediction]:
        words = extract_words(text)
        if not words:
            return []
        labels: list[str] = self.weights.labels.tolist()
        mask = np.isin(labels, list(self.common_triggers if candidates is None else candidates))
        mask[_NO_MOVE_COLUMN] = True
        logits = self.weights.compute_logits(embed_text(text), hash_features(words))
        logits = np.where(mask, logits, -np.inf)
        logits[_NO_MOVE_COLUMN] -= np.log(prior)
        probabilities = np.exp(logits - np.logaddexp.reduce(logits))
        for example in corrections:
            if example.trigger in labels and mask[column := labels.index(example.trigger)]:
                weight = score_near_duplicate(text, example.text)
                probabilities *= 1 - weight
                probabilities[column] += weight
        if probabilities[_NO_MOVE_COLUMN] >= NO_MOVE_THRESHOLD:
            return []
        top_columns = 1 + np.argsort(-probabilities[1:])[:MAX_PREDICTIONS]
        return [
            Prediction(
                labels[column], float(probabilities[column]), self._find_evidence(words, column)
            )
            for column in top_columns
            if probabilities[column] >= MIN_PREDICTION_PROBABILITY
        ]

    def _find_evidence(self, words: list[str], column: int) -> str:
        """Return those of `words` with the highest weights for `column`, in their own order."""
        word_weights = {
            word: self.weights.sum_feature_weights(hash_word_features(word), column)
            for word in words
            if word not in EVIDENCE_STOP_WORDS
        }
        top_words = heapq.nlargest(MAX_EVIDENCE_WORDS, word_weights, key=word_weights.__getitem__)
        return ", ".join(
            word
            for word, weight in word_weights.items()
            if word in top_words and weight > MIN_EVIDENCE_WEIGHT
        )
