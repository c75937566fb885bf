"""Training of the weights that ship with the built-in games. Run it as scripts/fit [GAME...]."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from assistant.nlu.classifier.corpus import (
    INTENTS_DIRECTORY,
    NO_MOVE_LABEL,
    Corpus,
    Example,
    read_corpus,
)
from assistant.nlu.classifier.encoder import FloatArray, embed_text
from assistant.nlu.classifier.loader import SHIPPED_WEIGHTS_DIRECTORY
from assistant.nlu.classifier.training import train_weights
from assistant.nlu.classifier.weights import Weights

COMMON_WEIGHTS_NAME = "common"


def list_built_in_games() -> list[str]:
    """Return the sorted ids of the built-in games that have training examples."""
    return sorted({path.parts[-3] for path in INTENTS_DIRECTORY.glob("*/moves/*.txt")})


def get_intent_directories(game_id: str) -> list[Path]:
    """Return the intent directories of a built-in game, base game first.

    The base game's id is a prefix of `game_id`, as "root" is of "root-quickstart".
    """
    base_ids = [base_id for base_id in list_built_in_games() if game_id.startswith(f"{base_id}-")]
    return [INTENTS_DIRECTORY / name for name in (*base_ids, game_id)]


def train_common_weights(embed: Callable[[str], FloatArray]) -> Weights:
    """Return the base weights for homebrew games: one column, the log-odds of NO_MOVE_LABEL.

    They are the difference of the two columns of a classifier of NO_MOVE_LABEL against every move.
    """
    negatives = read_corpus([])
    positives = {
        Example(example.text, "move"): None
        for game_id in list_built_in_games()
        for example in read_corpus(get_intent_directories(game_id)).examples
        if example.trigger != NO_MOVE_LABEL
    }
    binary = train_weights(Corpus((*negatives.examples, *positives), frozenset()), embed=embed)
    return replace(
        binary,
        labels=binary.labels[:1],
        fitted_on=negatives.hashes,
        biases=binary.biases[:1] - binary.biases[1:],
        by_meaning=binary.by_meaning[:, :1] - binary.by_meaning[:, 1:],
        term_columns=0 * binary.term_columns,
        term_weights=binary.term_weights * (1 - 2 * binary.term_columns.astype("float32")),
    )


def embed_examples(game_ids: list[str]) -> dict[str, FloatArray]:
    """Return the embedding of each distinct example of the games, using every core."""
    corpora = (read_corpus(get_intent_directories(game_id)) for game_id in game_ids)
    texts = list({example.text for corpus in corpora for example in corpus.examples})
    embed_text("")  # Loads the encoders once, before the threads start.
    with ThreadPoolExecutor(os.cpu_count()) as executor:
        return dict(zip(texts, executor.map(embed_text, texts), strict=True))


def main(names: list[str]) -> None:
    """Train and save the weights for `names`: game ids or "common", and by default all of them."""
    known = [*list_built_in_games(), COMMON_WEIGHTS_NAME]
    if unknown := set(names) - set(known):
        sys.exit(f"There are no phrases for {', '.join(unknown)}: choose from {', '.join(known)}.")
    names = names or known
    game_ids = list_built_in_games() if COMMON_WEIGHTS_NAME in names else names
    embed = embed_examples(game_ids).__getitem__
    for name in names:
        if name == COMMON_WEIGHTS_NAME:
            weights = train_common_weights(embed)
        else:
            weights = train_weights(read_corpus(get_intent_directories(name)), embed=embed)
        weights.save(SHIPPED_WEIGHTS_DIRECTORY / f"{name}.npz")
        print(f"{name}: {len(weights.fitted_on)} phrases, {len(weights.labels) - 1} triggers")


if __name__ == "__main__":
    main(sys.argv[1:])
