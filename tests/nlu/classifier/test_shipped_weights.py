"""The shipped weights match the current corpus and encoder."""

import numpy as np
import pytest

from assistant.dialogue.game_loader import load_game
from assistant.nlu.classifier.build_weights import COMMON_WEIGHTS_NAME, list_built_in_games
from assistant.nlu.classifier.corpus import read_corpus
from assistant.nlu.classifier.encoder import TUNED_MODEL_PATH, compute_encoder_digest
from assistant.nlu.classifier.loader import SHIPPED_WEIGHTS_DIRECTORY
from assistant.nlu.classifier.weights import Weights


def load_shipped_weights(name):
    return Weights.load(SHIPPED_WEIGHTS_DIRECTORY / f"{name}.npz")


@pytest.mark.parametrize("game", list_built_in_games())
def test_game_weights_were_trained_on_the_current_corpus(game):
    loaded = load_game(game)
    corpus = read_corpus(loaded.intent_directories, loaded.phrases)
    is_current = np.array_equal(load_shipped_weights(game).fitted_on, corpus.hashes)
    assert is_current, f"The weights are stale: run scripts/fit {game}"


def test_common_weights_were_trained_on_the_current_corpus():
    is_current = np.array_equal(
        load_shipped_weights(COMMON_WEIGHTS_NAME).fitted_on, read_corpus([]).hashes
    )
    assert is_current, f"The weights are stale: run scripts/fit {COMMON_WEIGHTS_NAME}"


@pytest.mark.parametrize("name", [*list_built_in_games(), COMMON_WEIGHTS_NAME])
def test_weights_were_trained_with_the_current_encoder(name):
    is_current = load_shipped_weights(name).encoder == compute_encoder_digest(TUNED_MODEL_PATH)
    assert is_current, "The encoder has changed: run scripts/fit"
