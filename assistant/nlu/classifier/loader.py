"""Loading of a game's classifier from shipped weights, cached weights or incremental training."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from assistant.nlu.classifier.corpus import Corpus, read_corpus
from assistant.nlu.classifier.encoder import MODELS_DIRECTORY, embed_text
from assistant.nlu.classifier.model import MoveClassifier
from assistant.nlu.classifier.weight_cache import load_or_train
from assistant.nlu.classifier.weights import Weights

SHIPPED_WEIGHTS_DIRECTORY = MODELS_DIRECTORY / "classifiers"


def load_classifier(
    directories: Sequence[Path], inline_phrases: Mapping[str, Sequence[str]] = {}
) -> MoveClassifier:
    """Return the classifier for a game's intent `directories`, base game first.

    `inline_phrases` holds further examples by trigger id. If no shipped or cached weights cover
    exactly these examples, this trains and caches new weights.
    """
    embed_text("")  # Warms up the encoders, so that the first utterance does not load them.
    corpus = read_corpus(directories, inline_phrases)
    weights = _load_closest_shipped_weights(corpus)
    if not np.array_equal(weights.fitted_on, corpus.hashes):
        weights = _load_or_train_weights(corpus, weights)
    return MoveClassifier(corpus.common_triggers, weights)


def _load_closest_shipped_weights(corpus: Corpus) -> Weights:
    """Return the weights that share most examples with `corpus` and have no label outside it.

    The common weights have only the label NO_MOVE_LABEL, so there is always a candidate.
    """
    shared_counts: dict[Path, int] = {}
    for path in sorted(SHIPPED_WEIGHTS_DIRECTORY.glob("*.npz")):
        with np.load(path) as archive:
            if set(archive["labels"]) <= set(corpus.labels):
                shared_counts[path] = np.isin(archive["fitted_on"], corpus.hashes).sum()
    return Weights.load(max(shared_counts, key=shared_counts.__getitem__))


def _load_or_train_weights(corpus: Corpus, base_weights: Weights) -> Weights:
    def train() -> Weights:
        from assistant.nlu.classifier.training import train_weights  # SciPy is slow to import.

        return train_weights(corpus, base_weights)

    cache_key = corpus.hashes.tobytes() + base_weights.by_meaning.tobytes()
    return load_or_train(Weights, cache_key, train)
