"""The disk cache of weights that are fitted on this machine, for homebrew packs."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol, Self, TypeVar
from zipfile import BadZipFile

from assistant.common.paths import get_cache_directory


class WeightArchive(Protocol):
    """Weights that are stored as an .npz file."""

    @classmethod
    def load(cls, path: Path) -> Self:
        """Read the file at `path`."""

    def save(self, path: Path) -> None:
        """Write the file at `path`."""


ArchiveT = TypeVar("ArchiveT", bound=WeightArchive)


def load_or_train(
    archive_type: type[ArchiveT], cache_key: bytes, train: Callable[[], ArchiveT]
) -> ArchiveT:
    """Return the weights cached under `cache_key`, or call `train` and cache its result."""
    digest = hashlib.sha256(cache_key).hexdigest()
    path = get_cache_directory() / "classifiers" / f"{digest[:16]}.npz"
    with suppress(OSError, ValueError, EOFError, BadZipFile):  # Missing or corrupt: retrain.
        return archive_type.load(path)
    weights = train()
    with suppress(OSError):  # An unwritable cache only makes the next start slower.
        weights.save(path)
    return weights
