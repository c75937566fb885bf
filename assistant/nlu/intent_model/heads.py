"""The linear layers that turn the fine-tuned encoder's states into logits."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from assistant.common.paths import write_atomically
from assistant.nlu.classifier.encoder import FloatArray
from assistant.nlu.intent_model.corpus import ROLES, LabelledTurn
from assistant.nlu.intent_model.encoder import INTENT_ENCODER_PATH

SHIPPED_HEADS_PATH = INTENT_ENCODER_PATH.with_name("heads.npz")
OUTSIDE_TAG = 0
TAG_COUNT = 1 + 2 * len(ROLES)
"""The BIO tags: OUTSIDE_TAG, then a begin tag and an inside tag for each of ROLES."""


def label_words(turn: LabelledTurn, word_starts: Sequence[int]) -> tuple[list[int], list[int]]:
    """Return the clause index and the tag of the word at each of the offsets `word_starts`."""
    clause_indexes, offsets, segments = zip(*turn.locate_segments(), strict=True)
    segment_indexes = [bisect_right(offsets, start) - 1 for start in word_starts]
    tags = [
        1 + 2 * ROLES.index(role) + (index == previous)
        if (role := segments[index].role)
        else OUTSIDE_TAG
        for previous, index in zip([-1, *segment_indexes], segment_indexes, strict=False)
    ]
    return [clause_indexes[index] for index in segment_indexes], tags


@dataclass(frozen=True)
class Heads:
    """Each matrix has a row per state dimension and a last row of biases."""

    intents: NDArray[np.str_]
    """The intent of each column of `intent_weights`."""
    is_common: NDArray[np.bool_]
    """A mask of the `intents` that every game has."""
    encoder_digest: NDArray[np.str_]
    """The weights are valid only for the states of the encoder with this digest."""
    boundary_weights: FloatArray
    """From a word's state to the log-odds that it starts a clause."""
    intent_weights: FloatArray
    """From the mean state of a clause's words to a logit per intent."""
    tag_weights: FloatArray
    """From a word's state to a logit per tag."""
    option_weights: FloatArray
    """From an option's state to the log-odds that the turn selects it."""

    def add_intents(self, intents: Iterable[str]) -> Self:
        """Return a copy with a column of zero weights for each of `intents` that has none."""
        new_intents = sorted(set(intents).difference(self.intents.tolist()))
        padding = (0, len(new_intents))
        return replace(
            self,
            intents=np.array([*self.intents, *new_intents]),
            is_common=np.pad(self.is_common, padding),
            intent_weights=np.pad(self.intent_weights, ((0, 0), padding)),
        )

    def save(self, path: Path) -> None:
        """Write the heads to `path` atomically."""
        path.parent.mkdir(parents=True, exist_ok=True)
        with write_atomically(path) as temporary_path:
            np.savez_compressed(temporary_path, **vars(self))

    @classmethod
    def load(cls, path: Path) -> Self:
        """Read the .npz file at `path`."""
        with np.load(path) as archive:
            return cls(**archive)


def apply_head(weights: FloatArray, states: FloatArray) -> FloatArray:
    """Return the logits of the head with `weights` for one state, or for a state per row."""
    logits: FloatArray = states @ weights[:-1] + weights[-1]
    return logits
