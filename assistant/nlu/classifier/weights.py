"""The parameters of a linear classifier over a sentence embedding and hashed word features."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from assistant.common.paths import write_atomically
from assistant.nlu.classifier.corpus import NO_MOVE_LABEL, HashArray
from assistant.nlu.classifier.encoder import (
    EMBEDDING_SIZE,
    TUNED_MODEL_PATH,
    FloatArray,
    compute_encoder_digest,
)


@dataclass(frozen=True)
class Weights:
    """A dense matrix for the embedding and a sparse one for the features, with a column per label.

    The field names are the keys of the shipped and cached .npz files.
    """

    labels: NDArray[np.str_]
    """The label of each column. NO_MOVE_LABEL is first."""
    fitted_on: HashArray
    """The sorted hashes of the training examples."""
    encoder: NDArray[np.str_]
    """The digest of the fine-tuned encoder. The weights are valid only for its embeddings."""
    biases: FloatArray
    by_meaning: FloatArray
    """The dense matrix, with a row per dimension of the embedding."""
    terms: HashArray
    """The sparse matrix in COO format, sorted by row: `terms` holds the feature hashes."""
    term_columns: NDArray[np.uint16]
    term_weights: FloatArray

    @classmethod
    def create_empty(cls) -> Self:
        """Return untrained weights, whose only label is NO_MOVE_LABEL."""
        return cls(
            labels=np.array([NO_MOVE_LABEL]),
            fitted_on=np.zeros(0, np.uint32),
            encoder=np.array(compute_encoder_digest(TUNED_MODEL_PATH)),
            biases=np.zeros(1, np.float32),
            by_meaning=np.zeros((EMBEDDING_SIZE, 1), np.float32),
            terms=np.zeros(0, np.uint32),
            term_columns=np.zeros(0, np.uint16),
            term_weights=np.zeros(0, np.float32),
        )

    def compute_logits(self, embedding: FloatArray, features: Collection[int]) -> FloatArray:
        """Return a logit per label, for a sentence's `embedding` and hashed `features`."""
        entries = self._find_entries(features)
        feature_sums = np.bincount(
            self.term_columns[entries], self.term_weights[entries], len(self.labels)
        )
        logits = self.biases + embedding @ self.by_meaning + feature_sums / np.sqrt(len(features))
        return np.asarray(logits, np.float32)

    def sum_feature_weights(self, features: Collection[int], column: int) -> float:
        """Return the total weight of `features` for the label of `column`."""
        entries = self._find_entries(features)
        return float(self.term_weights[entries][self.term_columns[entries] == column].sum())

    def _find_entries(self, features: Collection[int]) -> NDArray[np.intp]:
        """Return the indexes of the entries of the sparse matrix for `features`."""
        hashes = np.fromiter(features, np.uint32)
        starts = self.terms.searchsorted(hashes)
        ends = self.terms.searchsorted(hashes, "right")
        return np.concatenate([np.arange(*span) for span in zip(starts, ends, strict=True)])

    def expand_labels(self, labels: Sequence[str]) -> Self:
        """Return a copy with a column for each of `labels`. A new label's weights are zero."""
        column_map = np.equal.outer(self.labels, labels)
        return replace(
            self,
            labels=np.array(labels),
            biases=self.biases @ column_map,
            by_meaning=self.by_meaning @ column_map,
            term_columns=column_map.argmax(axis=1).astype(np.uint16)[self.term_columns],
        )

    def add_feature_weights(self, features: HashArray, increments: FloatArray) -> Self:
        """Return a copy with `increments` added, which has a row for each of `features`."""
        rows, columns = increments.nonzero()
        terms = np.r_[self.terms, features[rows]]
        order = terms.argsort(kind="stable")
        return replace(
            self,
            terms=terms[order],
            term_columns=np.r_[self.term_columns, columns].astype(np.uint16)[order],
            term_weights=np.r_[self.term_weights, increments[rows, columns]].astype(np.float32)[
                order
            ],
        )

    def save(self, path: Path) -> None:
        """Write the weights to `path` atomically, in half precision."""
        arrays = {
            name: array.astype(np.float16) if array.dtype.kind == "f" else array
            for name, array in vars(self).items()
        }
        path.parent.mkdir(parents=True, exist_ok=True)
        with write_atomically(path) as temporary_path:
            np.savez_compressed(temporary_path, **arrays)

    @classmethod
    def load(cls, path: Path) -> Self:
        """Read the .npz file at `path`, converting to single precision."""
        with np.load(path) as archive:
            arrays = [archive[field.name] for field in fields(cls)]
        return cls(
            *(array.astype(np.float32) if array.dtype.kind == "f" else array for array in arrays)
        )
