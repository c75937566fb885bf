"""Embeddings of reference text: shipped for the built-in games, and otherwise cached on disk."""

import hashlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from assistant.common.paths import get_cache_directory
from assistant.nlu.classifier.encoder import MODELS_DIRECTORY, FloatArray, load_general_encoder

SHIPPED_EMBEDDINGS_PATH = MODELS_DIRECTORY / "reference" / "embeddings.npz"

QuantizedVector = NDArray[np.int8]
_QUANTIZATION_LEVELS = 31


def hash_text(text: str) -> int:
    """Return the 64-bit key under which the embedding of `text` is stored."""
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest())


def compute_embedding(text: str) -> QuantizedVector:
    """Return the embedding of `text`, scaled to small integers so that it compresses well."""
    vector = load_general_encoder().encode(text)
    return np.array(np.round(vector * _QUANTIZATION_LEVELS / np.abs(vector).max()), np.int8)


def read_embeddings(path: Path) -> dict[int, QuantizedVector]:
    """Return the embeddings in `path` by text hash, or none if it is missing or corrupt."""
    with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile), np.load(path) as archive:
        return dict(zip(archive["hashes"].tolist(), archive["vectors"], strict=True))
    return {}


def write_embeddings(path: Path, vectors: Mapping[int, QuantizedVector]) -> None:
    """Store `vectors`, which are by text hash, in `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(
        path, hashes=np.array(list(vectors), np.uint64), vectors=np.stack(list(vectors.values()))
    )


def load_embeddings(texts: Sequence[str]) -> FloatArray:
    """Return a unit-length row for each of `texts`. New ones are computed and cached."""
    cache_path = get_cache_directory() / "reference-embeddings.npz"
    hashes = list(map(hash_text, texts))
    cached = read_embeddings(cache_path)
    vectors = read_embeddings(SHIPPED_EMBEDDINGS_PATH) | cached
    new_texts = {key: text for key, text in zip(hashes, texts, strict=True) if key not in vectors}
    if new_vectors := {key: compute_embedding(text) for key, text in new_texts.items()}:
        vectors |= new_vectors
        with suppress(OSError):  # An unwritable cache only makes the next start slower.
            write_embeddings(cache_path, cached | new_vectors)
    matrix = np.array([vectors[key] for key in hashes], np.float32)
    unit_rows: FloatArray = matrix / np.linalg.norm(matrix, axis=1, keepdims=True)
    return unit_rows
