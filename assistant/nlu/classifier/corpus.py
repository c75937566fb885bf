"""The classifier's training corpus, read from the text files in a game's intent directories."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.common.errors import SayrollError

NO_MOVE_LABEL = "none"
"""The label of the negative class."""
INTENTS_DIRECTORY = Path(str(files("assistant.intents")))

HashArray = NDArray[np.uint32]


@dataclass(frozen=True)
class Example:
    """A labelled sentence."""

    text: str
    trigger: str
    """A trigger id, or NO_MOVE_LABEL."""

    @property
    def hash(self) -> int:
        """A CRC-32 that is stable across machines, by which weights list their training set."""
        return zlib.crc32(f"{self.trigger}\t{self.text}".encode(errors="replace"))


@dataclass(frozen=True)
class Corpus:
    """The distinct training examples of one game."""

    examples: tuple[Example, ...]
    special_triggers: frozenset[str]
    """The triggers that only some characters have."""

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """NO_MOVE_LABEL, then the trigger ids in sorted order."""
        return (
            NO_MOVE_LABEL,
            *sorted({example.trigger for example in self.examples} - {NO_MOVE_LABEL}),
        )

    @cached_property
    def hashes(self) -> HashArray:
        """The sorted hashes of the examples."""
        return np.unique(np.array([example.hash for example in self.examples], np.uint32))

    @property
    def common_triggers(self) -> frozenset[str]:
        """The triggers that every character has."""
        return frozenset(self.labels) - self.special_triggers - {NO_MOVE_LABEL}


def read_corpus(
    directories: Sequence[Path], inline_phrases: Mapping[str, Sequence[str]] = {}
) -> Corpus:
    """Return the common negative examples, then those in `directories` and `inline_phrases`.

    In a directory, `moves/<trigger>.txt`, `special/<trigger>.txt` and `none/*.txt` hold one example
    per line. Raises SayrollError if a file is not UTF-8.
    """
    examples: list[Example] = []
    special_triggers: set[str] = set()
    for directory in (INTENTS_DIRECTORY / "common", *directories):
        examples = _relabel_inherited_examples(examples, directory / "inherited.txt")
        for category in (NO_MOVE_LABEL, "moves", "special"):
            for path in sorted(directory.glob(f"{category}/[!.]*.txt")):
                trigger = NO_MOVE_LABEL if category == NO_MOVE_LABEL else path.stem
                examples += [Example(text, trigger) for text in _read_lines(path)]
                if category == "special":
                    special_triggers.add(trigger)
    for trigger, phrases in inline_phrases.items():
        examples += [Example(text, trigger) for text in _clean_lines(phrases)]
    return Corpus(tuple(dict.fromkeys(examples)), frozenset(special_triggers))


def _relabel_inherited_examples(examples: list[Example], path: Path) -> list[Example]:
    """Apply the file at `path`: the line "old new" relabels examples, and "old" drops them."""
    if not path.exists():
        return examples
    replacements = {old_id: new_ids for old_id, *new_ids in map(str.split, _read_lines(path))}
    return [
        Example(example.text, trigger)
        for example in examples
        for trigger in replacements.get(example.trigger, [example.trigger])
    ]


def _read_lines(path: Path) -> list[str]:
    return _clean_lines(read_text_lines(path))


def read_text_lines(path: Path) -> list[str]:
    """Return every line of the file at `path`. Raises SayrollError if it is not UTF-8."""
    try:
        return path.read_text("utf-8-sig").splitlines()
    except UnicodeDecodeError as error:
        raise SayrollError(f"{path} is not UTF-8 text: save it again as UTF-8.") from error


def _clean_lines(lines: Iterable[str]) -> list[str]:
    """Collapse whitespace, and drop blank lines and comments."""
    texts = (" ".join(line.split()) for line in lines)
    return [text for text in texts if text and not text.startswith("#")]
